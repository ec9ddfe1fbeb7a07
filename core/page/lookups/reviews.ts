import { squeeze } from "@/core/text/fold";
import { textBlocks } from "../text-blocks";

export interface Review {
  text: string;
  /** Out of five. */
  rating?: number;
}

export interface Reviewed {
  name: string;
  rating?: number;
  /** How many ratings `rating` is the mean of. */
  count?: number;
  reviews: Review[];
}

const CARD =
  '[itemprop="review"], [data-review-id], [data-hook="review"], [data-testid*="review" i], [class*="review" i]:not([class*="preview" i]), [class*="comment" i], [class*="danh-gia" i], [class*="feedback" i]';
const [SHORTEST, LONGEST, MOST] = [12, 3000, 500];

type Node = Record<string, unknown>;

function outOfFive(value: unknown, best?: unknown): number | undefined {
  const number = parseFloat(String(value).replace(",", "."));
  return Number.isFinite(number) ? (number * 5) / (Number(best) || (number > 5 ? 10 : 5)) : undefined;
}

function structured(document: Document): Node[] {
  const nodes: Node[] = [];
  for (const script of document.querySelectorAll('script[type="application/ld+json"]')) {
    try {
      JSON.parse(
        script.textContent,
        (_, value: unknown) => (value instanceof Object && nodes.push(value as Node), value),
      );
    } catch {
      // A page's broken data is no reason to ignore its text.
    }
  }
  return nodes;
}

function starsIn(card: Element): number | undefined {
  const marked = card.querySelector('[itemprop="ratingValue"], [data-rating]');
  if (marked)
    return outOfFive(marked.getAttribute("data-rating") ?? marked.getAttribute("content") ?? marked.textContent);
  const labels = [...card.querySelectorAll("[aria-label], [title], [alt]")].map(
    (each) => each.getAttribute("aria-label") ?? each.getAttribute("title") ?? each.getAttribute("alt"),
  );
  const said = /(?<![\d.,])([1-5](?:[.,]\d)?) ?(?:stars?|sao|out of 5|trên 5|\/ ?5(?![\d/]))/i.exec(
    [...labels, card.textContent].join(" "),
  );
  return said ? outOfFive(said[1]) : card.textContent.match(/★/g)?.length;
}

/** Cards are the largest set of like elements with a review's mark on them; a review is its card's longest paragraph. */
function shown(document: Document): Review[] {
  const groups = Map.groupBy(
    document.querySelectorAll(CARD),
    (card) => `${card.localName} ${card.classList[0] ?? card.getAttribute("data-testid")}`,
  );
  const readings = [...groups.values()].map((cards) =>
    cards.slice(0, MOST).flatMap((card) => {
      const text = textBlocks(card).reduce((longest, block) => (block.length > longest.length ? block : longest), "");
      return text.length >= SHORTEST && text.split(" ").length > 2
        ? { text: text.slice(0, LONGEST), rating: starsIn(card) }
        : [];
    }),
  );
  const weight = (reviews: Review[]): number =>
    reviews.reduce((sum, { text, rating }) => sum + Math.min(text.length, 200) + Number(!!rating), 0);
  return readings.sort((a, b) => weight(b) - weight(a))[0] ?? [];
}

export function readReviews(document: Document): Reviewed {
  const nodes = structured(document);
  const subject = nodes.findLast((node) => node.aggregateRating);
  const overall = subject?.aggregateRating as Node | undefined;
  const declared = nodes.flatMap(({ reviewBody, description, reviewRating }) => {
    const [text, stars] = [reviewBody ?? (reviewRating && description), reviewRating as Node | undefined];
    return typeof text === "string"
      ? { text: squeeze(text).slice(0, LONGEST), rating: outOfFive(stars?.ratingValue, stars?.bestRating) }
      : [];
  });
  const visible = shown(document);
  const reviews = [
    ...new Map((visible.length > declared.length ? visible : declared).map((review) => [review.text, review])).values(),
  ].slice(0, MOST);
  const name =
    typeof subject?.name === "string"
      ? subject.name
      : squeeze(document.querySelector("h1")?.textContent ?? document.title);
  return {
    name,
    rating: outOfFive(overall?.ratingValue, overall?.bestRating),
    count: Number(overall?.reviewCount ?? overall?.ratingCount) || undefined,
    reviews,
  };
}
