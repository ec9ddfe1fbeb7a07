import { phrases } from "./phrases";

const NAMES: Record<string, string> = {
  VND: "₫, đ, d, vnđ, đồng, dong, việt nam đồng",
  USD: "$, us $, dollar/dollars/buck/bucks, us dollar/dollars, đô, đô la, đô mỹ, đô la mỹ, đôla, mỹ kim",
  EUR: "€, euro/euros, ơ rô",
  GBP: "£, pound/pounds/quid, pound/pounds sterling, bảng anh",
  JPY: "¥, 円, yen, yên, yên nhật",
  CNY: "元, rmb, yuan, tệ, nhân dân tệ, ndt",
  KRW: "₩, 원, won",
  THB: "฿, baht, bath, bạt",
  SGD: "s/sg $, singapore dollar/dollars, đô sing/singapore, đô la singapore",
  AUD: "a/au $, australian dollar/dollars, đô úc, đô la úc",
  CAD: "c/ca $, canadian dollar/dollars, đô canada, đô la canada",
  HKD: "hk $",
  NZD: "nz $",
  TWD: "nt $, đài tệ",
  BRL: "r $, reais",
  INR: "₹, rupee/rupees, rs",
  IDR: "rp, rupiah",
  MYR: "rm, ringgit/ringgits",
  PHP: "₱",
  RUB: "₽, руб, рублей, р, ruble/rubles/rouble/roubles, rúp",
  UAH: "₴, грн, hryvnia",
  PLN: "zł, zloty",
  CZK: "kč",
  HUF: "forint",
  BGN: "лв",
  RON: "lei",
  TRY: "₺",
  ILS: "₪, shekel/shekels, nis",
  CHF: "swiss franc/francs",
  SEK: "",
  NOK: "",
  DKK: "",
  MXN: "",
  AED: "dirham/dirhams",
  SAR: "riyal/riyals",
  ZAR: "",
};

/** Codes that are words too: "try 3 more", "php 8". */
const WORD_CODES = /^(?:TRY|PHP|RON|RUB)$/;

/** Signs, names and codes, each with its ISO code. A bare "$" is taken for USD. */
export const currencies = phrases(() =>
  Object.entries(NAMES).map(
    ([code, names]) => [code, WORD_CODES.test(code) ? names : `${code.toLowerCase()}, ${names}`] as const,
  ),
);
