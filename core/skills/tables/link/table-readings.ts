import type { Column, Table } from "@/core/table/table";
import { fold } from "@/core/text/fold";
import { findPlaces } from "@/core/text/places";
import type { Token } from "@/core/text/tokens";
import { conceptsIn, conceptsOf, isKind } from "../vocabulary/concepts";
import { cues, fillers, ownWords, rowNouns, weakFillers } from "../vocabulary/cues";
import { unitIn } from "../vocabulary/units";
import { flagLabels, isCode, isMeasure } from "../parse/roles";
import { isAmountPlace, isOnly, isNounPlace, isVerbPlace, looksEnglish, mayBeKind, mayBeName } from "./homographs";
import { keyOfHeader, keyOfText } from "./keys";
import { flowColumns, flows, ledgerOf } from "./ledger";
import { Lexicon } from "./lexicon";
import { RANK, type Locale, type Meaning, type Reading } from "./reading";

const LONGEST = 12;

/** "khách" is all of "Khách hàng", though "đơn" is no "Đơn vị". */
function isShortFor(key: string, [column, rival]: Column[]): boolean {
  if (column?.type !== "text" || rival || isCode(column)) return false;
  const header = keyOfHeader(column.name);
  const leading = header.startsWith(`${key} `) ? conceptsIn(header, column.name).slice(0, 1).filter(isKind) : [];
  return [...conceptsOf(header, column.name), ...leading].some((concept) => conceptsOf(key).includes(concept));
}

/** Every run of words that may name a column or some cells. */
export function tableReadings(text: string, tokens: Token[], table: Table, { language, strict }: Locale): Reading[] {
  const lexicon = new Lexicon(table);
  const places = findPlaces(text, language);
  const counts = !strict && /how many|number of/i.test(text) && !/ (?:than|between|after|before) /.test(text);
  const isFiller = (token: Token): boolean => !looksEnglish(token, language) && !!fillers.at([token], 0);
  const common = tokens.map(
    (token) => token.kind === "mark" || (!looksEnglish(token, language) && (isFiller(token) || !!cues.at([token], 0))),
  );
  const keys = tokens.map(({ key }, at) => (common[at] ? keyOfText(key) : lexicon.respell(keyOfText(key))));
  const readings: Reading[] = [];
  tokens.forEach((first, from) => {
    for (let to = from + 1; to <= Math.min(tokens.length, from + LONGEST) && first.kind !== "mark"; to++) {
      const last = tokens[to - 1]!;
      if (last.kind === "mark" && last.key !== ")") continue;
      const typed = text.slice(first.start, last.end);
      const single = to === from + 1;
      const stressed = first.quoted || (from > 0 && /^\p{Lu}/u.test(typed) && typed !== "I");
      const plain = common.slice(from, to).every(Boolean) && !stressed;
      // After "at least", "5 kW" is an amount and not the cell that reads so.
      const compared =
        first.kind === "digits" &&
        /^(?:than|least|most|over|under|above|below|hon|tren|duoi)$/.test(tokens[from - 1]?.key ?? "") &&
        !/thang|month/.test(last.key);
      const digits = /^[\d.,]+$/.test(typed);
      const loose =
        !plain &&
        !digits &&
        ((single && stressed) || (!isFiller(first) && !isFiller(last))) &&
        !compared &&
        !/[,;] | [+*/] /.test(typed);
      const follows = (column: string): boolean =>
        keyOfHeader(column)
          .split(" ")
          .includes(keys[from - 1]!);
      // Wen is a name where a cell reads so, and chat for "when" elsewhere.
      const isRespelled = typed.length > 2 && fold(typed) !== first.key;
      const isName = strict && single && plain && mayBeName(tokens, from);
      const isNoun =
        strict &&
        single &&
        plain &&
        !first.exact &&
        isNounPlace(tokens, from) &&
        !/^(?:so|ngay|thang|nam|quy|dong|lan|luot|tong|co|la|cac|moi|tung|the|khi|luc|trong)$/.test(first.key);
      const add = (rank: number, meaning: Meaning): void => {
        const cells = meaning.cells?.filter(
          ({ column }) =>
            !namesRows ||
            keyOfHeader(column)
              .split(" ")
              .includes(keys[from - 1]!),
        );
        if ((meaning.columns ?? cells)!.length > 0) readings.push({ from, to, rank, ...meaning, cells });
      };
      // A word for the rows is a cell only after its column's name: "đơn" is an order, "phòng đơn" a single room.
      const namesRows =
        strict &&
        single &&
        !stressed &&
        !!rowNouns.at([first], 0) &&
        (/^(?:don|ca|ve|xe|ho|people)$/.test(first.key) ||
          (lexicon.columnsMeaning(keys[from]!).some(isCode) && !conceptsOf(keys[from]!).some(isKind)));
      const district = /^q\.? ?(\d\d?)$/i.exec(typed)?.[1];
      const sameToken = tokens[from - 1]?.start === first.start || tokens[to]?.start === last.start;
      for (const key of new Set([
        sameToken ? "" : keyOfText(typed),
        keys.slice(from, to).filter(Boolean).join(" "),
        district ? `quan ${district}` : "",
      ])) {
        if (!key) continue;
        const tiny = single && plain && key.length < 3 && !(key === "ca" && tokens[to]?.kind === "digits");
        if (!tiny && !/, /.test(typed)) add(RANK.header, { columns: lexicon.columnsNamed(key, typed) });
        if (single && !plain && first.kind === "word")
          add(RANK.inCell + 0.5, { columns: lexicon.columnsAbbreviated(first.key) });
        if (!digits && !compared) {
          // An everyday word is a cell just after its column's name: "ca đêm", "priority high".
          const cells = lexicon
            .cellsNamed(key, typed)
            .filter(
              ({ column }) =>
                !(single && plain) || isName || isRespelled || (strict && (follows(column) || mayBeKind(tokens, from))),
            );
          add(RANK.cell, { cells: lexicon.withLists(cells, key, counts && key.length > 4) });
        }
        // "inactive" and "unverified" are the other side of a column of yes and no.
        const opposite = strict && single && /^(?:in|un|non)(.{4,})/.exec(first.key)?.[1];
        const flags = opposite ? lexicon.columnsWith(keyOfText(opposite), opposite) : [];
        add(RANK.inCell + 0.3, { cells: flags.flatMap((column) => flagLabels(column, false) ?? []) });
        // "bao nhiêu ký" and "per gallon" name a column by its unit.
        const unit = strict && single && isAmountPlace(tokens, from) ? unitIn(first.key) : undefined;
        if (unit && !/^(?:days|months)$/.test(unit.kind))
          add(RANK.inHeader - 0.1, {
            columns: table.columns.filter((own) => isMeasure(own) && unitIn(own.name) === unit),
          });
        if (isName) {
          add(RANK.cue - 0.5, { cells: lexicon.cellsEnding(key, typed), partial: true });
          if (key === "nam") add(RANK.cue - 0.5, { cells: lexicon.cellsMeaning("male", typed) });
        }
        const headed = isNoun ? lexicon.columnsWith(key, typed) : [];
        if (headed.length > 0)
          readings.push({
            from,
            to,
            rank: RANK.header - 1,
            columns: headed,
            partial: keyOfHeader(headed[0]!.name) !== key && !isShortFor(key, headed),
            cues: undefined,
          });
        if (strict && !plain && !(single && weakFillers.at([first], 0)) && lexicon.isTopic(key))
          readings.push({ from, to, rank: RANK.inCell + 0.2, noun: true });
        if (!tiny)
          add(single && !(strict && key === "final") ? RANK.synonym : RANK.phrase, {
            columns: lexicon.columnsMeaning(key, typed),
            synonym: true,
          });
        if (loose && !(single && key.length < 2)) {
          const columns = lexicon.columnsWith(key, typed);
          add(RANK.inHeader, { columns, partial: !(strict && isShortFor(key, columns)) });
        }
        if (loose && !strict) add(RANK.inCell - 0.1, { columns: lexicon.columnsFullOf(key), partial: true });
        if (
          loose &&
          !sameToken &&
          (stressed || !(single && ownWords.at([first], 0))) &&
          (stressed || (key.length > 2 && !(single && isVerbPlace(tokens, from))))
        )
          // With its capital, Lan is a name and not "lần".
          add(stressed && common[from] ? RANK.cue + (language === "vi" ? -0.5 : 0.5) : RANK.inCell, {
            cells: lexicon.cellsWith(key, typed),
            partial: true,
          });
        const place = places.find(({ start, end }) => start === first.start && end === last.end)?.name;
        // "nha trang" is a town, though each of its words is a filler.
        if (plain && place && !single) add(RANK.inCell, { cells: lexicon.cellsWith(key, typed), partial: true });
        if (!plain || (strict && !single))
          add(place || stressed ? RANK.cell + 0.5 : RANK.synonym + 0.5, {
            cells: lexicon.cellsMeaning(key, typed, place),
          });
      }
      if (loose && (stressed || /[\d@]/.test(typed)) && to - from <= 5)
        add(RANK.cell, { cells: lexicon.cellsTyped(typed) });
    }
  });
  return readings;
}

export function ledgerReadings(tokens: Token[], table: Table): Reading[] {
  const hits = flows
    .scan(tokens)
    .filter(({ from, to }) => !isOnly(tokens, from) && !/^(?:card|score|limit|tax)/.test(tokens[to]?.key ?? ""));
  const sides = hits.length > 0 ? flowColumns(table) : undefined;
  if (sides)
    return hits.map(({ from, to, values }): Reading => {
      const side = sides[values[0]!];
      // "khoản chi" are the rows that have a debit.
      return tokens[from]!.key === "khoan"
        ? {
            from,
            to,
            rank: RANK.period,
            cells: [{ column: side.name, test: ">", values: [0] }],
            amount: side,
            noun: true,
          }
        : { from, to, rank: RANK.period, columns: [side], synonym: true };
    });
  const ledger = hits.length > 0 ? ledgerOf(table) : undefined;
  return ledger
    ? hits.map(({ from, to, values }) => ({
        from,
        to,
        rank: RANK.period,
        cells: [ledger[values[0]!]],
        amount: ledger.amount,
      }))
    : [];
}
