import type { Candidate } from "@/core/turn/blocks/candidates";
import type { TableBlock } from "@/core/turn/blocks/table";
import type { Block, Citation, Result } from "@/core/turn/result";
import { findingClaims } from "./learn/show";
import { waysToLoosen } from "./loosen";
import { messages } from "./messages";
import { readPreferences } from "./rank";
import type { Session } from "./session";
import { shortlist, type Shortlist } from "./shortlist";
import { failureNotices } from "./sources/failure";

function comparison(viable: Candidate[], labels: string[], { plan }: Session): TableBlock {
  const say = messages[plan.language];
  const currencies = new Set(viable.flatMap(({ currency }) => currency ?? []));
  const mixed = currencies.size > 1;
  const rated = viable.some(({ rating }) => rating);
  // The panel is narrow, and the cards already name a shop that all share.
  const manyShops = new Set(viable.map(({ shop }) => shop)).size > 1;
  return {
    kind: "table",
    title: say.comparison,
    columns: [
      { name: say.columns.product, type: "text" },
      { name: say.columns.price, type: mixed ? "text" : "number", currency: mixed ? undefined : [...currencies][0] },
      ...labels.map((name) => ({ name, type: "text" as const })),
      ...(rated ? [{ name: say.columns.rating, type: "number" as const }] : []),
      ...(manyShops ? [{ name: say.columns.shop, type: "text" as const }] : []),
    ],
    rows: viable.map(({ name, price, currency = "", highlights, rating, shop }) => [
      name,
      mixed && price ? `${price} ${currency}` : (price ?? null),
      ...labels.map((label) => highlights.find((each) => each.label === label)?.text ?? null),
      ...(rated ? [rating ?? null] : []),
      ...(manyShops ? [shop] : []),
    ]),
  };
}

function reasoning(session: Session, { accepted, uncertain, rejected, merged }: Shortlist, labels: string[]): string[] {
  const { plan, shops, listings, findings, failures } = session;
  const { chain } = messages[plan.language];
  const answered = shops.filter(({ name }) => !failures.some(({ source }) => source === name));
  const counts = answered
    .map(({ name }) => `${name} ${listings.filter(({ shop }) => shop === name).length}`)
    .join(", ");
  const learned = findings ? (session.findingsWereCached ? chain.cached : chain.learned) : chain.unlearned;
  const order = [...labels.map((label) => label.toLowerCase()), session.wantsCheap ? chain.cheapest : chain.usual];
  return [
    ...(shops.length
      ? [learned, chain.searched(plan.search_optimization.primary_query, counts || "0")]
      : [chain.page(listings.length)]),
    chain.judged(accepted.length, uncertain.length, rejected.length),
    ...(merged ? [chain.merged(merged)] : []),
    chain.ranked(order.join(", ")),
  ];
}

function shortfall(session: Session, count: number): Block {
  const { plan, listings, shops, failures, wanted = 0 } = session;
  const say = messages[plan.language];
  if (!listings.length) {
    const allFailed = failures.length >= shops.length;
    return {
      kind: "notice",
      tone: allFailed ? "error" : "info",
      text: allFailed ? say.noShop : say.noResults(plan.search_optimization.primary_query),
    };
  }
  const buttons = waysToLoosen(session);
  const text = `${count ? say.fewer(count, wanted) : say.noneFit(listings.length)} ${buttons.length ? say.loosen : say.seeBelow}`;
  return { kind: "notice", tone: "info", text, buttons };
}

/** The session as the user sees it. `pending` names the shops that have not answered yet. */
export function present(session: Session, pending: string[] = []): Result {
  const { plan, listings, findings, failures, shops, wanted = Infinity } = session;
  const { language } = plan;
  const list = shortlist(session);
  const { accepted, uncertain, rejected, merged } = list;
  // What the user restored is shown, wherever it ranks.
  const viable = [
    ...accepted.filter(({ by }) => by !== "user").slice(0, wanted),
    ...accepted.filter(({ by }) => by === "user"),
  ];
  const labels = readPreferences(session.preferences, language).map(({ label }) => label);
  const citations: Citation[] = [];
  const claims = findings ? findingClaims(findings, citations, language) : [];
  const isShort = !pending.length && viable.length < (session.countWasAsked ? wanted : 1);

  const blocks: (Block | false)[] = [
    isShort && shortfall(session, viable.length),
    {
      kind: "candidates",
      plan,
      viable,
      more: accepted.filter((candidate) => !viable.includes(candidate)),
      uncertain,
      rejected,
      reasoning_chain: reasoning(session, list, labels),
      stats: {
        found: listings.length,
        merged,
        viable: accepted.length,
        uncertain: uncertain.length,
        rejected: rejected.length,
      },
      pending,
      fromPage: shops.length === 0,
    },
    viable.length > 1 && comparison(viable, labels, session),
    claims.length > 0 && { kind: "text", form: "bullets", title: messages[language].guides, claims },
    ...failureNotices(failures, language),
  ];
  const failed = !listings.length && failures.length >= shops.length;
  return {
    status: viable.length || pending.length ? "done" : failed ? "failed" : "not_found",
    blocks: blocks.filter((block) => block !== false),
    citations,
    values: viable.map(({ name }) => name),
    memory: session,
  };
}
