const ABBREVIATIONS = new Set(
  `mr mrs ms dr prof sr jr st mt gen gov sen rep rev lt col sgt capt inc ltd co corp vs no vol fig approx ca al
   jan feb mar apr jun jul aug sep sept oct nov dec tp ts ths pgs gs bs ks ls tt tx q p h`.split(/\s+/),
);

/** A stop, any closing quotes or footnote marks, a space (which may be forgotten), and a sentence's opening. */
const BOUNDARY =
  /[.!?…]["'”’)\]]{0,3}(?:\[\w{1,4}\]){0,5}\s+(?=["'“‘([]?[\p{Lu}\p{N}])|(?<=\p{Ll}{3})\.(?=\p{Lu}\p{Ll}+ \p{Ll})/gu;

/** Text with no stops at all (a transcript, a log) is cut near this length. */
const LONGEST = 700;

function endsInAbbreviation(text: string, stop: number): boolean {
  if (text[stop] !== ".") return false;
  const word = /[\p{L}.]*$/u.exec(text.slice(Math.max(0, stop - 12), stop))?.[0] ?? "";
  return ABBREVIATIONS.has(word.toLowerCase()) || /^(\p{L}\.)+\p{L}$|^\p{Lu}$/u.test(word);
}

function cutLong(sentence: string): string[] {
  const parts: string[] = [];
  let start = 0;
  while (sentence.length - start > LONGEST) {
    const window = sentence.slice(start, start + 480);
    const cut = ["; ", ", ", " "].map((mark) => window.lastIndexOf(mark)).find((at) => at > 200) ?? window.length - 1;
    parts.push(window.slice(0, cut + 1).trim());
    start += cut + 1;
  }
  return [...parts, sentence.slice(start).trim()];
}

/** The sentences of one paragraph, each as it stands there. */
export function splitSentences(paragraph: string): string[] {
  const sentences: string[] = [];
  let start = 0;
  for (const match of paragraph.matchAll(BOUNDARY)) {
    if (endsInAbbreviation(paragraph, match.index)) continue;
    const end = match.index + match[0].length;
    sentences.push(paragraph.slice(start, end));
    start = end;
  }
  return [...sentences, paragraph.slice(start)].flatMap(cutLong).filter(Boolean);
}
