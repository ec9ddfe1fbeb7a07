import { ggufOf, llamaServerPath, serveModel } from "../../test/models/real-model";
import { expect, test, until } from "../harness";
import { downloadInBrowser } from "./use-model";

const written = (turn) =>
  turn?.result?.blocks
    .find(({ byModel }) => byModel)
    ?.claims.map(({ text }) => text)
    .join(" ") ?? "";

async function useIt(finai) {
  const { panel, sites } = finai;
  sites.serve("news.example.com", `${import.meta.dirname}/../sites/news`);
  await finai.open("https://news.example.com/reef.html");

  // The first try may time out while the model reads its instructions, which it then keeps.
  const unclear = await until(
    async () => {
      await panel.newConversation();
      const { spec } = await panel.ask("làm gì đó với cái này đi");
      return spec._from_slm && spec;
    },
    "the model's opinion",
    120_000,
  );
  expect(unclear.policy.missing_slots).toContain("task");

  await panel.newConversation();
  await panel.send("summarise this page");
  const streaming = async () => {
    const turn = await panel.lastTurn();
    return turn?.state === "running" && written(turn).length > 10 && turn;
  };
  const partial = await until(streaming, "the model's first words", 240_000);
  expect(partial.shown).toContain("4,200");
  const stopped = await panel.after(() => panel.press("Stop"));
  expect(stopped.result.status).toBe("cancelled");
  expect(written(stopped).length).toBeGreaterThanOrEqual(written(partial).length);

  const whole = await panel.ask("how many corals were planted?", 300_000);
  expect(written(whole)).toMatch(/coral|4,200/);
  expect(whole.model).toContain("SmolLM2");
}

test("a real model in the browser gives an opinion, streams a summary, stops, and answers", async ({ finai }) => {
  await downloadInBrowser(finai, await ggufOf());
  await useIt(finai);
});

test("so does a real model behind llama-server", async ({ finai }) => {
  test.skip(!llamaServerPath(), "llama-server is not on PATH");
  const server = await serveModel();
  await finai.panel.put("settings", { key: "model", value: server.settings });
  await useIt(finai).finally(server.stop);
});
