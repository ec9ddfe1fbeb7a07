// npm run bench -- model [cpu | endpoint | webgpu]: the slow path and Stop, in the built extension.
// `webgpu` needs a GPU and a network, and downloads the model that the extension would offer.
import { GPU_MODELS } from "@/core/model/catalog";
import { buildInput } from "@/core/input/build";
import { askModel } from "@/core/understand/ask-model";
import { runRules } from "@/core/understand/rules";
import { FAST_PATH } from "@/core/understand/understand";
import { FinAI } from "../../e2e/harness/finai";
import { until } from "../../e2e/harness/until";
import { download, downloadInBrowser } from "../../e2e/models/use-model";
import { startModel } from "../models/endpoint-model";
import { ggufOf, SMALLEST } from "../models/real-model";
import { percentile, row } from "./measure";

const [backend = "cpu"] = process.argv.slice(2);
const UNCLEAR = [
  "làm gì đó với cái này đi",
  "xử lý giùm cái đó",
  "do something with this",
  "handle it",
  "lo vụ kia nha",
]
  .flatMap((text) => ["", " nhé", " please", " !"].map((ending) => text + ending))
  .filter((text) => runRules(buildInput({ text })).confidence < FAST_PATH);

const finai = await FinAI.launch(
  "chromium",
  backend === "webgpu" ? { proxyPort: undefined, args: ["--enable-unsafe-webgpu"] } : {},
);
const { panel } = finai;
async function askAll() {
  const turns = [];
  for (const text of [UNCLEAR[0], ...UNCLEAR]) {
    turns.push(await panel.ask(text));
    await panel.newConversation();
  }
  return turns.slice(1);
}
const spread = (turns) =>
  [50, 95]
    .map(
      (share) =>
        `${percentile(
          turns.map(({ ms }) => ms),
          share,
        ).toFixed(0)} ms`,
    )
    .join(", ");
const byRules = await askAll();

const served = backend === "endpoint" && (await startModel(SMALLEST));
if (served) await panel.put("settings", { key: "model", value: served.settings });
else await (backend === "cpu" ? downloadInBrowser(finai, await ggufOf()) : download(finai, GPU_MODELS[1]));
await askAll();
const byModel = await askAll();
const answered = `${byModel.filter(({ spec }) => spec._from_slm).length} of ${byModel.length} in time`;
row(`Slow path, ${backend}: p50, p95`, `${spread(byModel)} (${answered})`, `${spread(byRules)} (rules alone)`);

await panel.send("write a long story about a lighthouse");
await until(async () => (await panel.lastTurn())?.shown.length > 60, "the model's first words", 120_000);
const pressed = performance.now();
await panel.after(() => panel.press("Stop"));
row(`Stop, ${backend}`, `${(performance.now() - pressed).toFixed(0)} ms`, "1,000 ms (the requirement)");

if (served) {
  const replies = [];
  for (const input of UNCLEAR.map((text) => buildInput({ text })))
    replies.push(await askModel(served.model, input, runRules(input)));
  const most = (key) => Math.max(...replies.map((reply) => reply?.[key] ?? 0));
  row("Slow path: most tokens in, out", `${most("tokensIn")}, ${most("tokensOut")}`, "300 in (the requirement)");
  served.stop();
}
await finai.close();
