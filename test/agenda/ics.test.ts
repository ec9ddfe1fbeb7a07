import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { instantOf } from "@/core/agenda/clock";
import { occurrences } from "@/core/agenda/occurrences";
import { readIcs } from "@/core/agenda/read-ics";
import { fireDue, nextDue, remindersOf } from "@/core/agenda/reminders";
import { writeIcs } from "@/core/agenda/write-ics";
import { Store } from "@/core/store/store";

const SAMPLE = readFileSync("e2e/sites/lookup/calendar.ics", "utf8");
const ZONE = "Asia/Ho_Chi_Minh";
const read = (text) => readIcs(Buffer.from(text), "c.ics");
const calendar = (...lines) => ["BEGIN:VCALENDAR", ...lines, "END:VCALENDAR"].join("\r\n");
const event = (...lines) => ["BEGIN:VEVENT", "UID:1", "SUMMARY:A", ...lines, "END:VEVENT"].join("\r\n");
const listed = (events, from = "2026-08-20", to = "2026-12-31") =>
  occurrences(events, from, to, ZONE).map(({ start, end, title }) => `${start} ${end.slice(11)} ${title}`);

test("a series keeps its exceptions and its moved instances", async () => {
  expect(listed(await read(SAMPLE), "2026-08-20", "2026-08-31")).toEqual([
    "2026-08-20T09:00 09:30 Team standup",
    "2026-08-20T14:00 15:00 Dentist",
    "2026-08-20T14:30 16:00 Họp ngân sách",
    "2026-08-27T11:00 11:45 Team standup",
    "2026-08-29T00:00 00:00 Đi Đà Lạt",
    "2026-08-31T09:00 09:30 Team standup",
  ]);
});

test("a series follows its own zone's summer time, up to an UNTIL in UTC", async () => {
  expect(listed(await read(SAMPLE)).filter((line) => line.includes("York"))).toEqual([
    "2026-10-27T20:00 21:00 Call with New York",
    "2026-11-03T21:00 22:00 Call with New York",
  ]);
  expect(instantOf("2026-11-01T01:30", "America/New_York")).toBe(Date.parse("2026-11-01T05:30Z"));
  expect(instantOf("2026-03-08T02:30", "America/New_York")).toBe(Date.parse("2026-03-08T07:30Z"));
});

test("Outlook's zones are read from the file's own rules, or by their name", async () => {
  const rules = [
    "BEGIN:VTIMEZONE",
    "TZID:Office",
    "BEGIN:STANDARD",
    "DTSTART:16010101T000000",
    "TZOFFSETFROM:+0900",
    "TZOFFSETTO:+0900",
    "END:STANDARD",
    "END:VTIMEZONE",
  ];
  expect(listed(await read(calendar(...rules, event("DTSTART;TZID=Office:20260901T100000"))))).toEqual([
    "2026-09-01T08:00 08:00 A",
  ]);
  expect(listed(await read(calendar(event("DTSTART;TZID=Tokyo Standard Time:20260901T100000"))))).toEqual([
    "2026-09-01T08:00 08:00 A",
  ]);
});

const foldedInsideALetter = () => {
  const bytes = Buffer.from(SAMPLE);
  const at = bytes.indexOf("ọ") + 1;
  return Buffer.concat([bytes.subarray(0, at), Buffer.from("\r\n "), bytes.subarray(at)]);
};

test.each([
  ["LF and blank lines", SAMPLE.replaceAll("\r\n", "\n\n")],
  ["a byte order mark and NFD", `\ufeff${SAMPLE.normalize("NFD")}`],
  ["UTF-16", Buffer.from(`\ufeff${SAMPLE}`, "utf16le")],
  ["spaces at the ends of lines", SAMPLE.replaceAll("\r\n", " \r\n")],
  [
    "no-break spaces and control characters",
    SAMPLE.replace("Team standup", "Team\u00a0standup\0").replace("LOCATION", "\x1b[31mLOCATION"),
  ],
  ["days without VALUE=DATE", SAMPLE.replaceAll(";VALUE=DATE", "")],
  ["a fold inside a letter", foldedInsideALetter()],
])("a file with %s reads the same", async (_, content) => {
  expect(await read(content)).toEqual(await read(SAMPLE));
});

test.each([
  ["name,age\n", "not an iCalendar"],
  [SAMPLE.slice(0, 400), "cut off"],
  [calendar(event("DTSTART:20260231T100000")), "DTSTART 20260231T100000"],
  [calendar(event("DTSTART;TZID=Mars:20260901T100000")), "“Mars”"],
])("a bad file is refused with its cause (%#)", async (content, cause) => {
  await expect(read(content)).rejects.toThrow(cause);
});

test("a rule that no day fits, or that repeats every second, ends", async () => {
  expect(
    listed(await read(calendar(event("DTSTART:20260901T100000", "RRULE:FREQ=DAILY;BYMONTH=2;BYMONTHDAY=30")))),
  ).toHaveLength(1);
  expect(listed(await read(calendar(event("DTSTART:20260901T100000", "RRULE:FREQ=SECONDLY")))).length).toBeLessThan(
    1000,
  );
});

test("an export reads back the same, a lunar anniversary included", async () => {
  const events = [
    ...(await read(SAMPLE)),
    { id: "l", title: "Giỗ; ông, nội", start: "2026-09-25T00:00", minutes: 1440, allDay: true, lunar: "yearly" },
  ];
  const text = writeIcs(events, Date.parse("2026-08-19"));
  expect(text).toContain("TZID:America/New_York");
  expect(text).toContain("RDATE;VALUE=DATE:20270915");
  expect(listed(await read(text), "2026-01-01", "2028-12-31")).toEqual(listed(events, "2026-01-01", "2028-12-31"));
});

test("a reminder that was missed fires once, and a repeating one moves on", async () => {
  const store = new Store(crypto.randomUUID());
  const monthly = { id: "rent", first: "2026-01-31T09:00", zone: ZONE, repeat: "monthly", dueAt: 1 };
  await remindersOf(store).bulkPut([monthly, { id: "once", first: "2026-01-01T09:00", zone: ZONE, dueAt: 2 }]);
  const shown = [];
  const fire = () => fireDue(store, Date.parse("2026-02-10"), async ({ id }) => shown.push(id));
  expect(await fire()).toBe(Date.parse("2026-02-28T02:00Z"));
  await fire();
  expect(shown).toEqual(["rent", "once"]);
  expect(nextDue(monthly, Date.parse("2026-03-01"))).toBe(Date.parse("2026-03-31T02:00Z"));
});
