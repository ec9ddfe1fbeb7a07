import { buildInput } from "@/core/input/build";
import { tables } from "@/core/skills/tables";
import { tableJobs } from "@/core/skills/tables/jobs";
import { Store } from "@/core/store/store";
import { understand } from "@/core/understand/understand";

/** A conversation with the real skill, jobs and store. `files` maps names to contents; `tabs` stands for the browser. */
export async function conversation(files, { model, tabs, page } = {}) {
  const store = new Store(crypto.randomUUID());
  const attachments = [];
  for (const [name, content] of Object.entries(files)) {
    const blob = new Blob([content]);
    attachments.push({
      id: await store.blobs.add({ id: crypto.randomUUID(), conversationId: "c", name, blob }),
      name,
      type: "",
      size: blob.size,
    });
  }
  const signal = new AbortController().signal;
  const compute = { run: (name, args) => tableJobs[name](structuredClone(args), { store, signal, report() {} }) };
  const context = { store, compute, signal, model, tabs, progress: { step() {}, fraction() {} } };
  let request, outcome, previous;
  async function run(resume) {
    outcome = await tables.run({ ...request, resume }, context);
    const { result } = outcome;
    if (result) previous = { skill: "tables", memory: result.memory };
    const table = result?.blocks.find(({ kind }) => kind === "table");
    return {
      ...outcome,
      ...result,
      table,
      rows: table?.rows ?? (result?.values && [result.values]),
      fit: tables.serves(request),
    };
  }
  return {
    store,
    async ask(text, { fresh } = {}) {
      const input = buildInput({
        text,
        timestamp: "2026-07-15T03:00:00Z",
        time_zone: "+07:00",
        attachments,
        page_context: page,
      });
      request = {
        input,
        spec: (await understand(input)).task_spec,
        tabId: page && 1,
        previous: fresh ? undefined : previous,
      };
      return run();
    },
    reply: (answer) => run({ kind: "answer", answer, cursor: outcome.cursor }),
    revise: (revision) => run({ kind: "revision", revision, cursor: outcome.result.memory }),
  };
}
