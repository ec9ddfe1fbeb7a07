import { languageOf } from "@/core/answer/passages";
import type { Block, Result } from "@/core/turn/result";
import { messages } from "./messages";
import type { Reader } from "./sources/reading";

export interface Translation {
  texts: string[];
  from: string;
  to: string;
  /** Only an order to translate may start the download of a language. */
  mayDownload?: boolean;
}

/** By the browser's own translator, which runs in a tab. */
export async function translateOnDevice(
  { mayDownload = false, ...translation }: Translation,
  tabId: number | undefined,
  { tabs }: Reader,
): Promise<string[] | "unavailable" | "not_downloaded"> {
  if (tabId === undefined) return "unavailable";
  return tabs.call(tabId, "translate", { ...translation, mayDownload }).catch(() => "unavailable" as const);
}

/** With no model, quoted passages in another language are translated by the browser, or labelled as the original. */
export async function inReplyLanguage(result: Result, tabId: number | undefined, reader: Reader): Promise<Result> {
  const { language, model } = reader;
  const claims = result.blocks.flatMap((block) => (block.kind === "text" ? block.claims : []));
  const from = languageOf(claims);
  if (model || claims.length === 0 || from === language) return result;
  const texts = await translateOnDevice({ texts: claims.map(({ text }) => text), from, to: language }, tabId, reader);
  if (typeof texts === "string")
    return { ...result, blocks: [...result.blocks, { kind: "model_offer", text: messages[language].original }] };
  const translated = (block: Block): Block =>
    block.kind === "text"
      ? {
          ...block,
          claims: block.claims.map((claim) => ({ ...claim, text: texts[claims.indexOf(claim)] ?? claim.text })),
        }
      : block;
  return { ...result, blocks: result.blocks.map(translated) };
}
