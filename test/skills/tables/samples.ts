export const FILES = {
  "nhan-su.csv": `Mã NV;Họ tên;Phòng ban;Giới tính;Ngày vào;Tuổi;Lương;Thưởng
NV01;Nguyễn Văn An;Kế toán;Nam;15/03/2021;34;18.000.000;2.000.000
NV02;Trần Thị Bình;Kỹ thuật;Nữ;01/07/2022;28;25.000.000;3.000.000
NV03;Lê Minh Cường;Kỹ thuật;Nam;20/11/2020;41;32.000.000;
NV04;Phạm Thu Dung;Kinh doanh;Nữ;05/01/2023;25;12.000.000;6.000.000
NV05;Hoàng Gia Huy;Kinh doanh;Nam;18/09/2021;30;15.000.000;4.000.000
NV06;Vũ Ngọc Lan;Kỹ thuật;Nữ;22/02/2023;26;21.000.000;1.000.000`,
  "don.csv": `Mã đơn,Ngày,Tỉnh,Mặt hàng,Trạng thái,Số lượng,Đơn giá
D1,2026-01-05,Hà Nội,Áo thun,Đã giao,2,100000
D2,2026-01-20,TP.HCM,Quần jean,Đã giao,1,400000
D3,2026-02-03,Hà Nội,Quần jean,Đã hủy,3,400000
D4,2026-02-14,Đà Nẵng,Áo thun,Đã giao,5,100000
D5,2026-03-01,TP.HCM,Mũ,Đã giao,4,50000
D6,2026-04-09,Hà Nội,Áo thun,Đang giao,1,100000
D7,2026-04-30,TP.HCM,Áo thun,Đã giao,2,100000`,
  "orders.csv": `order_id,order_date,country,category,customer_id,quantity,revenue,status
1,2025-11-03,Germany,Books,c1,2,40.5,shipped
2,2025-12-15,France,Toys,c2,1,25,returned
3,2026-01-10,Germany,Toys,c1,4,100,shipped
4,2026-01-25,Spain,Garden,c3,3,210.25,shipped
5,2026-02-07,France,Books,c2,5,75,pending
6,2026-02-19,Germany,Garden,c3,1,60,shipped
7,2026-04-02,Spain,Books,c1,2,30,returned
8,2026-04-21,Germany,Books,c2,6,90,shipped`,
  "customers.json": JSON.stringify([
    { customer_id: "c1", name: "Ada", tier: "Gold" },
    { customer_id: "c2", name: "Bo", tier: "Silver" },
    { customer_id: "c3", name: "Cy", tier: "Gold" },
  ]),
};

/** For each set of files: a request, and its rows as "cell cell; cell cell". A leading "=" gives the short answers. */
export const REQUESTS = {
  "nhan-su.csv": [
    ["Tệp này có bao nhiêu dòng?", "6"],
    ["luong trung binh theo phong ban", "Kế toán 18000000; Kinh doanh 13500000; Kỹ thuật 26000000"],
    ["ai lương cao nhất", "=Lê Minh Cường"],
    ["có bao nhiêu nhân viên nữ", "3"],
    ["phòng nào đông người nhất", "=Kỹ thuật"],
    ["tổng lương phòng kỹ thuật", "78000000"],
    ["bao nhiêu người trên 30 tuổi", "2"],
    ["số nhân viên lương từ 15 đến 25 triệu", "4"],
    ["lương của Trần Thị Bình là bao nhiêu", "25000000"],
    [
      "top 2 nhân viên có thưởng cao nhất",
      "NV04 Phạm Thu Dung Kinh doanh Nữ 2023-01-05 25 12000000 6000000; NV05 Hoàng Gia Huy Kinh doanh Nam 2021-09-18 30 15000000 4000000",
    ],
    ["trung vị tuổi", "29"],
    ["ai trẻ nhất", "=Phạm Thu Dung"],
    ["đếm nhân viên vào năm 2023", "2"],
    ["tỷ lệ nhân viên nam", "50"],
    ["chênh lệch lương giữa An và Huy", "3000000"],
    ["ai không có thưởng", "=Lê Minh Cường"],
    ["average salary by gender", "Nam 21666666.67; Nữ 19333333.33"],
    ["ai có lương cao hơn trung bình", "=Trần Thị Bình Lê Minh Cường Vũ Ngọc Lan"],
    ["mỗi phòng ban có mấy người", "Kế toán 1; Kinh doanh 2; Kỹ thuật 3"],
    ["lương thấp nhất và cao nhất", "12000000 32000000"],
    ["có bao nhiêu phòng ban", "3"],
    ["tính tổng thưởng trừ phòng kinh doanh", "6000000"],
  ],
  "don.csv": [
    ["tong doanh thu", "2800000"],
    ["doanh thu theo tháng", "2026-01 600000; 2026-02 1700000; 2026-03 200000; 2026-04 300000"],
    ["doanh thu quý 1 ko tính đơn đã hủy", "1300000"],
    ["mặt hàng nào bán chạy nhất", "=Áo thun"],
    ["bán được bao nhiêu áo thun", "10"],
    ["số đơn ở SG", "3"],
    ["tỉnh nào có nhiều đơn bị hủy nhất", "=Hà Nội"],
    ["tháng nào doanh thu thấp nhất", "=2026-03"],
    ["2 tỉnh có doanh thu cao nhất", "Hà Nội 1500000; TP.HCM 800000"],
    ["số lượng đơn theo trạng thái", "Đã giao 5; Đã hủy 1; Đang giao 1"],
    ["doanh thu tháng 2 tăng bao nhiêu so với tháng 1", "=1100000"],
    ["tỷ trọng số lượng theo mặt hàng", "Áo thun 10 55.56; Mũ 4 22.22; Quần jean 4 22.22"],
    ["co bao nhieu don sau ngay 14/2", "3"],
    ["tổng số lượng tháng 1 và 2", "11"],
    ["đơn giá trung bình của quần jean", "400000"],
    ["so sánh doanh thu hn và đà nẵng", "Đà Nẵng 500000; Hà Nội 1500000"],
    ["tỉnh nào có tổng số lượng trên 5", "Hà Nội 6; TP.HCM 7"],
    ["liệt kê các tỉnh", "Hà Nội; TP.HCM; Đà Nẵng"],
  ],
  "orders.csv": [
    ["How many rows are in this file?", "8"],
    ["Show me the top 2 categories by total revenue", "Garden 270.25; Books 235.5"],
    ["revenue by year", "2025 65.5; 2026 565.25"],
    ["total revenue per quarter in 2026", "2026-Q1 445.25; 2026-Q2 120"],
    ["which country has the most orders?", "=Germany"],
    ["how many unique customers", "3"],
    ["median revenue", "67.5"],
    ["what percentage of orders were returned?", "25"],
    ["average order value in Germany", "72.63"],
    ["count orders with revenue between 50 and 100", "4"],
    ["number of orders not shipped", "3"],
    ["revenue in January 2026 for toys", "100"],
    ["min and max quantity", "1 6"],
    ["month over month change in revenue in 2026", "2026-01 310.25 ; 2026-02 135 -175.25; 2026-04 120 -15"],
    ["pivot quantity by country and status", "France 5 1 ; Germany   13; Spain  2 3"],
    ["difference in revenue between Germany and France", "190.5"],
    ["which customers have more than 2 orders", "c1 3; c2 3"],
    ["sum of quantity where status is shipped and revenue >= 90", "13"],
    ["what's the biggest order by revenue", "=4"],
    ["how many books did we sell?", "15"],
    ["revenue by category sorted descending", "Garden 270.25; Books 235.5; Toys 125"],
    ["total revenue before 2026", "65.5"],
    ["cumulative quantity by year", "2025 3 3; 2026 21 24"],
    ["best selling category in each country", "Germany Books 8; France Books 5; Spain Garden 3"],
    ["average revenue / quantity", "30.67"],
    ["how many orders from France or Spain", "4"],
    ["bottom 1 country by sales", "France 100"],
    ["when was the latest order", "=2026-04-21"],
  ],
  "orders.csv customers.json": [
    ["revenue by tier", "Gold 440.75; Silver 190"],
    ["how many rows in customers.json", "3"],
    ["how much did Ada spend?", "170.5"],
    ["how many orders did gold customers place", "5"],
  ],
};
