import { bilingual } from "@/core/i18n/bilingual";
import { formatMoney } from "@/core/i18n/format";
import type { Language } from "@/core/text/language";
import type { Citation, Claim } from "@/core/turn/result";
import type { Findings, Sourced } from "./findings";

const messages = bilingual({
  en: { specs: "Specifications that come up", price: "Usual price", shops: "Shops named", forum: "From a forum" },
  vi: {
    specs: "Thông số hay được nhắc",
    price: "Tầm giá thường gặp",
    shops: "Nơi bán được nhắc",
    forum: "Trên diễn đàn",
  },
});

/** The findings as cited lines. Their sources are added to `citations`. */
export function findingClaims(findings: Findings, citations: Citation[], language: Language): Claim[] {
  const say = messages[language];
  const indexOf = (source: Citation): number => {
    const known = citations.findIndex(({ quote, url }) => quote === source.quote && url === source.url);
    return known < 0 ? citations.push(source) - 1 : known;
  };
  const line = (text: string, from: Sourced<unknown>[]): Claim[] =>
    from.length ? [{ text, citations: [...new Set(from.map(({ source }) => indexOf(source)))] }] : [];
  const {
    key_findings,
    forum_recommendations,
    specs_discovered: specs,
    retailers_mentioned: shops,
    price_range: range,
  } = findings;
  const sum = (value: number): string => formatMoney(value, range?.value.currency, language);
  return [
    ...key_findings.flatMap((each) => line(each.value, [each])),
    ...forum_recommendations.flatMap((each) => line(`${say.forum}: ${each.value}`, [each])),
    ...line(`${say.specs}: ${specs.map(({ value }) => value).join(", ")}`, specs),
    ...(range ? line(`${say.price}: ${sum(range.value.min)} – ${sum(range.value.max)}`, [range]) : []),
    ...line(`${say.shops}: ${shops.map(({ value }) => value.name).join(", ")}`, shops),
  ];
}
