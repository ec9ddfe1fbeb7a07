import { kindOfQuestion, type Wanted } from "@/core/answer/asking";
import { phraseList, phraseTable } from "@/core/text/phrases";
import { tokenize, type Token } from "@/core/text/tokens";
import type { SkillRequest } from "@/core/turn/skill";
import { bareRequest } from "./bare-requests";

export type Extractable = "email" | "phone" | "link" | "price" | "date" | "doi" | "list";
type Task = "summary" | "opinions" | "question" | "compare" | "extract" | "translate" | "rewrite";

/** What the words ask of a text. */
export interface Wish {
  task?: Task;
  tokens: Token[];
  kinds: Extractable[];
  /** It is worded as a question. */
  asks: boolean;
  /** It names its task and nothing else, so it is about the open page. */
  isBare: boolean;
  /** What the words point at. */
  points: Set<"source" | "page" | "selection" | "part" | "web" | "comments" | "table" | "sum" | "helper">;
  /** Text given in the request itself, after a colon or in quotes. */
  given?: string;
}

const tasks = phraseTable({
  translate: "dịch, phiên dịch, chuyển ngữ, chuyển sang/qua tiếng, translate, translation of",
  rewrite: `viết lại, diễn đạt lại, sửa lỗi chính/ngữ, sửa chính tả, sửa ngữ pháp, rewrite, rephrase, reword, paraphrase,
    proofread, simplify, fix grammar/spelling/typos, fix/correct the/my grammar/spelling/typos`,
  opinions: `mọi/các người/bác nghĩ/nói/bàn/khen/chê/tranh/đánh/đồng, dân mạng, cư dân mạng, tranh cãi gì, trái chiều, ý kiến chung, people/commenters/users/everyone think/say/saying/agree/disagree/thinks,
    consensus, agree and/or disagree`,
  other: "dịch vụ/bệnh/tả/tễ/cúm/sốt/chuyển/covid, giao/chiến/đại/ổ/mùa/dung dịch",
});
const kinds = phraseTable<Extractable>({
  email: "email/emails/mail, e - mail/mails",
  phone: "số điện thoại, sđt, hotline, phone/phones/telephone",
  link: "link/links/url/urls/hyperlinks, liên kết, đường dẫn",
  price: "giá, số tiền, price/prices/amounts",
  date: "ngày, mốc thời gian, date/dates/deadlines",
  doi: "doi/dois",
});
const everything = phraseList(
  "tất cả, hết, các, những, liệt kê, trích, all/every/list/extract/emails/links/prices/dates/phones",
);
const contacts = phraseList("liên hệ/lạc, contact/contacts");
const pointers = phraseTable({
  source: `trang/bài/tệp/file/video/clip/email/mail/thư/thớt/pdf/tab này, bài viết/báo, tài liệu, theo/trong/trên bài/trang/tệp/file/video, ở đây, cả/toàn trang/bài,
    this/the/whole page/article/file/document/video/post/pdf/email/thread/paper/story/site, here, the author`,
  page: "trang này, this page/site",
  selection: "đã/đang/được/vừa chọn, bôi đen, selection, selected, highlighted",
  part: "đoạn/câu/từ/chữ/phần/cái/chỗ này, this, that, it",
  web: "trên mạng/google, tra/hỏi google, search the web, search online, on the web/internet",
  comments: "bình luận, comment/comments/cmt, replies, ý kiến, thảo luận, discussion",
  table: "this/the table/tables, bảng này/trên, các bảng, row/rows, column/columns, cột, excel, xlsx, csv",
  sum: "tổng, trung bình, nhất, top, total/sum/average/mean/median, most/least/highest/lowest/largest/smallest/biggest/fewest, more/less than",
  helper: "you, please, for me, giúp, hộ, hãy, bạn",
});
/** A verb further in than this is talked about, not ordered: "how do I translate a page?" */
const ORDER_WITHIN = 4;
const GIVEN = /^([^:"“]{3,80}?)\s*(?::\s+([^]+)|["“]([^]+)["”]([^"”]{0,40}))$/;
const LEAST_TO_SUMMARISE = 120;
/** "When is the abstract due?" asks for no abstract. */
const FACTUAL = new Set<Wanted>(["time", "number", "person", "place"]);
const ASKS_FIRST = /^(?:when|who|where|how|ai|khi|bao)$/;

function taskOf({ spec }: SkillRequest, tokens: Token[], points: Wish["points"], wanted: Wanted): Task | undefined {
  const said = tasks.scan(tokens);
  // "Bản dịch nào ra trước?" asks about a translation; "câu này dịch là gì?" asks for one.
  const asksAbout =
    !/^(?:none|yes_no)$/.test(wanted) &&
    said[0]?.from !== 0 &&
    !points.has("part") &&
    !points.has("selection") &&
    !tokens.some(({ quoted }) => quoted);
  const asksHow = asksAbout || /^(?:how|who|what|when|why|cach|ai)$/.test(tokens[0]?.key ?? "");
  for (const task of ["translate", "rewrite"] as const)
    if (!asksHow && said.some(({ from, values }) => from <= ORDER_WITHIN && values.includes(task))) return task;
  // "Which episode did he play in?" names an action, and orders none.
  if (spec.intent === "act") return wanted === "none" ? undefined : "question";
  if (said.some(({ values }) => values.includes("opinions"))) return "opinions";
  if (spec.intent === "summarize" && FACTUAL.has(wanted) && ASKS_FIRST.test(tokens[0]?.key ?? "")) return "question";
  if (spec.intent === "summarize") return points.has("comments") ? "opinions" : "summary";
  // "Báo trước mấy ngày" asks for one figure, not for every date.
  if (spec.intent === "extract" && FACTUAL.has(wanted) && everything.scan(tokens).length === 0) return "question";
  return spec.intent === "explain" ? "question" : spec.intent;
}

export function wishOf(request: SkillRequest): Wish {
  const { spec, input } = request;
  const text = spec.context.follow_up ? spec.context.normalized_text : input.query.text_raw.trim();
  const [, order, afterColon, quoted, rest = ""] = GIVEN.exec(text) ?? [];
  const read = (words: string): Omit<Wish, "given"> => {
    const tokens = tokenize(words);
    const wanted = kindOfQuestion(tokens.map(({ word }) => word).join(" "), input.query.language);
    const points = new Set(pointers.scan(tokens).flatMap(({ values }) => values));
    const named = kinds.scan(tokens).flatMap(({ values }) => values);
    // In "the links in this email", the email is where to look.
    const places = pointers.scan(tokens).filter(({ values }) => values.includes("source"));
    const sought = kinds
      .scan(tokens)
      .filter((hit) => !places.some(({ from, to }) => hit.from >= from && hit.from < to));
    const reach: Extractable[] = named.length === 0 && contacts.scan(tokens).length > 0 ? ["email", "phone"] : [];
    const bare = spec.context.follow_up ? undefined : bareRequest(tokens);
    const task = taskOf(request, tokens, points, wanted);
    return {
      task: bare === "contact" ? "extract" : (bare ?? task),
      isBare: !!bare,
      asks: wanted !== "none" || words.endsWith("?"),
      tokens,
      points,
      kinds: [...new Set([...sought.flatMap(({ values }) => values), ...reach])],
    };
  };
  const given = afterColon ?? quoted;
  const head = given ? read(`${order} ${rest}`) : undefined;
  const works = head?.task === "translate" || head?.task === "rewrite";
  const isLong = (given?.length ?? 0) >= LEAST_TO_SUMMARISE && (head?.task === "summary" || head?.task === "extract");
  return head && (works || isLong) ? { ...head, given } : read(text);
}
