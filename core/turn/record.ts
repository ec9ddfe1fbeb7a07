import { maskSecrets } from "@/core/policy/redact";
import { applyOverrides } from "@/core/policy/overrides";
import { indexTurn } from "@/core/store/history";
import type { Store } from "@/core/store/store";
import type { Progress } from "./ports";
import type { Turn } from "./turn";

/** Progress is written at most this often: a model's reply changes with every token. */
const PROGRESS_MS = 80;

function maskDeep<T>(value: T): T {
  if (typeof value === "string") return maskSecrets(value) as T;
  if (Array.isArray(value)) return value.map(maskDeep) as T;
  if (value === null || typeof value !== "object") return value;
  const entries = Object.entries(value).map(([key, inner]) => [
    key,
    /(^id|_id|Id)$/.test(key) ? inner : maskDeep(inner),
  ]);
  return Object.fromEntries(entries) as T;
}

/** The turn as it may be stored. Only a turn in which the user gave a secret pays for masking all of it. */
function storable(turn: Turn): Turn {
  const said = [
    turn.input.query.text_raw,
    turn.input.page_context?.selection,
    ...turn.answers.map(({ answer }) => answer),
  ];
  const holdsSecret = said.some((text) => text && maskSecrets(text) !== text);
  return holdsSecret ? { ...maskDeep(turn), masked: true } : turn;
}

/** A turn while the background works on it: changes go to Dexie in order, and none after it has been settled. */
export class TurnRecord {
  private readonly startedAt = performance.now();
  private timer?: ReturnType<typeof setTimeout>;
  private settled = false;

  constructor(
    private readonly store: Store,
    public turn: Turn,
  ) {}

  /** Stores a new turn. */
  async create(): Promise<void> {
    const turn = storable(this.turn);
    await this.store.transaction("rw", this.store.turns, this.store.conversations, async () => {
      await this.store.turns.add(turn);
      await indexTurn(this.store, turn);
    });
  }

  change(change: Partial<Turn>): void {
    if (this.settled) return;
    this.turn = { ...this.turn, ...change };
    // A write that fails here is not lost: settling writes the whole turn, and reports.
    this.timer ??= setTimeout(() => void this.save().catch(() => undefined), PROGRESS_MS);
  }

  /** The turn has finished, or waits for the user. */
  async settle(change: Partial<Turn>): Promise<void> {
    this.settled = true;
    const ms = this.turn.ms + performance.now() - this.startedAt;
    this.turn = { ...this.turn, waiting: undefined, fraction: undefined, ms, ...change };
    await this.save();
  }

  readonly progress: Progress = {
    step: (label) => this.change({ steps: [...this.turn.steps, label], fraction: undefined }),
    fraction: (fraction) => this.change({ fraction }),
    onlyPrepares: () => {
      const { spec } = this.turn;
      const policy = spec && { ...spec.policy, requires_confirm: false };
      this.change({ spec: policy && applyOverrides({ ...spec, action_level: "Act-1", risk: "low", policy }) });
    },
    show: (result) => this.change({ result }),
  };

  async save(): Promise<void> {
    clearTimeout(this.timer);
    this.timer = undefined;
    const turn = storable(this.turn);
    await this.store.transaction("rw", this.store.turns, this.store.conversations, async () => {
      // The user may have deleted the conversation meanwhile.
      if ((await this.store.turns.where({ id: turn.id }).count()) === 0) return;
      await this.store.turns.put(turn);
      if (turn.state !== "running") await indexTurn(this.store, turn);
    });
  }
}
