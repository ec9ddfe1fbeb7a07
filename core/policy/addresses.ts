import { lazy } from "@/core/text/lazy";
import type { PersonalData } from "./personal-data";

const HOUSE = String.raw`(?<![\p{L}\d/.,$])(?:[Ss]ố (?:nhà )?)?\d{1,5}[A-Za-z]?(?:[/-]\d{1,4}[A-Za-z]?){0,3}`;
const NAME = String.raw`(?:\p{Lu}[\p{L}'’-]{0,20}|\d{1,3}(?:st|nd|rd|th|[A-Z])?(?![\d\p{L}]|[.,]\d))`;
const NAMES = `${NAME}(?: ${NAME}){0,4}`;
const either = (words: string): string =>
  `(?:${words.replace(/(?<=^|\|)\p{L}/gu, (first) => `[${first}${first.toUpperCase()}]`)})`;

const LANE = either("đường|duong|phố|ngõ|ngách|hẻm|hem|kiệt|đại lộ|quốc lộ");
const HAMLET = either("thôn|ấp|xóm|tổ dân phố|tổ|khu phố|căn hộ|chung cư");
const AREA = `(?:${either("phường|phuong|xã|quận|quan|huyện|huyen|thị trấn|thị xã|thành phố|tỉnh")} |(?:P|Q|TP|Tp|TX|TT)\\. ?|(?:TP|Tp) |[PQ](?=\\d))`;
const CITY = "(?:Hà Nội|Ha Noi|Hanoi|Hồ Chí Minh|Ho Chi Minh|HCM|TPHCM|Sài Gòn|Đà Nẵng|Da Nang|Hải Phòng|Cần Thơ|Huế)";
/** The ward, district and province that follow, whether or not they are called so. */
const REST = `(?:(?:, ?| - | (?=${AREA}|${LANE}))(?:${AREA}|${LANE} |${HAMLET} )?${NAMES}){0,6}`;
const STREET =
  "(?:Street|St|Avenue|Ave|Road|Rd|Lane|Ln|Drive|Dr|Boulevard|Blvd|Court|Ct|Place|Pl|Terrace|Way|Close|Crescent|Gardens|Square|Circle|Parkway|Highway|Mews|Grove|Trail)";
const FLAT = String.raw`(?:Apt\.?|Apartment|Flat|Unit|Suite|#) ?[\dA-Z]{1,5}`;
const POSTCODE = String.raw`(?:\d{4,5}(?:-\d{4})?|[A-Z]{1,2}\d[A-Z\d]? \d[A-Z]{2})\b`;
const TOWN = String.raw`\p{Lu}\p{L}{1,20}(?![\d\p{L}])`;
const LIVES = `(?:${either("sống|ngụ|trú|cư trú|nhà")} (?:ở|tại)|${either("địa chỉ|dia chi|thường trú|tạm trú")}[^\\d\\n]{0,20}|(?:[Ll]ives?|[Ll]iving|[Rr]esid(?:es?|ing)) at|[Aa]ddress(?: is|:))`;

/** Capitals and the words for streets and wards tell an address from "12 người ở quận 3". */
const patterns = lazy(() =>
  [
    `${HOUSE},? ${LANE} (?:số )?${NAMES}${REST}`,
    `${HOUSE} \\p{Lu}\\p{L}{1,12} ${NAMES}(?=(?:, ${NAMES}){0,2},? (?:${AREA}${NAME})|(?:, ${NAMES}){0,2}, ${CITY})${REST}`,
    `(?<!\\p{L})(?:${HAMLET}|${either("ngõ|ngách|hẻm")}) ${NAMES}(?=,? (?:${AREA}|${LANE} |${HAMLET} ))${REST}`,
    `(?:${FLAT},? )?${HOUSE} (?:[NSEW]\\.? )?(?:${NAME} ){1,4}${STREET}\\b(?: [NS][EW]\\b)?(?:\\.?,? ${FLAT})?(?:\\.?, ${TOWN}(?: ${TOWN}){0,2}){0,3}(?:,? ${POSTCODE})?`,
    String.raw`P\.?O\.? Box \d{1,6}`,
    `(?<=${LIVES} )${HOUSE},? \\p{L}{2}[^\\n.;|\\t]{2,100}`,
  ].map((pattern) => new RegExp(pattern, "gu")),
);

/** Postal addresses from the house to the province. They may overlap. */
export function findAddresses(text: string): PersonalData[] {
  return patterns().flatMap((pattern) =>
    [...text.matchAll(pattern)].map(({ 0: { length }, index }) => ({
      kind: "address" as const,
      start: index,
      end: index + length,
    })),
  );
}
