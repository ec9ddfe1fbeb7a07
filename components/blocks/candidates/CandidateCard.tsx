import { Check, Star } from "lucide-react";
import type { ReactElement, ReactNode } from "react";
import { formatMoney, formatNumber } from "@/core/i18n/format";
import type { Language } from "@/core/text/language";
import type { Candidate, Offer } from "@/core/turn/blocks/candidates";
import { webUrl } from "@/core/web/address";
import { messages } from "./messages";

export function priceOf({ price, currency }: Offer, language: Language): string {
  return price === undefined ? messages[language].noPrice : formatMoney(price, currency, language);
}

export function ShopLink({ url, children }: { url?: string; children: ReactNode }): ReactNode {
  if (!url || !webUrl(url)) return children;
  return (
    <a href={url} target="_blank" rel="noreferrer" className="rounded hover:text-accent hover:underline">
      {children}
    </a>
  );
}

export function CandidateCard({ candidate, language }: { candidate: Candidate; language: Language }): ReactElement {
  const { name, url, shop, rating, reviews, reason, highlights, otherOffers } = candidate;
  return (
    <li className="card space-y-1 p-3">
      <p className="leading-snug font-medium">
        <ShopLink url={url}>{name}</ShopLink>
      </p>
      <p className="flex flex-wrap items-baseline gap-x-2 text-xs text-muted">
        <span className="text-base font-semibold text-ink tabular-nums">{priceOf(candidate, language)}</span>
        <span>{shop}</span>
        {rating !== undefined && (
          <span>
            <Star aria-hidden size={11} className="mr-0.5 inline fill-current align-[-1px] text-warning" />
            {formatNumber(rating, language, 1)}
            {reviews !== undefined && ` (${formatNumber(reviews, language)})`}
          </span>
        )}
      </p>
      {highlights.map(({ label, text }) => (
        <p key={label} className="text-xs">
          <span className="text-muted">{label}:</span> {text}
        </p>
      ))}
      <p className="flex gap-1 text-xs text-accent">
        <Check aria-hidden size={13} className="mt-0.5 shrink-0" />
        {reason}
      </p>
      {otherOffers.slice(0, 3).map((offer, at) => (
        <p key={at} className="text-xs text-muted">
          <ShopLink url={offer.url}>
            {messages[language].alsoAt} {offer.shop}: {priceOf(offer, language)}
          </ShopLink>
        </p>
      ))}
    </li>
  );
}
