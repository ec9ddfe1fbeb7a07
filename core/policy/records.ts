import { fold } from "@/core/text/fold";

const cues = (list: string): RegExp => new RegExp(`\\b(?:${list.split(/,\s+/).join("|")})\\b`, "g");

/** All folded. `sure` is what only such a record is headed or labelled with; `usual` is what it shares with other texts. */
const RECORDS = [
  {
    sure: cues(`sao ke, so phu, so du (?:dau|cuoi|kha dung|hien tai|tai khoan|moi), so du(?= ?[:|\\t,;]| ?\\d|$), sd(?= ?: ?\\d),
      du no (?:goc|cuoi|hien tai|con lai), thanh toan toi thieu, (?:phat sinh|ghi) no, bien dong so du, lich su giao dich, lich tra no, so tiet kiem,
      (?:bank|account|card) statement, statement (?:of account|period|date|balance), transaction history, account (?:summary|activity),
      (?:opening|closing|beginning|ending|available|previous|new|current|running|outstanding) balance, balance (?:brought|carried) forward,
      balance(?= ?[|\\t,;]|$), minimum payment`),
    usual:
      cues(`chu (?:tai khoan|tk|the), so (?:tai khoan|tk|the), stk, tk, (?:phat sinh|ghi) co, (?:ma|ngay|so|noi dung) (?:giao dich|gd), han muc,
      chuyen khoan, rut tien, tien (?:vao|ra), account (?:holder|name|number|no), sort code, iban, routing, debits?, credits?, withdrawals?,
      deposits?, paid (?:in|out), money (?:in|out), checking, savings, atm`),
    /** Said to the reader, wherever it stands. */
    yours: cues(
      `your (?:account |card |loan )?balance (?:is|was|of), your account ending, so du (?:tai khoan )?cua (?:ban|quy khach)`,
    ),
  },
  {
    sure: cues(`(?:ho (?:va )?ten|ten|ma|ma so) (?:benh nhan|nguoi benh|bn), (?:benh nhan|nguoi benh|chan doan|patient|diagnosis)(?= ?[:|\\t;]|,\\S),
      benh an, don thuoc, toa thuoc, (?:phieu|ket qua) (?:xet nghiem|kham|sieu am|chup|noi soi), giay (?:ra|chuyen) vien, (?:khoang|tri so|gia tri) tham chieu,
      chi so binh thuong, bac si (?:dieu tri|chi dinh|kham), patient (?:name|id|no|number), mrn, medical record, discharge summary, visit summary,
      (?:lab|laboratory|test|pathology|radiology) (?:results?|report), reference (?:range|interval), chief complaint,
      (?:attending|referring|ordering) (?:physician|doctor|provider), prescribed by, prescriber, rx`),
    usual:
      cues(`chan doan, xet nghiem, ngay sinh, nam sinh, gioi tinh, tien su, di ung, huyet ap, lieu dung, ngay uong, tai kham, bhyt, bac si, duong tinh, am tinh,
      diagnos[ie]s, date of birth, dob, allergies, medications?, dosage, blood pressure, specimen, refills?, prescription, impression, mg/dl, mmol/l, g/dl, \\d+ ?mg`),
    yours:
      cues(`your (?:recent )?(?:biopsy|blood tests?|scan|mri|lab results?|test results?) (?:results? )?(?:show(?:s|ed)?|confirm(?:s|ed)?|came back), you (?:were|have been) diagnosed,
      ket qua (?:xet nghiem|kham|sinh thiet) cua (?:ban|anh|chi|ong|ba|quy khach), (?:toi|ban) (?:da )?duoc chan doan`),
  },
];

/** A longer line is prose, where a cue counts only if a colon or a figure follows: an article about banks is no statement. */
const LONGEST_FIELD_LINE = 90;
const SAMPLE = 60_000;

function asFields(lines: string[], pattern: RegExp): number {
  const said = lines.flatMap((line) =>
    [...line.matchAll(pattern)].flatMap(({ 0: cue, index }) => {
      const isField =
        (line.length <= LONGEST_FIELD_LINE && !/[a-z][.?!]$/.test(line)) ||
        /[|\t]|[,;][^ \d]/.test(line) ||
        /^(?: [a-z]+){0,2} ?(?::|[$€£+-]?\d)/.test(line.slice(index + cue.length, index + cue.length + 30));
      return isField ? cue.replace(/\d+/, "") : [];
    }),
  );
  return new Set(said).size;
}

/** Whether the text is someone's bank or health record, by its own headings and fields. */
export function isPersonalRecord(text: string): boolean {
  const sample = fold(text.length > 2 * SAMPLE ? `${text.slice(0, SAMPLE)}\n${text.slice(-SAMPLE)}` : text);
  const lines = sample.split("\n").map((line) => line.trim());
  return RECORDS.some(({ sure, usual, yours }) => {
    const certain = asFields(lines, sure);
    return sample.search(yours) >= 0 || (certain > 0 && certain + asFields(lines, usual) > 1);
  });
}
