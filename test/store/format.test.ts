import Dexie from "dexie";
import { expect, test } from "vitest";
import { Store } from "@/core/store/store";
import saved from "./format-1.json";

// The file is a backup made by the extension at format 1. It is never edited or made again.
const { databaseVersion, tables, data } = saved.data;
const NOT_IN_BACKUPS = { approvals: "id, turnId", secrets: "name", cache: "key, expiresAt" };
const asStored = ({ $types, ...row }) =>
  $types?.blob ? { ...row, blob: new Blob([Buffer.from(row.blob.data, "base64")]) } : row;

test("a database of format 1 opens with every record", async () => {
  const old = new Dexie("format-1");
  const schemas = Object.fromEntries(tables.map(({ name, schema }) => [name, schema]));
  old.version(databaseVersion).stores({ ...schemas, ...NOT_IN_BACKUPS });
  for (const { tableName, rows } of data) await old.table(tableName).bulkAdd(rows.map(asStored));
  await old.table("secrets").add({ name: "endpoint", value: "sk-test" });
  old.close();

  const store = new Store("format-1");
  for (const { tableName, rows } of data) {
    expect(rows.length, tableName).toBeGreaterThan(0);
    expect(await store.table(tableName).toArray(), tableName).toMatchObject(rows.map(asStored));
  }
  expect(await (await store.blobs.toArray())[0].blob.text()).toContain("Hà Nội,120");
  expect(await store.secrets.get("endpoint")).toMatchObject({ value: "sk-test" });
  expect(await store.conversations.where("words").equals("laptop").count()).toBe(1);
});

test("the secrets and never-read sites that format 1 kept in clear are gone once it is opened", async () => {
  const old = new Dexie("format-1-in-clear");
  old.version(1).stores({ ...Object.fromEntries(tables.map(({ name, schema }) => [name, schema])), ...NOT_IN_BACKUPS });
  const [turn] = structuredClone(data.find(({ tableName }) => tableName === "turns").rows.map(asStored));
  turn.input.query.text_raw = "save_payee stk=••••731";
  turn.input.tabs.push({ id: 9, url: "https://my.clinic.example.org/77", title: "Oncology visit" });
  const waiting = {
    for: "answer",
    question: { text: "Name?", choices: [] },
    cursor: { args: { stk: "220155887731" } },
  };
  await old.table("turns").add({ ...turn, state: "waiting", masked: true, waiting });
  await old
    .table("conversations")
    .add({ id: turn.conversationId, title: "", updatedAt: 1, words: ["oncology", "stk"] });
  await old.table("reminders").add({ id: "r", text: "mật khẩu két là Ket#2031x", dueAt: 1 });
  await old.table("events").add({ id: "e", title: "Nộp hộ chiếu K0458812" });
  await old.table("log").add({ at: 1, site: "my.clinic.example.org", text: "save_payee · 220155887731 · 150000000" });
  await old.table("settings").add({ key: "preferences", value: { neverRead: ["clinic.example.org"] } });
  old.close();

  const store = new Store("format-1-in-clear");
  const rows = await Promise.all(
    ["turns", "conversations", "reminders", "events", "log"].map((name) => store.table(name).toArray()),
  );
  expect(JSON.stringify(rows)).not.toMatch(/220155887731|Ket#|0458812|clinic|oncology/i);
  expect(rows).toMatchObject([
    [{ state: "waiting", waiting: { cursor: { args: { stk: "••••731" } } } }],
    [{ words: ["stk"] }],
    [{ text: "mật khẩu két là ••••", dueAt: 1 }],
    [{ title: "Nộp hộ chiếu ••••812" }],
    [{ text: "save_payee · ••••731 · 150000000" }],
  ]);
});
