import { expect, test } from "vitest";
import { setUp } from "./harness";

const PRICES = `Date,Open,High,Low,Close,Adj Close,Volume
2024-02-28,10,12,9,11,1,100
2024-02-29,11.5,15,10,10.5,1,300
2024-03-01,10,13,10,12.5,1,200
2024-03-04,12,14,11.5,13.2,1,400`;
const IN_VIETNAMESE = `Ngày;Giá đóng cửa;Giá mở cửa;Cao nhất;Thấp nhất;Khối lượng
04/03/2024;13,2;12;14;11,5;400
01/03/2024;12,5;10;13;10;200
29/02/2024;10,5;11,5;15;10;300
28/02/2024;11;10;12;9;100`;
const FLIGHTS = `FL_DATE,OP_CARRIER,ORIGIN,DEST,DEP_DELAY,ARR_DELAY,CANCELLED
2022-01-01,DL,JFK,LAX,20,10,0
2022-01-01,DL,JFK,ORD,-4,0,0
2022-01-02,UA,JFK,ORD,50,60,0
2022-01-02,DL,ATL,ORD,,,1`;
const REVIEWS = `restaurant,stars,review\nSen,5,Delicious broth\nSen,2,The staff was rude\nTre,4,Nice and clean`;

async function ask(content, question) {
  const app = setUp();
  await app.attach("data.csv", content);
  return app.ask(question);
}

test.each([
  ["where did ACME open on Feb 29, 2024", 11.5],
  ["giá chốt phiên 1/3/2024", 12.5],
  ["peak price in March 2024", 14],
  ["giá đóng cửa của cà phê 1/3/2024", 12.5],
  ["gia ca phe thap nhat ngay 1/3/2024", 10],
  ["lowest close between 2024-02-28 and 2024-03-04", 10.5],
  ["giá trung bình tháng 2/2024", 10.75],
  ["how much did the price change from 2024-02-28 to 2024-03-04", 2.2],
  ["từ 28/2 đến 4/3/2024 giá tăng bao nhiêu phần trăm", 20],
  ["percent change on 2024-03-01", 25],
  ["percent change on 2024-03-04 compared to the previous day", 5.6],
  ["price range in 2024", 6],
  ["which day had the widest swing?", "2024-02-29"],
  ["ngày nào giá giảm mạnh nhất", "2024-02-29"],
  ["total volume in March 2024", 600],
  ["typical daily volume in March 2024", 300],
  ["how many days in 2024 was the open higher than the close", 1],
  ["what was the most volatile day of 2024", "2024-02-29"],
  ["at what price did it begin on 2024-03-01", 10],
  ["how many days did it close above 12 in 2024", 2],
  ["có bao nhiêu phiên tăng trong năm 2024", 3],
  ["was 2024-02-29 bullish or bearish", "bearish"],
  ["did the price go up on 2024-03-01?", "yes"],
])("%s", async (question, value) => {
  for (const file of [PRICES, IN_VIETNAMESE]) expect((await ask(file, question)).values).toEqual([value]);
});

test("a day without trading names the one before it", async () => {
  expect(await ask(PRICES, "closing price on 2024-03-03")).toMatchObject({
    status: "not_found",
    text: expect.stringContaining("Mar 1, 2024"),
  });
});

test.each([
  ["date,product,region,price\n2024-01-01,A,N,5\n2024-01-02,B,S,7", "highest price in 2024"],
  ["Date,Ticker,Open,High,Low,Close\n2024-01-02,A,1,2,1,2\n2024-01-02,B,3,4,3,4", "closing price of B on 2024-01-02"],
  [PRICES, "average close by month"],
  [PRICES, "second highest close in 2024"],
])("what is not one price history's question is left to the tables (%#)", async (file, question) => {
  expect((await ask(file, question)).kind).toBe("pass");
});

test.each([
  [FLIGHTS, "what percentage of Delta flights were delayed?", 50],
  [FLIGHTS, "average arrival delay from JFK to ORD", 30],
  [FLIGHTS, "how many flights were delayed more than 30 minutes", 1],
  [FLIGHTS, "có bao nhiêu chuyến bị hủy ngày 2/1/2022", 1],
  [FLIGHTS, "which airline is the most punctual?", "DL"],
  [REVIEWS, "which restaurant has the highest rating", "Tre"],
  [REVIEWS, "what do customers complain about", "service"],
])("a file of flights or reviews is analysed (%#)", async (file, question, value) => {
  expect((await ask(file, question)).values).toEqual([value]);
});
