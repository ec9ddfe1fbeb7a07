import "@/core/no-eval";
import { browser } from "wxt/browser";
import { defineContentScript } from "wxt/utils/define-content-script";
import { servePage } from "@/core/page/calls";

// Injected on demand, never by the manifest. It only answers: it sends no message and watches nothing.
export default defineContentScript({
  registration: "runtime",
  matches: [],
  noScriptStartedPostMessage: true,
  main() {
    const world = globalThis as { finaiIsServing?: () => boolean };
    // A copy left by an older version of the extension has lost its runtime, and is replaced.
    if (world.finaiIsServing?.()) return;
    const { runtime } = browser;
    world.finaiIsServing = () => Boolean(runtime?.id);
    runtime.onMessage.addListener((message, _sender, reply) => {
      void servePage(document, message).then(reply);
      return true;
    });
  },
});
