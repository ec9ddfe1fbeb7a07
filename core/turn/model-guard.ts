import type { JobArgs, JobValue } from "@/core/compute/jobs";
import { inBoth } from "@/core/i18n/user-error";
import { Withheld, type Model } from "@/core/model/port";
import { isPersonalRecord } from "@/core/policy/records";
import { privateValuesIn, redact, type Known } from "@/core/policy/redact";
import { isPersonalPage } from "@/core/policy/sites";
import { secretsOf } from "@/core/store/masking";
import type { TaskSpecV1 } from "@/core/understand/spec";
import { messages } from "./messages";
import type { Compute, Tabs } from "./ports";
import type { Turn } from "./turn";

/** A larger file is looked at only if a skill reads it as a document: of a table, the model sees no cell. */
const MOST_BYTES_UNASKED = 20_000_000;

function seemsPersonal({ input, tabId }: Turn, spec: TaskSpecV1): boolean {
  const { page_context, tabs } = input;
  const read = spec.scope === "multi_page" ? tabs : tabs.filter(({ id, chosen }) => chosen || id === tabId);
  const urls = [page_context?.url ?? "", ...read.map(({ url }) => url)];
  return spec.policy.pii_risk === "likely" || urls.some(isPersonalPage);
}

/**
 * Stands before a model on another computer. A prompt holds only scraps of its sources, a row without its header, so
 * the guard reads the whole of every page and file that the turn has touched before it lets a prompt go.
 */
export class ModelGuard {
  /** A prompt was kept back, and the user has yet to be asked. */
  hasWithheld = false;
  /** By an address, or by the request. */
  private isPersonal: boolean;
  /** By its content. */
  private isRecord = false;
  private known: Known[];
  /** The sources that have not been looked at since a skill last touched them. */
  private readonly unread = new Map<string, () => Promise<string[]>>();
  private reading: Promise<void> = Promise.resolve();

  constructor(
    private readonly turn: Turn,
    spec: TaskSpecV1,
    private readonly ports: { tabs: Tabs; compute: Compute; signal: AbortSignal },
  ) {
    const { input, tabId } = turn;
    this.isPersonal = seemsPersonal(turn, spec);
    this.known = secretsOf(turn);
    for (const text of [input.query.text_raw, input.page_context?.selection ?? ""]) this.learn(text);
    if (input.page_context && tabId !== undefined) this.notePage(tabId);
    for (const { id, name } of input.attachments.filter(({ size }) => size <= MOST_BYTES_UNASKED))
      this.noteFile(id, () => ports.compute.run("readDocument", { id, name }, { signal: ports.signal }));
  }

  /** The ports for the skills, which tell the guard what they read. */
  watched(): { tabs: Tabs; compute: Compute } {
    const { tabs, compute } = this.ports;
    return {
      tabs: {
        ...tabs,
        call: (tabId, name, args, frameId) => (this.notePage(tabId, frameId), tabs.call(tabId, name, args, frameId)),
      },
      compute: {
        run: (name, args, options) => {
          const value = compute.run(name, args, options);
          if (name === "readDocument")
            this.noteFile((args as JobArgs<"readDocument">).id, () => value as Promise<JobValue<"readDocument">>);
          return value;
        },
      },
    };
  }

  before(model: Model): Model {
    return {
      info: model.info,
      complete: async (prompt, options) => {
        await (this.reading = this.reading.then(() => this.readSources()));
        // A table's column names come as JSON, and read as a header.
        this.isRecord ||= isPersonalRecord(prompt.user.replaceAll('"', "|"));
        if (!this.turn.remoteConsent && (this.isPersonal || this.isRecord)) {
          // A dialog for every summary of a mail would teach the user to press Send.
          this.hasWithheld ||= this.isRecord || !options?.restates;
          throw new Withheld(inBoth(messages, (say) => say.withheld));
        }
        return model.complete({ ...prompt, user: redact(prompt.user, this.known) }, options);
      },
    };
  }

  private notePage(tabId: number, frameId = 0): void {
    const { tabs } = this.ports;
    this.unread.set(`${tabId} ${frameId}`, async () => {
      const { title, url, paragraphs } = await tabs.call(tabId, "capture", { whole: true }, frameId);
      this.isPersonal ||= isPersonalPage(url);
      const tables = await tabs.call(tabId, "tables", {}, frameId).catch(() => undefined);
      const rows = tables?.grids.flatMap(({ rows }) => rows.map((row) => row.join("\t"))) ?? [];
      return [[title, ...paragraphs].join("\n"), rows.join("\n")];
    });
  }

  private noteFile(id: string, read: () => Promise<JobValue<"readDocument">>): void {
    this.unread.set(id, async () => {
      const { paragraphs, layout = "" } = await read();
      return [paragraphs.map(({ text }) => text).join("\n"), layout];
    });
  }

  private async readSources(): Promise<void> {
    const sources = [...this.unread.values()];
    this.unread.clear();
    // What cannot be read has given the skill no text either.
    for (const texts of await Promise.all(sources.map((read) => read().catch(() => []))))
      for (const text of texts) this.learn(text);
  }

  private learn(text: string): void {
    this.isRecord ||= isPersonalRecord(text);
    this.known = this.known.concat(privateValuesIn(text));
  }
}
