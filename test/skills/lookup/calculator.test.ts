import { describe, expect, test } from "vitest";
import { setUp } from "./harness";

const SUMS = `2tr350 + 8% vat chia 6 ng => 423000
ck cho me 3tr5, tra tien nha 4tr2, luong 15tr con lai bn => 7300000
Lớp có 40 học sinh, 35% là nữ, hỏi có bao nhiêu bạn nam? => 26
A class has 30 students and 60% passed. How many failed? => 12
gui 300tr ky han 6 thang lai 5,2%/nam, dao han nhan ca goc lan lai bao nhieu => 307800000
Bán 1tr2 lời 20% so với vốn thì vốn bao nhiêu => 1000000
I sold it for $90 at a 20% profit. What did it cost me? => 75
what's 15 less than 4 times 23 => 77
A recipe needs 250 g flour for 4 people. How much for 10? => 625
I read 35 pages a day. How long to finish 420 pages? => 12
tip 18% on 64 dollars => 11.52
How much is left after 30% tax on $4,200? => 2940
2 tấn 3 là bao nhiêu kg => 2300
what's 2 to the 12th => 4096
$186 plus 15% tip, split 4 ways => 53.475
1tr860 cộng 10% VAT chia 4 người => 511500
Cái áo 680k giảm 25% thì còn bao nhiêu? => 510000
Hóa đơn 1.320.000đ đã gồm VAT 10%, tiền thuế là bao nhiêu? => 120000
Giá sau khi giảm 20% là 360k, giá gốc bao nhiêu? => 450000
gửi 200 triệu lãi 6%/năm trong 9 tháng thì được bao nhiêu tiền lãi => 9000000
Gửi tiết kiệm 50 triệu, lãi suất 7% một năm, sau 2 năm lãi kép thì nhận về tổng cộng bao nhiêu? => 57245000
Lương 18 triệu tăng 12% thì lương mới là bao nhiêu? => 20160000
Giá xăng từ 20.000 lên 23.000 là tăng mấy phần trăm? => 15
mua 3 ly trà sữa 45k và 2 bánh 30k hết bn => 195000
Đưa 500k mua đồ hết 337k thì được thối lại bao nhiêu? => 163000
2 tiếng 45 phút là bao nhiêu phút => 165
3 ha bằng bao nhiêu mét vuông => 30000
Còn bao nhiêu ngày nữa đến 2/9? => 14
Từ hôm nay đến 31/12/2026 còn mấy ngày => 134
Trung bình cộng của 7; 8,5; 9 và 6,5 là bao nhiêu => 7.75
Xe chạy 60 km/h trong 2,5 giờ thì đi được bao nhiêu km? => 150
Một trăm hai mươi nhân ba mươi lăm => 4200
(125 + 75) * 4 / 8 => 100
2 mũ 10 bằng mấy => 1024
Thịt 140k một ký, mua 2,5 ký hết bao nhiêu? => 350000
Xe tốn 6 lít cho 100 km, đi 350 km tốn bao nhiêu lít? => 21
Laptop 24 triệu trả trước 30%, còn lại trả góp 12 tháng thì mỗi tháng bao nhiêu? => 1400000
45 trên 60 câu đúng là bao nhiêu phần trăm => 75
Điện thoại 12tr giảm 10% rồi giảm thêm 5% thì còn bao nhiêu => 10260000
Một nửa của 3 triệu rưỡi là bao nhiêu => 1750000
tien dien 320 so, moi so 2.500d, het bao nhieu => 800000
100 độ F là bao nhiêu độ C => 37.78
Tiền nhà 7,5 triệu một tháng thì một năm hết bao nhiêu? => 90000000
200 đô với tỷ giá 25.400 là bao nhiêu tiền Việt? => 5080000
Mảnh đất 120 m2 giá 3 tỷ 6 thì mỗi mét vuông bao nhiêu? => 30000000
Chu vi hình chữ nhật dài 12 m rộng 7 m => 38
15 tỷ trừ 2 tỷ 750 triệu còn bao nhiêu => 12250000000
Nhập 80k bán 100k thì lãi bao nhiêu phần trăm so với giá nhập? => 25
A jacket costs $240 and is 35% off. What's the sale price? => 156
How much is a 20% tip on $86.50? => 17.3
Split a $157.50 bill between 5 people => 31.5
Dinner was $120, plus 8% tax and a $15 tip. How much does each of 3 people pay? => 48.2
My rent went from $1,200 to $1,350. What's the percentage increase? => 12.5
What's the square root of 2025? => 45
convert 72 fahrenheit to celsius => 22.22
How many ounces are in 3.5 pounds? => 56
how many seconds in 3 hours => 10800
How many days are there between March 3, 2026 and July 14, 2026? => 133
How many weeks until December 23, 2026? => 18
Simple interest on $8,000 at 4.5% for 2 years => 720
Monthly payment on a $20,000 loan at 6% APR over 5 years? => 386.66
I earn $28 an hour and work 37.5 hours a week. What's my weekly pay? => 1050
three quarters of 1,280 => 960
twelve times fifteen minus forty => 140
If 5 notebooks cost $12.50, how much do 8 cost? => 20
A train covers 420 km in 3.5 hours. What is its average speed in km/h? => 120
30 is 12% of what number? => 250
What's 1/8 as a percentage? => 12.5
Add 20% VAT to £85 => 102
I bought 4 tickets at $37.25 each. What's the total? => 149
What is the area of a 14 ft by 11 ft room in square feet? => 154
A $900 phone loses 15% of its value. What is it worth now? => 765
What's the remainder when 1000 is divided by 7? => 6
A recipe for 4 people needs 300 g of flour. How many grams for 10 people? => 750
My salary is $72,000 a year. How much is that per month? => 6000
increase 640 by 12.5% => 720
I had $500 and spent $129.99 and $74.50. How much is left? => 295.51
1.2 billion / 48 => 25000000
what's 15% off 80 => 68
How much will $10,000 grow to in 2 years at 5% compounded annually? => 11025
The price dropped from 250 to 190. By what percent did it fall? => 24
lũy thừa bậc 4 của 3 => 81
căn bậc 4 của 625 => 5
90 km/h là bao nhiêu mét mỗi giây => 25
gcd of 84 and 36 => 12
xe tốn 7 lít/100km, đi 300km, xăng 23k/lít thì hết bao nhiêu => 483000
2 + 3 * 4 ^ 2 => 50
Đôi giày 1.850.000đ đang sale 40%, mình phải trả bao nhiêu? => 1110000
Bữa lẩu 1tr440 thêm 5% phí dịch vụ, 6 người chia đều, mỗi người bao nhiêu? => 252000
Giá đã có thuế 8% là 2.160.000, giá chưa thuế là bao nhiêu? => 2000000
Doanh thu tháng trước 400 triệu, tháng này 460 triệu, tăng bao nhiêu phần trăm? => 15
Vay 120 triệu không lãi, trả đều trong 2 năm thì mỗi tháng trả bao nhiêu? => 5000000
Gửi 300 triệu kỳ hạn 12 tháng lãi 5,5%/năm, cuối kỳ nhận được cả gốc lẫn lãi bao nhiêu? => 316500000
1 tấn 2 tạ là bao nhiêu kg => 1200
đổi 90 phút ra giờ => 1.5
2 cây vàng là mấy chỉ => 20
1,5 lít bằng bao nhiêu ml => 1500
Từ 15/1/2026 đến 1/6/2026 là bao nhiêu ngày? => 137
Sinh ngày 12/3/1995 thì năm nay bao nhiêu tuổi? => 31
Còn mấy ngày nữa là tới Giáng sinh? => 128
Điểm 3 môn là 8, 7,5 và 9,1 thì trung bình bao nhiêu? => 8.2
Ba phần tư của 2 triệu => 1500000
bảy trăm năm mươi nghìn cộng một triệu hai => 1950000
1234 x 56 => 69104
bình phương của 48 là bao nhiêu => 2304
Căn bậc ba của 729 => 9
Lớp có 40 học sinh, 26 bạn nữ, nữ chiếm bao nhiêu phần trăm? => 65
Lương gross 25 triệu, trừ bảo hiểm 10,5% thì còn bao nhiêu? => 22375000
Mỗi ngày tiết kiệm 50k thì 365 ngày được bao nhiêu? => 18250000
Grab 13k/km đi 8,5 km hết bao nhiêu => 110500
5 cái bánh giá 85k thì 1 cái bao nhiêu tiền? => 17000
Có 2 triệu, mỗi vé 250k thì mua được mấy vé? => 8
Đi 180 km với vận tốc 45 km/h mất mấy tiếng? => 4
Tiền phòng 3tr5, điện 620k, nước 150k, tổng cộng bao nhiêu? => 4270000
Hàng 780k được giảm 15% thì tiết kiệm được bao nhiêu? => 117000
Bể dài 2 m, rộng 1,5 m, cao 1 m chứa được bao nhiêu lít nước? => 3000
Mua 95k bán 120k, bán được 40 cái thì lời bao nhiêu? => 1000000
tăng 2tr4 lên 15% là bao nhiêu => 2760000
Thuế VAT 10% của đơn hàng 4.500.000 là bao nhiêu? => 450000
Tôi làm 22 ngày, lương 450k/ngày, tháng này được bao nhiêu? => 9900000
80 là 25% của số nào? => 320
Cân nặng giảm từ 80 kg xuống 72 kg là giảm bao nhiêu %? => 10
3 ngày 4 giờ là bao nhiêu giờ? => 76
A sofa is listed at $1,450 with a 12% discount. What do I pay? => 1276
What's the total on a $58 meal with an 18% tip? => 68.44
Four of us are splitting a $230 hotel bill. What does each person owe? => 57.5
A TV costs $540 after a 10% discount. What was the original price? => 600
Sales tax is 7.25%. How much tax on a $320 purchase? => 23.2
Our users grew from 12,500 to 15,000. What's the growth rate in percent? => 20
I got 42 out of 48 on the test. What percentage is that? => 87.5
How many kilograms is 176 lbs? => 79.83
6 feet 2 inches in centimeters => 187.96
How many minutes are there in 2.5 days? => 3600
How many days are left until New Year's Day? => 135
days between 2026-01-15 and 2026-04-01 => 76
What is 2 to the power of 16? => 65536
what's the cube of 12 => 1728
Subtract 3,475 from 10,000 => 6525
two hundred and forty divided by sixteen => 15
(48 - 13) * (6 + 2) => 280
What's the average of 88, 92, 79 and 95? => 88.5
Find the median of 3, 9, 4, 12, 7 => 7
If I save $150 a month, how much will I have after 3 years? => 5400
A car does 32 miles per gallon. How many gallons for a 400 mile trip? => 12.5
I deposit $2,500 at 4% simple interest for 18 months. How much interest do I earn? => 150
A dozen eggs cost $4.80. What's the price per egg? => 0.4
3 coffees at $4.50 and 2 muffins at $3.25, what's the total? => 20
I paid with a $50 bill for a $36.40 purchase. How much change do I get? => 13.6
What's 5% commission on a $320,000 house sale? => 16000
two fifths of 350 => 140
What is 150% of 64? => 96
My $60,000 salary got a 4.5% raise. What's the new salary? => 62700
A garden is 12.5 m long and 8 m wide. What's its perimeter? => 41
At 55 mph, how far do I travel in 4 hours? => 220
Take 30% off $90, then add 8% tax => 68.04
half a million minus 125k => 375000
How many 250 ml glasses can I fill from 3 liters? => 12
gạo 22k/kg, mua 15 kg hết bao nhiêu => 330000
2 GB là bao nhiêu MB => 2000
Cho mình hỏi 17,5% của 8 triệu là bao nhiêu => 1400000
Tủ lạnh 14.990.000đ giảm 18%, giá sau giảm là bao nhiêu? => 12291800
Tổng hóa đơn 5.500.000 đã bao gồm 10% VAT, vậy giá trước thuế? => 5000000
Nhậu hết 3tr150, 9 anh em chia đều thì mỗi ông bao nhiêu => 350000
Giá cổ phiếu từ 32.000 xuống 28.800 là giảm mấy %? => 10
Gửi ngân hàng 80 triệu, lãi suất 0,5%/tháng, sau 6 tháng được bao nhiêu tiền lãi? => 2400000
3 dặm là bao nhiêu km => 4.83
Đổi 2500 gam sang kg => 2.5
1 tuần có bao nhiêu phút => 10080
Từ 1/9/2026 tới 20/11/2026 có bao nhiêu ngày? => 80
Tết Dương lịch còn bao nhiêu ngày nữa? => 135
tet nam nay con bn ngay => 171
Năm lần chạy của tôi là 3, 4, 5, 6 và 7 km, trung bình mỗi lần bao nhiêu km? => 5
Một phần năm của bảy triệu rưỡi => 1500000
chín mươi chín nhân mười hai => 1188
15.600.000 chia 24 => 650000
12 bình phương cộng 5 => 149
Thuê xe 850k/ngày, thuê 4 ngày hết bao nhiêu? => 3400000
Mua 3,5 kg cam giá 40k/kg thì hết mấy tiền => 140000
Lương 15 triệu, tiêu hết 11tr2 thì còn dư bao nhiêu? => 3800000
Sân hình vuông cạnh 15 m có diện tích bao nhiêu? => 225
120 là bao nhiêu phần trăm của 480? => 25
Tiền cọc 30% của căn hộ 2 tỷ 8 là bao nhiêu? => 840000000
Ô tô đi 240 km hết 3 tiếng thì vận tốc trung bình là bao nhiêu? => 80
Đơn 640k, voucher 50k, ship 25k thì phải trả bao nhiêu? => 615000
4 củ rưỡi cộng 750k là bn => 5250000
100 triệu lãi kép 8% mỗi năm sau 3 năm thành bao nhiêu? => 125971200
What is 22% of 4,150? => 913
A $75 shirt is marked down 40%. How much do I save? => 30
The bill is $96 and we want to tip 20%. There are 4 of us. How much each? => 28.8
Price before VAT if the total is £144 with 20% VAT? => 120
Revenue fell from $2.5 million to $2.1 million. What is the percent decrease? => 16
What percent of 250 is 40? => 16
convert 3.2 km to miles => 1.99
How many cups are in 2 gallons? => 32
What is 30 degrees Celsius in Fahrenheit? => 86
how many hours is 450 minutes => 7.5
How many days from today until October 31? => 73
How many days have passed since January 1, 2026? => 230
square root of 6084 => 78
9 squared plus 12 squared => 225
1,250 times 48 => 60000
seven eighths of 640 => 560
The average of 12, 15, 21 and 32 => 20
Rent is $1,850 a month. What does that come to over a year? => 22200
I drove 312 miles on 12 gallons. What's my mileage in miles per gallon? => 26
What do 15 boxes cost at $8.40 per box? => 126
How much interest on $12,000 at 3.5% per year for 4 years, simple interest? => 1680
Share 2,400 equally among 16 people => 150
A rectangle is 9.5 cm by 4 cm. What is its area? => 38
What is 1,200 increased by 15%? => 1380
Một mảnh đất dài 30 m, rộng bằng 1/3 chiều dài. Diện tích là bao nhiêu? => 300
Món đồ 320k, cộng thêm 8% thuế thì thành bao nhiêu? => 345600
Bốn người đi ăn hết một triệu tám, mỗi người trả bao nhiêu? => 450000
Sau khi tăng 10% thì lương là 13,2 triệu, lương cũ là bao nhiêu? => 12000000
Lãi suất 7,2%/năm thì 150 triệu mỗi tháng được bao nhiêu tiền lãi? => 900000
5 sào Bắc Bộ là bao nhiêu m2 => 1800
nửa ký là mấy lạng => 5
Hôm nay đến 20/10 còn bao nhiêu ngày => 62
Tổng của 1.250.000, 780.000 và 45.000 => 2075000
Lấy 1 triệu trừ đi 15% => 850000
3 tỷ chia cho 8 anh em => 375000000
Một tá bút giá 96k, một cây bao nhiêu? => 8000
Chạy 10 km mất 50 phút, mỗi km mất mấy phút? => 5
25 phần trăm của hai trăm nghìn => 50000
Giảm từ 500k còn 350k là giảm bao nhiêu phần trăm => 30
144 / 12 + 7 * 3 => 33
What is 8.25% sales tax on $1,200? => 99
After a 25% discount I paid $45. What was it before? => 60
$1,500 rent split between 3 roommates => 500
What's 3 and a half hours in minutes? => 210
How many weeks are there between 1 March 2026 and 26 April 2026? => 8
What is the difference between 9,000 and 3,750? => 5250
If I read 35 pages a day, how many days for a 420-page book? => 12
What is double 487? => 974
My bill is 64.80 euros, add a 10% tip => 71.28
How many grams in 2.2 kilograms? => 2200
What's 40 as a percentage of 160? => 25
Gas is $3.60 a gallon. How much for 12.5 gallons? => 45
$2,000 invested at 6% compounded monthly for 1 year => 2123.36
What's the total of 19.99, 5.49 and 12.75? => 38.23
A stock bought at $40 is now $46. What's the percent gain? => 15
monthly payment for a 30-year $300,000 mortgage at 6% => 1798.65`;

describe("the calculator", () => {
  const app = setUp();

  test.each(SUMS.split("\n").map((line) => line.split(" => ")))("%s is %s", async (question, value) => {
    expect((await app.ask(question)).values).toEqual([expect.closeTo(Number(value), 2)]);
  });

  test("is exact, and shows its working", async () => {
    expect((await app.ask("0.1 + 0.2")).values).toEqual([0.3]);
    expect((await app.ask("123456789012 * 987654321098")).headline).toBe("1.21932631137e+23");
    const bill = await app.ask("2tr350 + 8% vat chia 6 ng");
    expect(bill.headline).toMatch(/^423\.000\s₫$/);
    expect(bill.blocks[1].lines).toEqual([
      "2.350.000 × 8% = 188.000",
      "2.350.000 + 188.000 = 2.538.000",
      "2.538.000 ÷ 6 = 423.000",
    ]);
    expect((await app.ask("from 80 to 60 is what percent change")).headline).toBe("-25%");
  });

  test("goes on from the last result", async () => {
    await app.ask("120 * 3");
    expect((await app.followUp("divided by 4")).values).toEqual([90]);
  });

  test.each([
    ["what date is 45 days from today", "2026-10-03"],
    ["2/9/2026 là thứ mấy", "Thứ Tư"],
    ["hôm nay là ngày mấy âm lịch", "7/7/2026 âm lịch"],
    ["mùng 1 tết 2027 là ngày nào", "2027-02-06"],
  ])("%s is %s", async (question, value) => {
    expect((await app.ask(question)).values).toEqual([value]);
  });

  test.each(["5 / 0 =", "sqrt(-4)", "9^9^9^9"])("%s has no value", async (question) => {
    expect((await app.ask(question)).status).toBe("failed");
  });
});
