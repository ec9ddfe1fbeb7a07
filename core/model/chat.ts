import type { CompleteOptions, Completion, Prompt } from "./port";

/** What every back end is: all three speak OpenAI's chat format. */
export type Engine = (prompt: Prompt, options: CompleteOptions & { signal: AbortSignal }) => Promise<Completion>;

export interface ChatChunk {
  choices?: { delta?: { content?: string | null } }[];
  usage?: { prompt_tokens?: number; completion_tokens?: number } | null;
}

export function chatRequest({ system, user, maxTokens }: Prompt): {
  messages: [{ role: "system"; content: string }, { role: "user"; content: string }];
  max_tokens: number;
  temperature: number;
  stream: true;
  stream_options: { include_usage: true };
} {
  return {
    messages: [
      { role: "system", content: system },
      { role: "user", content: user },
    ],
    max_tokens: maxTokens,
    temperature: 0,
    stream: true,
    stream_options: { include_usage: true },
  };
}

export function schemaFormat(
  schema: object | undefined,
): { type: "json_schema"; json_schema: { name: string; schema: object } } | undefined {
  return schema && { type: "json_schema", json_schema: { name: "reply", schema } };
}

/** A reasoning model opens with its thoughts, even when they are empty. */
const THOUGHTS = /^\s*<think>[^]*?(?:<\/think>\s*|$)/;

/** Gathers a streamed reply. */
export class Reply {
  private raw = "";
  readonly completion: Completion = { text: "", tokensIn: 0, tokensOut: 0 };

  constructor(private readonly onText?: (text: string) => void) {}

  add({ choices, usage }: ChatChunk): void {
    const { completion } = this;
    completion.tokensIn = usage?.prompt_tokens ?? completion.tokensIn;
    completion.tokensOut = usage?.completion_tokens ?? completion.tokensOut;
    this.raw += choices?.[0]?.delta?.content ?? "";
    const text = this.raw.replace(THOUGHTS, "");
    if (text === completion.text) return;
    completion.text = text;
    this.onText?.(text);
  }
}
