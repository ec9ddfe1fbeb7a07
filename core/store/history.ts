import Dexie from "dexie";
import { maskSecrets } from "@/core/policy/redact";
import { foldedWords } from "@/core/text/fold";
import { resultText } from "@/core/turn/result-text";
import { replyLanguage, type Conversation, type Turn } from "@/core/turn/turn";
import type { Store } from "./store";

const TITLE_LENGTH = 80;
/** Each word is an index entry, written with the turn: the opening of a long answer is enough to find it by. */
const INDEXED_CHARACTERS = 600;
const INDEXED_WORDS = 2_000;

/** The last `count` turns of a conversation, oldest first. */
export async function lastTurns(store: Store, conversationId: string, count: number): Promise<Turn[]> {
  const turns = await store.turns
    .where("[conversationId+createdAt]")
    .between([conversationId, Dexie.minKey], [conversationId, Dexie.maxKey])
    .reverse()
    .limit(count)
    .toArray();
  return turns.reverse();
}

/** Files a turn under its conversation, which it starts if it is the first. */
export async function indexTurn(store: Store, turn: Turn): Promise<void> {
  const request = turn.input.query.text_normalized;
  const answer = turn.result ? resultText(turn.result, replyLanguage(turn)) : "";
  const texts = [request, turn.input.page_context?.title ?? "", answer];
  const words = texts.flatMap((text) => foldedWords(maskSecrets(text.slice(0, INDEXED_CHARACTERS))));
  const known = await store.conversations.get(turn.conversationId);
  await store.conversations.put({
    id: turn.conversationId,
    title: known?.title ?? request.slice(0, TITLE_LENGTH),
    updatedAt: Date.now(),
    words: [...new Set([...(known?.words ?? []), ...words])].slice(0, INDEXED_WORDS),
  });
}

/** Newest first. Every word of `search` must start a word of the conversation, with or without diacritics. */
export async function findConversations(store: Store, search: string, most: number): Promise<Conversation[]> {
  const wanted = foldedWords(search).sort((a, b) => b.length - a.length);
  if (wanted[0] === undefined) return store.conversations.orderBy("updatedAt").reverse().limit(most).toArray();
  const found = await store.conversations.where("words").startsWith(wanted[0]).distinct().toArray();
  return found
    .filter(({ words }) => wanted.every((start) => words.some((word) => word.startsWith(start))))
    .sort((a, b) => b.updatedAt - a.updatedAt)
    .slice(0, most);
}

export async function deleteConversation(store: Store, conversationId: string): Promise<void> {
  await store.transaction("rw", store.conversations, store.turns, store.approvals, store.blobs, async () => {
    const turnIds = await store.turns.where({ conversationId }).primaryKeys();
    await store.approvals.where("turnId").anyOf(turnIds).delete();
    await store.turns.bulkDelete(turnIds);
    await store.blobs.where({ conversationId }).delete();
    await store.conversations.delete(conversationId);
  });
}

export async function deleteHistory(store: Store): Promise<void> {
  const tables = [store.conversations, store.turns, store.approvals, store.blobs];
  await store.transaction("rw", tables, () => Promise.all(tables.map((table) => table.clear())));
}
