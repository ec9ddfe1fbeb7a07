import { describe, expect, test, vi } from "vitest";
import { agendaSettings } from "@/core/agenda/event";
import { MODEL } from "@/core/model/settings";
import { importData } from "@/core/store/import";
import { PREFERENCES } from "@/core/store/preferences";
import { mcpSettings } from "@/core/store/services";
import { changeSetting, readSecret, readSetting, writeSecret } from "@/core/store/settings";
import { Store } from "@/core/store/store";
import { searchSettings } from "@/core/web/search-settings";
import saved from "./format-1.json";

// The importer is written for a browser.
vi.hoisted(() => vi.stubGlobal("self", globalThis));
vi.stubGlobal(
  "FileReader",
  class {
    readAsArrayBuffer = (blob) => void blob.arrayBuffer().then((result) => this.onload({ target: { result } }));
  },
);

/** The backup of format 1, after `change` has had its tables. */
function backup(store, change = () => {}) {
  const copy = structuredClone(saved);
  copy.data.databaseName = store.name;
  change(Object.fromEntries(copy.data.data.map(({ tableName, rows }) => [tableName, rows])), copy.data);
  return new Blob([JSON.stringify(copy)]);
}
const newStore = () => new Store(crypto.randomUUID());
const contents = (store) => Promise.all(store.tables.map((table) => table.toArray()));
const rename = (row, from, to) => ((row[to] = row[from]), delete row[from]);

test("a backup of format 1 comes in whole, and a second time changes nothing", async () => {
  const store = newStore();
  expect(await importData(store, backup(store))).toEqual([]);
  for (const { tableName, rows } of saved.data.data) expect(await store.table(tableName).count()).toBe(rows.length);
  const first = await contents(store);
  await importData(store, backup(store));
  expect(await contents(store)).toEqual(first);
});

describe("a damaged backup is refused whole, with its cause", () => {
  test.each([
    [({ reminders }) => rename(reminders[0], "dueAt", "due"), /reminders, entry 1 .*“due”/],
    [({ reminders }) => (reminders[0].zone = "Mars/Olympus"), /“zone”/],
    [({ turns }) => rename(turns[1].input, "query", "qery"), /requests, entry 2 .*“input.query”/],
    [({ turns }) => (turns[0].result.blocks[0].kind = "txet"), /“result.blocks.0.kind”/],
    [({ turns }) => turns.push(turns[0]), /“id”/],
    [({ conversations }) => delete conversations[0].id, /conversations, entry 1/],
    [({ events }) => (events[0].start = "soon"), /calendar events.*“start”/],
    [({ blobs }) => (blobs[0].blob.data = "not base64!"), /files.*“blob”/],
    [({ tools }) => delete tools[0].name, /table tools/],
    [({ routines }) => (routines[0].level = "Act-9"), /routines/],
    [({ log }) => (log.at(-1).at = "noon"), /logged actions/],
    [({ settings }) => rename(settings[1].value, "theme", "them"), /“preferences.them”/],
    [({ settings }) => (settings[0].value.phone = 9), /“details.phone”/],
    [(_, { data }) => data.pop(), /logged actions are missing/],
    [(_, { data }) => (data[0].tableName = "conversatons"), /damaged/],
    [(_, data) => (data.databaseVersion = 99), /newer/],
  ])("%s", async (damage, cause) => {
    const store = newStore();
    await changeSetting(store, PREFERENCES, { neverRead: ["clinic.example.org"] });
    const before = await contents(store);
    const { text } = await importData(store, backup(store, damage)).catch((error) => error);
    expect(text).toEqual({ en: expect.stringMatching(cause), vi: expect.stringContaining("Chưa có gì thay đổi") });
    expect(await contents(store)).toEqual(before);
  });
});

test("what is here stands, lists are joined, and a routine of the same name comes in beside it", async () => {
  const store = newStore();
  await importData(store, backup(store));
  await changeSetting(store, PREFERENCES, { theme: "light", neverRead: ["bao.example.vn"] });
  await store.table("reminders").toCollection().modify({ text: "edited" });
  await store.table("routines").toCollection().modify({ steps: [] });
  await importData(store, backup(store));
  expect(await readSetting(store, PREFERENCES)).toMatchObject({
    theme: "light",
    neverRead: ["bao.example.vn", "bank.example.com"],
  });
  expect(await store.table("reminders").toArray()).toMatchObject([{ text: "edited" }]);
  expect((await store.table("routines").toArray()).map(({ name, steps }) => [name, steps.length])).toEqual([
    ["đặt cho Hoa", 0],
    ["đặt cho Hoa 2", 2],
  ]);
  expect(JSON.stringify(await store.turns.toArray())).not.toContain("bao.example.vn");
});

test("a waiting turn comes in as interrupted, and secrets come in masked", async () => {
  const store = newStore();
  const file = backup(store, ({ turns: [turn], reminders }) => {
    const confirmation = { title: "Send?", action: "Send", details: [] };
    Object.assign(turn, { state: "waiting", waiting: { for: "approval", approvalId: "a", confirmation, cursor: {} } });
    delete turn.$types.waiting;
    reminders[0].text = "trả thẻ 4111 1111 1111 1111";
  });
  await importData(store, file);
  expect(await store.turns.where({ state: "interrupted" }).count()).toBe(1);
  expect(await store.table("reminders").toArray()).toMatchObject([{ text: "trả thẻ ••••111" }]);
});

test("no destination is switched on until it is accepted", async () => {
  const store = newStore();
  await changeSetting(store, MODEL, { use: "endpoint", endpointUrl: "http://localhost:11434/v1" });
  await writeSecret(store, "endpoint", "key");
  const theirs = [
    { key: "model", value: { use: "endpoint", endpointUrl: "https://llm.example.com/v1", endpointModel: "m" } },
    { key: "search", value: { searxng: "https://search.example.com/", market: "auto", showTabs: true } },
    { key: "mcp", value: { servers: [{ url: "https://mcp.example.com/", name: "books", tools: [] }] } },
    { key: "agenda", value: { subscriptions: [{ url: "https://cal.example.com/a.ics", fetchedAt: 0 }] } },
  ];
  const now = () => Promise.all([MODEL, searchSettings, mcpSettings, agendaSettings].map((s) => readSetting(store, s)));
  const before = await now();
  const destinations = await importData(
    store,
    backup(store, ({ settings }) => settings.push(...theirs)),
  );
  expect([await now(), await readSecret(store, "endpoint")]).toEqual([before, "key"]);
  for (const { accept } of destinations) await accept();
  expect([await now(), await readSecret(store, "endpoint")]).toEqual([theirs.map(({ value }) => value), undefined]);
});

test("a damaged setting costs only the field or the entry that is damaged", async () => {
  const store = newStore();
  await store.settings.put({ key: "preferences", value: { language: "vi", theme: 3, neverRead: ["a.example", null] } });
  expect(await readSetting(store, PREFERENCES)).toEqual({ language: "vi", theme: "system", neverRead: ["a.example"] });
});
