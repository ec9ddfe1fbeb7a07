import { expect, test, until } from "./harness";
import { startMcpServer } from "./sites/lookup/mcp-server";
import { lookupSites, reviewPage } from "./sites/lookup/services";

const notifications = (finai) =>
  finai.control.evaluate(async () => Object.keys(await (globalThis.browser ?? chrome).notifications.getAll()));

test("sums, services, a flight search and a page's reviews", async ({ finai }) => {
  for (const [host, site] of Object.entries(lookupSites)) finai.sites.serve(host, (url) => site(url));
  finai.sites.serve("quan.example.com", { "/sen-vang": reviewPage.html });
  const { panel } = finai;
  expect((await panel.ask("1tr860 cộng 10% VAT chia 4 người")).shown).toContain("511.500");
  expect((await panel.ask("$186 plus 15% tip, split 4 ways")).shown).toContain("$53.48");
  expect((await panel.ask("mai Huế có mưa không")).shown).toMatch(/Có[^]*70%[^]*Open-Meteo/);
  expect((await panel.ask("250 euros in dollars")).shown).toContain("$312.50");

  await finai.open(reviewPage.url);
  await until(async () => (await panel.text("main")).includes("Phở Sen Vàng"), "the page's chip");
  expect((await panel.ask("khách chê gì nhiều nhất?")).result.values).toEqual(["service"]);

  expect((await panel.ask("ve mb sg ra hn 27 tet, 2ng lon 1 be")).shown).toContain("1.690.000");
  expect((await finai.tabs()).at(-1)).toMatch(/from\+SGN\+to\+HAN\+on.*2\+adults\+and\+1\+child/);
});

test("a calendar is imported, asked and changed, and an MCP tool is confirmed", async ({ finai }) => {
  const { panel, control } = finai;
  await panel.attach(`${import.meta.dirname}/sites/lookup/calendar.ics`);
  expect((await panel.ask("import this calendar")).result.values).toEqual([6]);
  await panel.press("calendar.ics");
  await until(async () => !(await panel.table("blobs")).some(({ attached }) => attached), "the file's chip to go");
  expect((await panel.ask("am I free on August 20, 2026 at 2:30pm?")).result.values).toEqual(["no"]);
  expect(
    (await panel.ask("delete my dentist appointment on August 20, 2026")).waiting.confirmation.details[0].value,
  ).toBe("Dentist");
  await panel.confirm();
  expect(await panel.table("events")).toHaveLength(5);

  const server = await startMcpServer();
  try {
    await control.evaluate((url) => {
      const input = document.querySelector("#mcp input");
      Object.getOwnPropertyDescriptor(HTMLInputElement.prototype, "value").set.call(input, url);
      input.dispatchEvent(new Event("input", { bubbles: true }));
      setTimeout(() => input.form.requestSubmit(), 50);
    }, server.url);
    await until(async () => (await panel.table("settings")).some(({ key }) => key === "mcp"), "the server");
    expect((await panel.ask("use add_numbers with 2 and 40")).waiting.confirmation.action).toBe("add_numbers");
    expect(server.calls).toEqual([]);
    expect((await panel.confirm()).shown).toContain("Sum: 42");
  } finally {
    server.stop();
  }
});

test("a reminder fires after the browser has restarted", async ({ finai }) => {
  const turn = await finai.panel.ask("nhac t hop 3h chieu t5 tuan sau");
  expect(turn.shown).toContain("15:00");
  const [reminder] = await finai.panel.table("reminders");
  const alarms = () => finai.control.evaluate(() => (globalThis.browser ?? chrome).alarms.getAll());
  await until(async () => (await alarms())[0]?.scheduledTime === reminder.dueAt, "the alarm");

  // Written behind Dexie's back, so only the next start can learn of the earlier time.
  await finai.panel.put("reminders", { ...reminder, dueAt: Date.now() + 5000 });
  await finai.restart();
  await until(async () => (await finai.panel.table("reminders"))[0].firedAt, "the reminder to fire", 40_000);
  // `firedAt` is set once the browser has taken the notification. Headless Firefox has no desktop to keep it on.
  if (finai.browserName === "chromium") expect(await notifications(finai)).toEqual([reminder.id]);
});
