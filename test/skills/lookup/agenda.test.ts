import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { agendaSettings } from "@/core/agenda/event";
import { readIcs } from "@/core/agenda/read-ics";
import { changeSetting } from "@/core/store/settings";
import { setUp } from "./harness";

const SAMPLE = readFileSync("e2e/sites/lookup/calendar.ics");

async function withCalendar() {
  const app = setUp();
  await app.store.table("events").bulkPut(await readIcs(SAMPLE, "c.ics"));
  return app;
}

test.each([
  ["what's on my calendar tomorrow?", ["Team standup", "Dentist", "Họp ngân sách"]],
  ["chiều mai tôi có mấy cuộc họp", [2]],
  ["when is my dentist appointment", ["2026-08-20 14:00"]],
  ["where is my dentist appointment", ["12 Hàng Bạc, Hà Nội"]],
  ["cuộc họp ngân sách kéo dài bao lâu", [90]],
  ["am I free tomorrow at 2:30pm?", ["no"]],
  ["10h sáng mai mình có rảnh không", ["yes"]],
  ["when am I free tomorrow", ["2026-08-20 08:00", "2026-08-20 09:30", "2026-08-20 16:00"]],
  ["show my schedule conflicts this week", ["Dentist / Họp ngân sách"]],
  ["how many hours of meetings do I have this week", [3.5]],
  ["tuần này ngày nào tôi bận nhất", ["Thứ Năm, 20/08/2026"]],
  ["who do I meet with the most in my calendar", ["Lan"]],
])("%s", async (question, values) => {
  expect((await (await withCalendar()).ask(question)).values).toEqual(values);
});

test("a follow-up asks about another day", async () => {
  const app = await withCalendar();
  await app.ask("mai tôi có lịch gì");
  expect((await app.followUp("còn 29/8 thì sao?")).values).toEqual(["Đi Đà Lạt"]);
});

test("an event is added with its place, and a clash is told", async () => {
  const app = await withCalendar();
  expect((await app.ask("thêm lịch gặp anh Nam 2h chiều mai ở Highlands")).text).toContain(
    "Trùng giờ với: Dentist, Họp ngân sách",
  );
  expect(
    await app.store
      .table("events")
      .filter(({ title }) => title === "Gặp anh Nam")
      .first(),
  ).toMatchObject({ start: "2026-08-20T14:00", location: "Highlands", minutes: 60 });
  await app.ask("thêm lịch giỗ ông nội 15/8 âm lịch hằng năm");
  expect((await app.ask("what is on my calendar on September 15, 2027")).values).toEqual(["Giỗ ông nội"]);
});

test("moving one instance leaves the series", async () => {
  const app = await withCalendar();
  await app.ask("move tomorrow's standup to Friday 10am");
  expect(
    (await app.ask("my schedule this week")).rows
      .filter((row) => row[2] === "Team standup")
      .map((row) => row.slice(0, 2).join(" ")),
  ).toEqual(["2026-08-17 09:00–09:30", "2026-08-21 10:00–10:30"]);
});

test("deleting is confirmed, and two that fit are a question", async () => {
  const app = await withCalendar();
  const { question } = await app.ask("delete my meeting tomorrow");
  expect(question.choices).toHaveLength(3);
  expect((await app.reply(question.choices[1].value)).confirmation.details[0].value).toBe("Dentist");
  expect((await app.decide(false)).status).toBe("cancelled");
  expect(await app.store.table("events").get("dentist")).toBeDefined();
  await app.ask("delete my dentist appointment");
  await app.decide(true);
  expect(await app.store.table("events").get("dentist")).toBeUndefined();
});

test.each([
  ["nhac t hop 3h chieu t5 tuan sau", "hop", "2026-08-27T08:00Z"],
  ["Remind me to call home at 8pm", "call home", "2026-08-19T13:00Z"],
  ["Nhắc tôi gọi về nhà lúc 8h tối", "gọi về nhà", "2026-08-19T13:00Z"],
  ["30 phút nữa nhắc mình tắt bếp", "tắt bếp", "2026-08-19T07:30Z"],
  ["remind me to stretch every day at 9am", "stretch", "2026-08-20T02:00Z"],
])("%s", async (request, text, due) => {
  const app = setUp();
  await app.ask(request);
  expect(await app.store.table("reminders").toArray()).toMatchObject([{ text, dueAt: Date.parse(due) }]);
});

test("a reminder with no time asks for one, is listed, and is cancelled with a confirmation", async () => {
  const app = setUp();
  expect((await app.ask("remind me to pay the rent")).kind).toBe("question");
  expect((await app.reply("tomorrow at 9am")).values).toEqual(["2026-08-20 09:00"]);
  expect((await app.ask("show my reminders")).values).toEqual(["pay the rent"]);
  expect((await app.ask("cancel the rent reminder")).kind).toBe("approval");
  await app.decide(true);
  expect(await app.store.table("reminders").count()).toBe(0);
});

test("an attached calendar is answered from, and imported on request", async () => {
  const app = setUp();
  await app.attach("work.ics", SAMPLE);
  expect((await app.ask("how many events are there tomorrow?")).values).toEqual([3]);
  expect(await app.store.table("events").count()).toBe(0);
  expect((await app.ask("import this calendar")).values).toEqual([6]);
});

test("a subscription is read when stale, is not changed here, and keeps its events when it fails", async () => {
  let up = true;
  const app = setUp({ sites: { "cal.example.com": () => new Response(up ? SAMPLE : "", { status: up ? 200 : 500 }) } });
  const stale = () =>
    changeSetting(app.store, agendaSettings, {
      subscriptions: [{ url: "https://cal.example.com/a.ics", fetchedAt: 0 }],
    });
  await stale();
  expect((await app.ask("delete my dentist appointment")).text).toContain("comes from cal.example.com");
  up = false;
  await stale();
  const reply = await app.ask("what do I have tomorrow");
  expect(reply.values).toHaveLength(3);
  expect(reply.text).toContain("error 500");
});

test("clearing a day takes that day out of a series, and keeps the series", async () => {
  const app = await withCalendar();
  expect((await app.ask("clear my calendar tomorrow")).confirmation.title).toBe("Delete 3 events?");
  await app.decide(true);
  expect((await app.ask("my schedule this week")).values).toEqual(["Team standup"]);
});

test.each([
  ["may gio roi", "14:00"],
  ["what time is it in Lisbon", "08:00"],
  ["bên nhật bản giờ là mấy giờ", "16:00"],
  ["what time is it in San Francisco right now?", "00:00"],
  ["ở pháp bây giờ mấy giờ", "09:00"],
])("%s", async (question, time) => expect((await setUp().ask(question)).values).toEqual([time]));
