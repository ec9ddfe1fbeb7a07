/** The format is described in devices.ts. */
export const GOODS = `
shoes, footwear; giày, giầy
 sneakers, trainers, athletic shoes; giày thể thao, giày sneaker, giầy thể thao, giày bata, giày tập, giày đi bộ; air force 1, air jordan, air max, stan smith, converse, vans, new balance, chuck taylor, biti hunter
  running shoes; giày chạy bộ, giày chạy; pegasus, ultraboost
  football boots, soccer cleats; giày đá bóng, giày bóng đá, giày đá banh
 dress shoes, oxfords; giày tây, giày công sở, giày derby, giày oxford
 loafers; giày lười, giày mọi, giày slip on, giày loafer
 high heels, heels; giày cao gót, sandal cao gót, dép cao gót, guốc
 flats; giày búp bê, giày bệt
 safety shoes; giày bảo hộ
 boots; giày boot, giày bốt, bốt, ủng; chelsea
sandals; sandal, giày sandal, xăng đan, dép quai hậu, dép sandal
slippers, flip flops; dép
socks; tất, vớ
; *áo
 t shirt, tee, tshirt; áo thun, áo phông
 shirt, blouse; áo sơ mi, sơ mi
 polo shirt; áo polo, áo thun polo
 jacket, coat; áo khoác
  windbreaker; áo gió, áo khoác gió
  puffer, down jacket; áo phao
 blazer, suit; áo vest, áo blazer
 sweater, cardigan; áo len
 hoodie, sweatshirt; áo hoodie, áo nỉ
 bra; áo ngực, áo lót
raincoat; áo mưa
pants, trousers; quần
 jeans; quần jean, quần bò
 shorts; quần short, quần đùi
 leggings; quần legging
underwear, boxers, briefs; quần lót, quần sịp, đồ lót
clothes, clothing; quần áo
dress, gown; đầm, váy
skirt; chân váy
swimsuit, bikini; đồ bơi
pajamas; đồ ngủ, đồ bộ
hat, cap, beanie; mũ, nón
helmet; mũ bảo hiểm, nón bảo hiểm, mũ fullface, nón fullface, mũ nửa đầu, nón nửa đầu
gloves; găng tay, bao tay
scarf; khăn choàng, khăn quàng
belt; thắt lưng, dây nịt, dây lưng
tie, necktie; cà vạt
glasses, eyeglasses; kính, mắt kính, gọng kính
 sunglasses; kính mát, kính râm, mắt kính mát; uv400, polarized, phân cực
goggles; kính bơi
ring; nhẫn
necklace; dây chuyền, vòng cổ
pendant; mặt dây chuyền
brooch; cài áo, ghim cài
~hair clip, headband, scrunchie; kẹp tóc, băng đô, cài tóc, trâm, dây buộc tóc
bracelet, bangle; vòng tay, lắc tay, vòng đeo tay, lắc, chuỗi
earrings; bông tai, khuyên tai, hoa tai
wallet; ví, bóp
handbag, purse, shoulder bag; túi xách, túi đeo vai, túi nữ, giỏ xách, túi cầm tay, túi kẹp nách
 tote, tote bag; túi tote, túi vải, túi canvas
 crossbody bag, sling bag; túi đeo chéo, túi chéo, túi đeo ngực
belt bag, fanny pack; túi bao tử, túi đeo hông, túi đeo bụng
duffel, duffel bag, travel bag; túi du lịch, túi xách du lịch, túi trống
backpack, rucksack, daypack; balo, ba lô, cặp sách
suitcase, luggage, carry on; vali, va li, valy, vali kéo
umbrella; ô dù, dù, ô
desk, table; bàn
 standing desk; bàn nâng hạ
 work desk, computer desk, writing desk; bàn làm việc, bàn học, bàn máy tính, bàn gaming
 dining table; bàn ăn
 coffee table; bàn trà, bàn sofa
ironing board; cầu là, bàn để ủi
chair, stool, armchair; ghế
 office chair, desk chair, task chair, ergonomic chair; ghế văn phòng, ghế công thái học, ghế xoay, ghế làm việc
 gaming chair; ghế gaming, ghế chơi game
 high chair; ghế ăn dặm
 massage chair; ghế massage
car seat; ghế ngồi ô tô
sofa, couch; sofa, ghế sofa
bed, bed frame; giường
crib, cot; nôi, cũi
mattress; nệm, đệm
pillow, cushion; gối
blanket, duvet, comforter, quilt; chăn, mền
bed sheet, sheets, pillowcase; ga giường, drap, ga trải giường, vỏ gối, áo gối
cabinet, dresser; *tủ
 wardrobe; tủ quần áo
bookshelf, bookcase; kệ sách, giá sách
curtain; rèm
rug, carpet; thảm
yoga mat, exercise mat; thảm yoga, thảm tập
mirror; gương
towel; khăn, khăn tắm
light, lamp; đèn
 desk lamp, table lamp; đèn bàn, đèn học, đèn để bàn
 flashlight, torch; đèn pin
 night light; đèn ngủ
candle; nến
vase; bình hoa, lọ hoa
pot, saucepan, cookware; *nồi
pan, frying pan, skillet, wok; chảo
knife, knives; dao
scissors; kéo cắt, cây kéo
cutting board; thớt
bowl; bát, chén, tô
plate; đĩa, dĩa
~spoon, fork, chopsticks, spatula; muỗng, thìa, đũa
cup, mug, tumbler; ly, cốc
bottle, water bottle; *bình, bình nước, bình đựng nước
 thermos, vacuum flask; bình giữ nhiệt, phích
 baby bottle; bình sữa
lunch box; hộp cơm
~mop, broom; cây lau nhà, chổi
trash can, bin; thùng rác
~faucet, shower head; vòi, vòi sen
safe box; két sắt
door lock, smart lock; khóa cửa
ladder; thang
~hammer, wrench, screwdriver, pliers; búa, cờ lê, tua vít, kìm
tent; lều
sleeping bag; túi ngủ
hammock; võng
bicycle, bike; xe đạp; ; 20
electric bike, ebike, e bike; xe đạp điện, xe đạp trợ lực
motorbike, motorcycle; xe máy, xe mô tô, xe tay ga; ; 150
car, automobile; ô tô, xe hơi, xe ô tô; ; 500
scooter; xe trượt, xe scooter
skateboard; ván trượt
stroller, pushchair, pram; xe đẩy
baby carrier; địu
racket, racquet; vợt
 badminton racket; vợt cầu lông
 tennis racket, tennis racquet; vợt tennis
 pickleball paddle; vợt pickleball
mosquito swatter; vợt muỗi, vợt bắt muỗi
ball, shuttlecock; quả bóng, trái bóng, quả cầu, ống cầu, banh
dumbbell, kettlebell; tạ
fishing rod; cần câu
guitar; đàn guitar, đàn ghi ta
piano, digital piano; đàn piano, đàn organ
ukulele; đàn ukulele
violin; đàn violin
drum; trống
pen; bút, viết
 fountain pen; bút máy
 pencil; bút chì
planner, journal, notepad; sổ, vở
perfume, cologne, eau de parfum, eau de toilette; nước hoa
lipstick, lip tint; son, son môi
lip balm; son dưỡng
*cream, *lotion; *kem
 sunscreen, sunblock; kem chống nắng, sữa chống nắng, gel chống nắng, xịt chống nắng
 moisturizer; kem dưỡng, kem dưỡng ẩm
 foundation; kem nền
toothpaste; kem đánh răng
serum; tinh chất
toner pad, facial toner; nước hoa hồng
cleanser, face wash; sữa rửa mặt, gel rửa mặt
makeup remover; nước tẩy trang, dầu tẩy trang
mask; mặt nạ
face mask; khẩu trang
shampoo; dầu gội
conditioner; dầu xả
body wash, shower gel, soap; sữa tắm, xà phòng
detergent; nước giặt, bột giặt, viên giặt
fabric softener; nước xả
dish soap; nước rửa chén, nước rửa bát
diapers, nappies; tã, bỉm
milk, formula; sữa
coffee, coffee beans; cà phê, cafe
tea; trà
rice; gạo
honey; mật ong
~candy, cookies, chocolate; bánh, kẹo
~wine, beer; rượu, bia
vitamins, supplement; viên uống, thực phẩm chức năng
~plant, seeds; cây cảnh, hạt giống
starter kit, starter set, starter pack; bộ khởi đầu, bộ dụng cụ nuôi, combo nuôi
cage, habitat, hutch, crate, kennel, terrarium; lồng, chuồng
aquarium, fish tank; bể cá, hồ cá
`;

export const ANIMALS = `
hamster; chuột hamster
guinea pig; chuột lang, bọ ú
rabbit, bunny; thỏ
dog, puppy; chó, cún; poodle, corgi, husky, labrador
cat, kitten; mèo
bird; chim
 parrot, budgie, cockatiel; vẹt
fish, goldfish, betta, guppy; cá cảnh, cá betta, cá koi, cá
turtle, tortoise; rùa
gecko, lizard; thằn lằn
hedgehog; nhím
`;
