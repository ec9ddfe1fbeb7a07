// npm run bench -- read [FOLDER]: reading in the built extension, in Chromium. FOLDER holds saved pages, as .html or
// .html.gz; without it the pages are generated.
import { mkdtempSync, readdirSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { resolve } from "node:path";
import { buildSync } from "esbuild";
import { extractText } from "unpdf";
import { FinAI } from "../../e2e/harness/finai";
import { longPdf } from "../../e2e/sites/reading/files";
import { longPage } from "../../e2e/sites/reading/pages";
import { median, percentile, row } from "./measure";

const RUNS = 5;
const QUESTION = "who keeps the spare key?";
const ms = (value) => `${value.toFixed(0)} ms`;

const IN_PAGE = buildSync({
  stdin: {
    contents: `import { Readability } from "@mozilla/readability";
      import { capture } from "@/core/page/reading/capture";
      globalThis.readers = [() => capture(document, false), () => new Readability(document.cloneNode(true)).parse()];`,
    resolveDir: ".",
  },
  bundle: true,
  write: false,
}).outputFiles[0].text;

/** The capture's time and Readability's, in turns, on the live page. */
async function readerTimes(page) {
  await page.evaluate(IN_PAGE);
  const runs = await page.evaluate(
    (length) =>
      Array.from({ length }, () =>
        globalThis.readers.map((read) => {
          const start = performance.now();
          read();
          return performance.now() - start;
        }),
      ),
    RUNS,
  );
  return [0, 1].map((at) => median(runs.map((run) => run[at])));
}

/** From Enter until the turn last changed on screen. */
async function timed({ panel }, request) {
  await panel.type(request);
  await panel.page.evaluate(() => {
    const times = (globalThis.times = {});
    addEventListener("keydown", () => (times.enter = performance.now()), { once: true, capture: true });
    globalThis.watcher?.disconnect();
    globalThis.watcher = new MutationObserver(() => (times.drawn = performance.now()));
    globalThis.watcher.observe(document.body, { subtree: true, childList: true });
  });
  const { result } = await panel.after(() => panel.page.keyboard.press("Enter"));
  const time = await panel.page.evaluate(() => globalThis.times.drawn - globalThis.times.enter);
  await panel.newConversation();
  return { time, result };
}

async function onPages(finai, folder) {
  const names = folder
    ? readdirSync(folder).filter((name) => /\.html(\.gz)?$/.test(name))
    : ["30", "60", "90", "120", "150"];
  finai.sites.serve(
    "news.example.com",
    folder ? resolve(folder) : ({ pathname }) => longPage(Number(pathname.slice(1))),
  );
  const [summaries, floors, captures, baselines] = [[], [], [], []];
  for (const name of names) {
    const page = await finai.open(`https://news.example.com/${name}`);
    await page.waitForLoadState("load", { timeout: 5_000 }).catch(() => undefined);
    const { time, result } = await timed(finai, "summarise this page");
    if (result.citations?.length) summaries.push(time);
    else console.error(`No cited summary of ${name}: ${result.blocks[0]?.text}`);
    floors.push((await timed(finai, "2 + 2")).time);
    const [ours, theirs] = await readerTimes(page);
    captures.push(ours);
    baselines.push(theirs);
    await page.close();
  }
  const pages = `${names.length} ${folder ? "saved" : "generated"} pages`;
  const ratio = median(captures.map((time, at) => time / baselines[at]));
  row(
    `Enter to a cited summary, median of ${pages}`,
    `${ms(median(summaries))} (p95 ${ms(percentile(summaries, 95))}; ${summaries.length} cited)`,
    `${ms(median(floors))} (finAI answering "2 + 2" beside the same page)`,
  );
  row(
    `Capture, median of ${pages}`,
    `${ms(median(captures))} (${ratio.toFixed(2)}×)`,
    `${ms(median(baselines))} (Readability on a clone)`,
  );
}

async function onPdf(finai) {
  const folder = mkdtempSync(`${tmpdir()}/finai-`);
  writeFileSync(`${folder}/log.pdf`, longPdf(300));
  const [ours, theirs] = [[], []];
  for (let run = 0; run < 3; run++) {
    await finai.panel.attach(`${folder}/log.pdf`);
    const { time, result } = await timed(finai, QUESTION);
    if (result.citations?.[0]?.locator !== "p. 300") throw new Error("The fact on the last page was not found");
    ours.push(time);
    const bytes = longPdf(300);
    const start = performance.now();
    await extractText(bytes);
    theirs.push(performance.now() - start);
  }
  rmSync(folder, { recursive: true });
  row(
    "A fact on page 300 of a PDF, found and cited",
    ms(median(ours)),
    `${ms(median(theirs))} (PDF.js in Node, the text only)`,
  );
}

async function onTenTimes(finai) {
  finai.sites.serve("log.example.com", ({ pathname }) => longPage(Number(pathname.slice(1)) || 0));
  const times = { "summarise this page": [], [QUESTION]: [] };
  for (const sentences of [3_000, 30_000]) {
    const page = await finai.open(`https://log.example.com/${sentences}`);
    for (const [request, medians] of Object.entries(times)) {
      const runs = [];
      for (let run = 0; run < 3; run++) runs.push((await timed(finai, request)).time);
      medians.push(median(runs));
    }
    await page.close();
  }
  for (const [request, [small, large]] of Object.entries(times))
    row(
      `"${request}" on 30,000 sentences`,
      `${ms(large)} (${(large / small).toFixed(1)}×)`,
      `${ms(small)} (finAI on 3,000)`,
    );
}

const finai = await FinAI.launch("chromium");
try {
  await onPages(finai, process.argv[2]);
  await onPdf(finai);
  await onTenTimes(finai);
} finally {
  await finai.close();
}
