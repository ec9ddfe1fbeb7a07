import { execFileSync } from "node:child_process";
import { copyFileSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { FinAI } from "../../e2e/harness/finai";

// finAI runs in the built extension, timed by the turn's own clock. The baselines run in a tab of the same browser.

const REGIONS = ["North", "South", "East", "West", "Central"];
const folder = mkdtempSync(join(tmpdir(), "finai-bench-"));
const median = (times) => times.toSorted((a, b) => a - b)[times.length >> 1];
const ms = (time) => `${Math.round(time)} ms`;

function writeSales(rows) {
  let seed = 1;
  const pick = (count) => (seed = (seed * 48271) % 2147483647) % count;
  const line = (_, at) =>
    [
      at + 1,
      new Date(Date.UTC(2025, 0, 1 + pick(700))).toISOString().slice(0, 10),
      REGIONS[pick(5)],
      `Product ${pick(200)}`,
      `C${pick(3000)}`,
      1 + pick(20),
      (pick(250_000) / 100).toFixed(2),
    ].join();
  const path = join(folder, `sales-${rows}.csv`);
  writeFileSync(
    path,
    `order_id,date,region,product,customer_id,units,sales_value\n${Array.from({ length: rows }, line).join("\n")}\n`,
  );
  return path;
}

/** Resident megabytes of the renderers of this browser's extension. Linux only. */
function extensionMemory(finai) {
  const lines = execFileSync("ps", ["-eww", "-o", "rss=,args="], { encoding: "utf8", maxBuffer: 1e8 }).split("\n");
  const own = lines.filter((line) => line.includes(finai.options.profile) && line.includes("--extension-process"));
  return own.reduce((sum, line) => sum + parseInt(line), 0) / 1000;
}

/** Runs in the panel: notes the longest pause between timers, and whether a progress bar was drawn. */
function watchPanel() {
  const seen = (globalThis.seen = { pause: 0, bar: false });
  let last = performance.now();
  setInterval(() => {
    seen.pause = Math.max(seen.pause, performance.now() - last);
    seen.bar ||= document.querySelector("progress, [role=progressbar]") !== null;
    last = performance.now();
  }, 20);
}

async function measure(finai, path) {
  const { panel } = finai;
  await panel.attach(path);
  const before = extensionMemory(finai);
  let peak = before;
  const sampler = setInterval(() => (peak = Math.max(peak, extensionMemory(finai))), 250);
  await panel.page.evaluate(watchPanel);
  const load = (await panel.ask("how many rows")).ms;
  clearInterval(sampler);
  const memory = Math.max(peak, extensionMemory(finai)) - before;
  const seen = await panel.page.evaluate(() => globalThis.seen);
  const groupings = [];
  for (let run = 0; run < 5; run++) groupings.push((await panel.ask("total sales value by region")).ms);
  await panel.newConversation();
  return { load, memory, group: median(groupings), ...seen };
}

async function baselines() {
  const text = await (await fetch("/sales-1000000.csv")).text();
  const started = performance.now();
  const { data } = globalThis.Papa.parse(text, { skipEmptyLines: true });
  const parse = performance.now() - started;
  const database = new (
    await globalThis.initSqlJs({
      locateFile() {
        return "/sql.wasm";
      },
    })
  ).Database();
  database.run("create table sales (id integer, date, region, product, customer, units integer, value real); begin");
  const insert = database.prepare("insert into sales values (?, ?, ?, ?, ?, ?, ?)");
  for (const row of data.slice(1)) insert.run(row);
  database.run("commit");
  const groupings = [0, 1, 2].map(() => {
    const start = performance.now();
    database.exec("select region, sum(value) from sales group by region");
    return performance.now() - start;
  });
  return { parse, groupings };
}

const [tiny, small, large] = [100, 100_000, 1_000_000].map(writeSales);
const finai = await FinAI.launch("chromium");
try {
  await measure(finai, tiny);
  const tenth = await measure(finai, small);
  const whole = await measure(finai, large);
  writeFileSync(join(folder, "index.html"), "<title>Baselines</title>");
  copyFileSync("node_modules/sql.js/dist/sql-wasm.wasm", join(folder, "sql.wasm"));
  finai.sites.serve("bench.example.com", folder);
  const page = await finai.open("https://bench.example.com/index.html");
  for (const path of ["papaparse/papaparse.min.js", "sql.js/dist/sql-wasm.js"])
    await page.addScriptTag({ path: `node_modules/${path}` });
  const base = await page.evaluate(baselines);
  const size = readFileSync(large).length / 1e6;
  console.log(`| Load and type a million-row CSV | ${ms(whole.load)} | ${ms(base.parse)} (papaparse, untyped) |`);
  console.log(
    `| Peak memory added by that load | ${Math.round(whole.memory)} MB | ${Math.round(size)} MB (the file) |`,
  );
  console.log(
    `| Longest pause of the panel meanwhile | ${ms(whole.pause)}, progress bar ${whole.bar ? "shown" : "not shown"} | |`,
  );
  console.log(
    `| Group-by on it, the whole turn | ${ms(whole.group)} | ${ms(median(base.groupings))} (sql.js, the query alone) |`,
  );
  console.log(
    `| Ten times the rows: load, group-by | ${(whole.load / tenth.load).toFixed(1)}×, ${(whole.group / tenth.group).toFixed(1)}× | 10× |`,
  );
} finally {
  await finai.close();
  rmSync(folder, { recursive: true });
}
