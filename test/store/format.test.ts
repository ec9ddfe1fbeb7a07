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
