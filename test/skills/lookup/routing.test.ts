import { expect, test } from "vitest";
import { Asked } from "@/core/skills/lookup/asked";
import { recognise, tools } from "@/core/skills/lookup/registry";
import { setUp } from "./harness";

/** Request | tool | some of its arguments. A request with no tool must call none. */
const REQUESTS = `find recent papers on speech recognition|search_papers|query=speech recognition
tìm bài báo khoa học về graph learning năm 2021|search_papers|query=graph learning,year=2021
Who wrote the paper "Sparse Graph Learning"?|search_papers|fact=authors
what has Mira Solano published about graph search?|search_papers|author=Mira Solano
How many papers did Mira Solano publish in 2021?|get_author_info|name=Mira Solano,year=2021
Tomas Brandt có bao nhiêu bài báo|get_author_info|name=Tomas Brandt
Which university is Tomas Brandt affiliated with?|get_author_info|name=Tomas Brandt
how many times has Sparse Graph Learning been cited|get_citation_count|of=Sparse Graph Learning
bài "Sparse Graph Learning" được trích dẫn bn lần|get_citation_count|of=Sparse Graph Learning
what's Mira Solano's h-index|get_citation_count|of=Mira Solano,hIndex=true
how many papers were accepted at ICML 2021?|get_venue_papers|venue=ICML,year=2021
liệt kê các bài ở hội nghị KDD 2021|get_venue_papers|venue=KDD,year=2021
Who does Mira Solano collaborate with most?|analyze_collaboration|name=Mira Solano
Mira Solano và Tomas Brandt có viết chung bài nào không?|analyze_collaboration|other=Tomas Brandt
any good ramen spots around Shibuya?|search_restaurants|food=ramen,place=Shibuya
quán bún chả ngon ở Hoàn Kiếm|search_restaurants|food=bún chả,place=Hoàn Kiếm
tim quan cf gan ho guom|search_restaurants|kind=cafe,place=ho guom
vegetarian restaurants in Da Nang|search_restaurants|food=vegetarian,place=Da Nang
what time does Blue Lantern in Hanoi close?|get_business_info|name=Blue Lantern,fact=hours
cho xin sđt quán Sen Vàng ở Hà Nội|get_business_info|name=Sen Vàng,fact=phone
is the Blue Lantern restaurant open on Sunday?|get_business_info|name=Blue Lantern
show me reviews of Casa Verde in Austin|get_reviews|name=Casa Verde,place=Austin
which is rated higher, Blue Lantern or Casa Verde in Austin?|compare_ratings|place=Austin
ve mb hn di da nang t7 nay 1 ng|search_flights|origin=HAN,destination=DAD,date=2026-08-22
cheapest flight from London to Paris on Sept 3|search_flights|origin=LHR,destination=CDG,date=2026-09-03
giá vé bay Sài Gòn - Phú Quốc ngày 2/9 cho 2 người lớn|search_flights|origin=SGN,destination=PQC,adults=2
how long is the flight from Hanoi to Tokyo?|search_flights|origin=HAN,destination=NRT
is VN213 on time?|get_flight_status|flight=VN213
chuyến vj 122 mấy giờ hạ cánh|get_flight_status|flight=VJ122
hãng nào rẻ nhất bay sg đi hn ngày mai|compare_prices|origin=SGN,destination=HAN
is it cheaper to fly from Hanoi to Bangkok on Friday or Saturday?|compare_prices|origin=HAN
what alliance is Korean Air in?|get_airline_info|code=KE,fact=alliance
mã sân bay Đà Lạt là gì|get_airline_info|code=DLI
what's on my calendar tomorrow?|get_events|from=2026-08-20
mai t có lịch gì ko|get_events|from=2026-08-20
how many meetings do I have next week|get_events|from=2026-08-24,to=2026-08-30
lịch tuần này|get_events|from=2026-08-17
when's my dentist appointment?|search_events|query=dentist
họp ngân sách lúc mấy giờ vậy|search_events|query=ngân sách
where is my next meeting|search_events
am I free tomorrow at 2:30pm?|check_availability|start=14:30
chiều t6 này mình có rảnh ko|check_availability|from=2026-08-21
when can I fit in an hour on Thursday?|check_availability|minutes=60
do any of my meetings overlap this week?|get_schedule_conflicts|from=2026-08-17
tuần này có bị trùng lịch không|get_schedule_conflicts
which day is my busiest this month?|analyze_schedule_patterns|aspect=busiest
tuần này tôi họp tổng cộng bao nhiêu tiếng|analyze_schedule_patterns|aspect=total
add lunch with Hoa on Friday at noon to my calendar|add_event|title=lunch with Hoa,time=12:00
thêm lịch đá bóng 6h chiều chủ nhật|add_event|title=đá bóng,time=18:00
schedule a design review next Tuesday 2-3pm|add_event|title=design review,minutes=60
push the dentist to Friday 10am|move_event|query=dentist,newTime=10:00
dời họp ngân sách sang 9h sáng t2 tuần sau|move_event|query=ngân sách,newDay=2026-08-24
cancel tomorrow's standup|delete_event|query=standup
xoá lịch đi đà lạt|delete_event|query=đi đà lạt
remind me in 45 minutes to take the bread out|set_reminder|time=14:45
7h sáng mai nhắc mình uống thuốc nha|set_reminder|text=uống thuốc,time=07:00
what did coffee close at on August 12?|get_price_history|measure=close,from=2026-08-12
giá cà phê tháng trước tăng bao nhiêu %|get_price_history|measure=percent
average arabica price over the last 30 days|get_price_history|summary=mean
gia vang hnay bn|get_gold_price
2 chỉ vàng nhẫn giờ bao nhiêu tiền|get_gold_price|ring=true,taels=0.2
how much is gold per ounce right now|get_price_history|of=gold
250 euros in dollars|get_exchange_rate|from=EUR,to=USD,amount=250
tỷ giá yên nhật hôm nay|get_exchange_rate|from=JPY,to=VND
5 triệu đổi được bao nhiêu đô|get_exchange_rate|from=VND,to=USD
will it rain in Hue tomorrow?|get_weather|place=Hue,aspect=rain
thoi tiet da lat cuoi tuan nay|get_weather|place=da lat,from=2026-08-22
Hà Nội bây giờ bao nhiêu độ|get_weather|place=Hà Nội
what's 18% of $64.50|calculate
áo 450k giảm 30% còn bao nhiêu|calculate
how many days until Christmas|calculate
vay 500tr lãi 9%/năm trong 5 năm mỗi tháng trả bn|calculate
from 80 to 92 is what percent increase|calculate
5 miles in km|calculate
who invented the telephone?
why is coffee bitter
cách nấu phở bò
lịch sử Việt Nam thế kỷ 19
lịch thi đấu ngoại hạng anh tuần này
write an email to reschedule our meeting
tìm laptop dưới 20tr giảm giá
find wireless earbuds under $80
what is compound interest?
lạm phát là gì
how do I write a good research paper
tóm tắt trang này
iPhone 15 có mấy màu?
what happened on 9/11
đặt vé máy bay sg hn ngày mai
best way to learn Python in 30 days
is gold a good investment?
kinh nghiệm du lịch Đà Lạt 3 ngày 2 đêm
how many people live in Tokyo?
dịch câu này sang tiếng Anh: tôi rảnh chiều mai
chuyển 500k cho mẹ
mua vàng ở đâu uy tín
how does a weather forecast work
what is the capital of Australia
compare iPhone 16 vs Galaxy S25
mở nhạc lúc 8h
tin tức công nghệ hôm nay
ngày 30/4 là ngày gì
what are the top 10 movies of 2024?
click the add to cart button
mai mua gì tặng mẹ
how many calories in 2 eggs?
Samsung A55 8GB giá bao nhiêu
tips for running a better meeting
who won the 2022 World Cup
cancel my Netflix subscription
nhà hàng cần những giấy phép gì`;

test.each(REQUESTS.split("\n").map((line) => [line]))("%s", async (line) => {
  const [text, tool, args] = line.split("|");
  const { input, spec } = await setUp().requestFor(text);
  const choice = recognise(new Asked(spec.context.normalized_text, spec.context.language, input)).next().value;
  expect(choice?.tool.name).toBe(tool);
  for (const [name, value] of args?.split(",").map((pair) => pair.split("=")) ?? [])
    expect(String(choice.args[name])).toBe(value);
  if (choice) expect(choice.tool.args.safeParse(choice.args).error).toBeUndefined();
});

test("each tool has its own name, and a description in both languages", () => {
  expect(new Set(tools.map(({ name }) => name)).size).toBe(tools.length);
  for (const { description } of tools)
    expect(description.en && description.vi && description.en !== description.vi).toBe(true);
});
