import { fold } from "@/core/text/fold";

const FIGURE = String.raw`[$€£]?\d+(?:[.,]\d+)*[\p{L}%₫]*(?: (?:million|billion|percent|triệu|tỷ|nghìn))?(?: đồng)?`;
const CHANGE = new RegExp(
  String.raw`(?:(?:ris|ros|rais|increas|gr[eo]w|fall|fell|drop|cut|reduc|lower|decreas|chang|jump|climb)\p{L}*|up|down|tăng|giảm|nâng|hạ|đổi) ` +
    String.raw`(?:[^,;]{0,40} )?(?:from|từ) (${FIGURE})(?: \S+){0,3}? (?:to|lên|xuống|còn|thành)(?: còn| mức)? (${FIGURE})`,
  "giu",
);
const ASKS_NEW = /\b(?:now|new|current(?:ly)?|will|hien (?:nay|tai|gio)|bay gio|moi|se)\b/;
const ASKS_OLD =
  /\b(?:before|old(?! is| are| was)|previous(?:ly)?|used to|original(?:ly)?|truoc (?:day|kia|do)|cu|ban dau)\b/;

/** Of a fare that rose "from £11 to £13", the one that the question's tense asks for. Any other answer stands. */
export function sideOfChange(short: string, sentence: string, question: string): string {
  const [wantsOld, wantsNew] = [ASKS_OLD, ASKS_NEW].map((words) => words.test(fold(question)));
  if (wantsOld === wantsNew) return short;
  for (const [, old = "", current = ""] of sentence.matchAll(CHANGE)) {
    if ([old, current].some((figure) => short.startsWith(figure) || figure.startsWith(short)))
      return wantsOld ? old : current;
  }
  return short;
}
