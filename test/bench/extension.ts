// The costs of finAI itself in Chromium, beside an extension that does nothing.
import { mkdtempSync, readFileSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { setTimeout as sleep } from "node:timers/promises";
import { gzipSync } from "node:zlib";
import { launchChromium } from "../../e2e/harness/chromium";
import { FinAI } from "../../e2e/harness/finai";
import { buildIfStale } from "../../scripts/build-if-stale";
import { median, row } from "./measure";

const RUNS = 9;
const ARTICLE = "https://bao.example.vn/bridge.html";
const folder = () => mkdtempSync(`${tmpdir()}/finai-`);

async function medianOf(measure) {
  const times = [];
  for (let run = 0; run < RUNS; run++) times.push(await measure());
  return `${median(times).toFixed(0)} ms`;
}

function emptyExtension() {
  const path = folder();
  const manifest = { manifest_version: 3, name: "empty", version: "1", background: { service_worker: "worker.js" } };
  writeFileSync(`${path}/manifest.json`, JSON.stringify(manifest));
  writeFileSync(`${path}/worker.js`, "chrome.runtime.onMessage.addListener((message, sender, reply) => reply(1))");
  writeFileSync(`${path}/sidepanel.html`, "<textarea></textarea>");
  return path;
}

/** From the start of navigation until the composer is there. */
async function panelReady({ context, origin }) {
  const page = await context.newPage();
  await page.addInitScript(() => {
    globalThis.ready = new Promise((resolve) =>
      new MutationObserver(() => document.querySelector("textarea") && resolve(performance.now())).observe(document, {
        childList: true,
        subtree: true,
      }),
    );
  });
  const ms = await medianOf(async () => {
    await page.goto(`${origin}/sidepanel.html`);
    const ready = await page.evaluate(() => globalThis.ready);
    await sleep(500);
    return ready;
  });
  await page.close();
  return ms;
}

function coldAnswer(driver, page) {
  return medianOf(async () => {
    await driver.killBackground(page);
    await sleep(300);
    return page.evaluate(async () => {
      const start = performance.now();
      await chrome.runtime.sendMessage({ type: "wake" });
      return performance.now() - start;
    });
  });
}

/** Script time in a page that nobody touches for three seconds. */
async function idleScript({ context }, page) {
  const session = await context.newCDPSession(page);
  await session.send("Performance.enable");
  const spent = async () =>
    (await session.send("Performance.getMetrics")).metrics.find(({ name }) => name === "ScriptDuration").value;
  await sleep(1_000);
  const before = await spent();
  await sleep(3_000);
  return `${((await spent()) - before).toFixed(3) * 1000} ms`;
}

function panelScriptBytes() {
  const build = buildIfStale("chrome");
  const scripts = readFileSync(`${build}/sidepanel.html`, "utf8").match(/\/chunks\/[^"]+\.js/g);
  return scripts.reduce((sum, path) => sum + gzipSync(readFileSync(build + path)).length, 0);
}

async function fillHistory({ control }, turn) {
  const fill = (turn) =>
    new Promise((resolve) => {
      indexedDB.open("finai").onsuccess = ({ target: { result } }) => {
        const transaction = result.transaction(["turns", "conversations"], "readwrite");
        for (let at = 0; at < 5_000; at++) {
          // A thousand of them are in the conversation that is open.
          const conversationId = at < 1_000 ? turn.conversationId : `old ${Math.floor(at / 10)}`;
          transaction.objectStore("turns").put({ ...turn, id: `turn ${at}`, conversationId, createdAt: at });
          transaction
            .objectStore("conversations")
            .put({ id: conversationId, title: "tóm tắt", updatedAt: at, words: ["tom", "tat"] });
        }
        transaction.oncomplete = () => resolve();
      };
    });
  await control.evaluate(fill, turn);
}

const finai = await FinAI.launch("chromium");
finai.sites.serve("bao.example.vn", `${import.meta.dirname}/../../e2e/sites/news`);

const empty = await launchChromium({ ...finai.options, profile: folder(), extension: emptyExtension() });
const plainPage = await empty.newPage();
await plainPage.goto(ARTICLE);
const baseline = {
  idle: await idleScript(empty, plainPage),
  ready: await panelReady(empty),
  cold: await coldAnswer(empty, await empty.openOwnPage("/sidepanel.html")),
};
await empty.close();

const article = await finai.open(ARTICLE);
const turn = await finai.panel.ask("tóm tắt trang này");
const firstSummary = () =>
  medianOf(async () => {
    await finai.killBackground();
    await sleep(300);
    await finai.panel.type("tóm tắt trang này");
    const start = Date.now();
    const { createdAt, ms } = await finai.panel.after(() => finai.panel.page.keyboard.press("Enter"));
    return createdAt + ms - start;
  });
const cold = {
  summary: await firstSummary(),
  warm: await medianOf(async () => (await finai.panel.ask("tóm tắt trang này")).ms),
};
row(
  "Script in an idle page beside the panel, in 3 s",
  await idleScript(finai.driver, article),
  `${baseline.idle} (an empty extension)`,
);
row("The panel's first script, gzipped", `${(panelScriptBytes() / 1000).toFixed(0)} kB`, "250 kB (the budget)");
await finai.panel.newConversation();
const fresh = { ready: await panelReady(finai.driver), cold: await coldAnswer(finai.driver, finai.control) };
row("Panel ready to type in", fresh.ready, `${baseline.ready} (a bare text box)`);
row("A cold background answers a message", fresh.cold, `${baseline.cold} (an empty extension)`);
row("A cold background's first summary, from Enter", cold.summary, `${cold.warm} (warm)`);
await article.bringToFront();
await fillHistory(finai, { ...turn, conversationId: (await finai.panel.ask("tóm tắt trang này")).conversationId });
row("Panel ready, with 5,000 turns", await panelReady(finai.driver), `${fresh.ready} (no history)`);
row("A cold background, with 5,000 turns", await coldAnswer(finai.driver, finai.control), `${fresh.cold} (no history)`);
await finai.close();
