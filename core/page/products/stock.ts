import { fold } from "@/core/text/fold";

const SOLD_OUT =
  /^(?:(?:this (?:item|product) is |currently |temporarily |tam |da |san pham (?:tam |da )?){0,2}(?:out of stock|sold out|unavailable|no longer available|discontinued|het hang|chay hang|ngung kinh doanh)|(?:attualmente )?non disponibile|(?:actuellement )?indisponible|no disponible|derzeit nicht verfugbar|ausverkauft|nicht (?:mehr )?(?:verfugbar|lieferbar)|agotado|epuise|rupture de stock|esaurito|esgotado|uitverkocht|нет в наличии)[.!]?$/;

/** Whether a line is a shop's label for goods that cannot be bought. */
export function saysSoldOut(line: string): boolean {
  return line.length < 60 && SOLD_OUT.test(fold(line).replace(/^[^:]{0,20}: ?/, ""));
}
