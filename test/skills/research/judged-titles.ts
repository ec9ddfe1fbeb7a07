// Titles written for these tests in the manner of shop listings; model-labelled. A block is what was asked for, then
// titles that fit (+) and titles that do not (-).
const CASES = `
vi nồi chiên không dầu
+ Nồi chiên không dầu Lock&Lock 5.2L EJF357BLK - Hàng chính hãng
+ [Mã ELHA giảm 8%] Nồi Chiên Không Dầu Điện Tử Philips HD9252
- Giấy nến lót nồi chiên không dầu 100 tờ
- Bộ 8 phụ kiện nồi chiên không dầu
- Khuôn silicon dùng cho nồi chiên không dầu
- Sách - 100 món ngon với nồi chiên không dầu
- Nồi cơm điện Sharp 1.8L

vi máy làm sữa hạt
+ Máy làm sữa hạt Unie V8S 1800W
+ Máy Làm Sữa Hạt Đa Năng Mini 600ml
- Cối thủy tinh thay thế máy làm sữa hạt
- Sữa hạt óc chó TH True Nut 180ml
- Máy hút bụi cầm tay Deerma

vi xe đạp trẻ em
+ Xe đạp trẻ em Royal Baby 16 inch có bánh phụ
+ Xe Đạp Cho Bé Gái 3-5 Tuổi Thống Nhất
- Mũ bảo hiểm xe đạp trẻ em
- Bánh phụ xe đạp trẻ em 12-20 inch
- Mô hình xe đạp mini bằng kim loại
- Ghế ngồi xe đạp cho bé

vi may giat
+ Máy giặt LG Inverter 9 kg FV1409S4W
+ Máy Giặt Cửa Trên Toshiba 8kg
- Chân đế máy giặt chống rung
- Hộp 12 viên tẩy lồng máy giặt
- Áo trùm máy giặt cửa ngang
- Dịch vụ vệ sinh máy giặt tại nhà

vi đồng hồ nam
+ Đồng Hồ Nam Dây Da Casio MTP-V004L
+ Đồng hồ đeo tay nam Orient Bambino máy cơ
- Dây da đồng hồ nam 20mm
- Hộp đựng đồng hồ 6 ngăn
- Đồng hồ nữ Julius JA-728
- Đồng hồ treo tường kim trôi 30cm

vi kính lúp
+ Kính lúp cầm tay 10X có đèn LED
- Khăn lau kính lúp

vi lược điện
+ Lược điện chải thẳng tóc HQT-909
- Túi đựng lược điện chịu nhiệt

vi tai nghe bluetooth
+ Tai Nghe Bluetooth Sony WH-CH520
+ Apple AirPods Pro 2 USB-C
- Ốp case tai nghe bluetooth AirPods
- Tai nghe có dây JBL C150SI
- Loa bluetooth JBL Go 3

vi iphone 15 128gb
+ iPhone 15 128GB | Chính hãng VN/A
+ Điện thoại Apple iPhone 15 (6GB/128GB) - Thu cũ đổi mới
- iPhone 15 Pro 128GB
- iPhone 15 Plus 128GB
- iPhone 15 256GB
- iPhone 14 128GB sạc nhanh 15W
- Ốp lưng iPhone 15 MagSafe
- Thay pin iPhone 15 chính hãng
- Kính cường lực iPhone 15 Kingkong

vi ốp lưng iphone 15
+ Ốp lưng iPhone 15 trong suốt chống sốc
+ Ốp ip13/14/15/15 promax viền vuông
+ Case iPhone 15 silicone Liquid
- Ốp lưng iPhone 15 Pro Max Nillkin
- Ốp lưng Samsung Galaxy A15
- iPhone 15 128GB tặng ốp lưng
- Miếng dán cường lực iPhone 15

vi samsung s24
+ Samsung Galaxy S24 8GB 256GB
- Samsung Galaxy S24+ 12GB 256GB
- Samsung Galaxy S24 Ultra
- Bao da Samsung S24

vi thức ăn cho mèo
+ Thức ăn hạt cho mèo Whiskas vị cá biển 1.2kg
+ Pate mèo Me-O 80g
- Thức ăn cho chó Pedigree 1.5kg
- Bát đựng thức ăn cho mèo

vi laptop gaming
+ Laptop Lenovo LOQ 15IAX9 i5 12450HX/16GB/512GB/RTX 3050
+ ASUS TUF Gaming F15 FX507ZC4 màn hình 144Hz
- Balo laptop gaming 17 inch
- Đế tản nhiệt laptop gaming 6 quạt
- RAM laptop Kingston Fury 16GB

en gaming laptop nvidia
+ Acer Nitro V Gaming Laptop | Intel Core i5-13420H | NVIDIA GeForce RTX 4050 | 15.6" FHD
+ HP Victus 15.6 inch Laptop 16GB RAM 512GB SSD RTX 3050 Backlit Keyboard
- Gaming Laptop Backpack 17 inch, Fits NVIDIA RTX Laptops
- Adjustable Gaming Laptop Stand with RGB Fans
- NVIDIA GeForce Laptop Skin Vinyl Decal 15.6
- 230W Charger for ASUS ROG Gaming Laptop
- ASUS TUF A16 Gaming Laptop, Radeon RX 7600S

en syrian hamster
+ Syrian Hamster, female, 8 weeks old
+ Baby Golden Hamsters - hand tame
- Schylling Chonky Cheeks Hamster
- Syrian Hamster Plush, 8 inch
- Large Syrian Hamster Cage with Wheel
- Winter White Dwarf Hamster, male
- The Syrian Hamster Handbook

en syrian hamster starter kit
+ Kaytee My First Home Hamster Starter Kit
+ Niteangel Bigger World Hamster Cage
- Live Syrian Hamster, male, 10 weeks old
- Betta Fish Tank Starter Kit

en mattress
+ Zinus 12 Inch Green Tea Memory Foam Mattress, Queen
- Cooling Gel Mattress Topper, Queen
- Waterproof Mattress Protector
- Metal Bed Frame, Mattress Foundation

en dehydrator
+ COSORI Food Dehydrator for Jerky, 6 Stainless Steel Trays
- Silicone Dehydrator Sheets, 6 Pack
- Replacement Tray for Nesco Dehydrator

en ice maker
+ Frigidaire Countertop Ice Maker, 26 lbs a day
- Ice Maker Cleaner and Descaler
- Keurig K-Mini Coffee Maker

en printer
+ hp officejet pro 8600 e-all-in-one wireless color printer with scanner copier
+ brother hl-2270dw compact laser printer
- hp 61 black ink cartridge for deskjet printers
- 10 ft usb 2.0 printer cable
- hammermill printer paper 500 sheets

en digital camera
+ canon powershot a3300 16 mp digital camera with 5x optical zoom
+ nikon d3100 14.2mp digital slr camera 18-55mm lens
- lowepro compact digital camera case
- nb-4l battery charger for canon powershot cameras
- 50-inch camera tripod with bag

en electric toothbrush
+ Oral-B Pro 1000 Rechargeable Electric Toothbrush, White
- Replacement Toothbrush Heads Compatible with Oral-B
- Electric Toothbrush Holder Wall Mounted
- UV Toothbrush Sanitizer

en desktop computer
+ Dell Inspiron 3030 Desktop, Core i5, 16GB
- Dell Inspiron 15 (2023 model) Laptop
- Desktop Computer Cooling Shrouds

en mp3 player
+ Apple iPod nano 16GB
- iPod nano (7th generation) silicone case

en car gps
+ Garmin Drive 53 GPS Navigator
- Vent mount for car GPS

en universal remote
+ GE 4-Device Universal Remote Control
- Universal Remote Holder

vi áo dài
+ Áo dài lụa thêu hoa
- Áo thun dài tay
- Vải may áo dài

vi máy tăm nước
+ Máy Tăm Nước Cầm Tay Panasonic EW1511 Công Nghệ Siêu Âm
+ Tăm nước Waterpik Cordless Advanced WP-560 chính hãng
+ [Bảo hành 12 tháng] Máy tăm nước mini 4 chế độ kèm 5 đầu
- Đầu tăm nước thay thế cho máy Panasonic EW1511
- Túi đựng máy tăm nước du lịch
- Nước súc miệng dùng với máy tăm nước 500ml

vi kèn harmonica
+ Kèn Harmonica Tremolo Suzuki Study 24 lỗ tone C
+ Harmonica Easttop T008K 10 lỗ
- Giá đeo cổ kèn harmonica
- Sách tự học kèn harmonica
- Kèn melodion Yamaha P32D

vi dan tranh
+ Đàn tranh 17 dây gỗ hương khảm trai
- Móng gảy đàn tranh đồi mồi

vi bap benh
+ Bập bênh cho bé hình ngựa có nhạc
- Ốc vít bập bênh cho bé

en spinning wheel
+ Ashford Kiwi 3 Spinning Wheel Double Treadle
- Spinning Wheel Bobbins Jumbo 3 Pack

en typewriter
+ Cast Iron Manual Typewriter
- LEGO Ideas Typewriter 21327 Building Kit

vi nhang trầm
+ Nhang trầm hương sạch không tăm 40cm
+ Hộp 100 cây nhang trầm Khánh Hòa
+ Combo 2 bó nhang trầm loại 1
- Khay đốt nhang trầm bằng gỗ
- Lư xông nhang trầm gốm sứ

vi ván chèo sup
+ Ván chèo SUP bơm hơi Aqua Marina Fusion 330cm
+ Ván Chèo Đứng SUP Koetsu kèm mái chèo
- Vây ván chèo SUP tháo rời
- Dây leash ván chèo sup
- Ván trượt skateboard gỗ phong

vi máy đếm tiền
+ Máy đếm tiền Xiudun 2250C phát hiện tiền giả
+ MÁY ĐẾM TIỀN OUDIS 9900A BẢO HÀNH 1 NĂM
- Lô cao su máy đếm tiền
- Sửa máy đếm tiền tận nơi
- Máy đếm bước chân đeo tay

en snowboard
+ Burton Custom Camber Snowboard 2024 Men's 158cm
+ Salomon Sight All Mountain Snowboard with Bindings
+ Kids Beginner Snowboard, 110 cm, Blue
- Burton Mission Snowboard Bindings
- Padded Snowboard Bag with Wheels
- All Temperature Ski and Snowboard Wax 180g
- Men's Snowboard Boots Size 10

en hot tub
+ Intex PureSpa 4 Person Inflatable Hot Tub
- Hot Tub Cover Lifter
- Hot Tub Test Strips 100 Count
- Spa and Hot Tub Chlorine Granules 2 lb
- Hot Tub Steps Non-Slip

en leaf blower
+ EGO Power+ 650 CFM Cordless Leaf Blower with Battery and Charger
+ Husqvarna 350BT Backpack Leaf Blower
+ WORX 20V Leaf Blower Cordless, Lightweight
- Carburetor for Stihl BG86 Leaf Blower
- Leaf Blower Gutter Cleaning Kit

en dartboard
+ Winmau Blade 6 Bristle Dartboard
+ Viper 787 Electronic Dartboard, 43 Games
+ Unicorn Eclipse Pro Dart Board Competition Grade
- Dartboard Surround Wall Protector
- LED Dartboard Lighting System

en chicken coop
+ Aivituvin Large Wooden Chicken Coop for 4-6 Hens with Nesting Box
+ Walk-in Metal Chicken Coop Outdoor 10x13 ft
- Automatic Chicken Coop Door with Timer
- Chicken Coop Heater 200W Radiant
- Funny Chicken Coop Sign Metal 8x12

en sous vide cooker
+ Anova Precision Sous Vide Cooker Nano 3.0
+ Inkbird WiFi Sous Vide Cooker 1000 Watts Immersion Circulator
- Sous Vide Bags 30 Pack Reusable
- 12 Qt Container for Sous Vide Cooker
- Crock-Pot 7 Quart Slow Cooker

en harp
+ Roosebeck 22-String Heather Harp with Levers
+ Aklot Lyre Harp 16 Metal Strings Mahogany
- Harp Tuning Wrench
- Celtic Harp Brooch Pewter

en log splitter
+ WEN 6.5 Ton Electric Log Splitter with Stand
+ Champion 27-Ton Gas Log Splitter Full Beam Towable
- 4-Way Wedge for Log Splitter

en clarinet
+ Jean Paul USA CL-300 Student Clarinet
- Vandoren Traditional Bb Clarinet Reeds Strength 2.5, Box of 10

en scanner
+ Epson Perfection V600 Color Photo, Image, Film, Negative & Document Scanner
- Scanner Cleaning Wipes 24 count

en surfboard
+ South Bay Board Co. 7' Beginner Surfboard with Fins and Leash
- Sticky Bumps Surfboard Wax Cool

en waffle maker
+ Cuisinart WMR-CAP2 Round Classic Waffle Maker, Brushed Stainless
- The Waffle Maker Cookbook: 100 Recipes

en accordion
+ Roland FR-1x V-Accordion Piano Type 26 Keys
- Accordion Shoulder Straps Padded Leather

en ukulele
+ Donner Concert Ukulele Beginner Kit 23 Inch with Gig Bag Strap Tuner
- Aquila New Nylgut Soprano Ukulele Strings

vi cua cuon
+ Cửa cuốn khe thoáng Austdoor C70
- Motor cửa cuốn 300kg
`;

export const judgedTitles = CASES.trim()
  .split("\n\n")
  .map((block) => {
    const [asked, ...rows] = block.split("\n");
    const titles = rows.map((row) => ({ name: row.slice(2), fits: row.startsWith("+") }));
    return { language: asked.slice(0, 2), product: asked.slice(3), titles };
  });
