import { hostWorkers } from "@/core/compute/host";

hostWorkers({
  compute: () => new Worker(new URL("./compute-worker.ts", import.meta.url), { type: "module" }),
  model: () => new Worker(new URL("./model-worker.ts", import.meta.url), { type: "module" }),
});
