import { measureOf, type Column, type Table, type TextColumn } from "@/core/table/table";
import { fold, foldedWords } from "@/core/text/fold";
import { findPlaces } from "@/core/text/places";
import { isSyllable } from "@/core/text/vi/syllable";
import { flagLabels, holdsButtons } from "../parse/roles";
import { conceptsIn, conceptsOf, isAmount, NEAREST, type Concept } from "../vocabulary/concepts";
import { countryOf } from "../vocabulary/countries";
import { isNear, keyOfHeader, keyOfText, marksAgree } from "./keys";
import type { ValueLink } from "./reading";

/** A column with more labels than this is searched only for whole cells, as they are typed. */
const INDEXED = 5000;
const FEW = 100;
const ASCII = /^[ -~]*$/;
/** How a results column starts its cells: "W 34–12". */
const OUTCOMES: Record<string, RegExp> = {
  wins: /^(?:W|Wi?o?n|Winner|Thắng)(?:$|[ ,]+[\d(])/,
  losses: /^(?:L|Los[st]|Thua)(?:$|[ ,]+[\d(])/,
  draws: /^(?:[DT]|Dr[ae]w|Tie|Hòa)(?:$|[ ,]+[\d(])/,
};

/** After these words a cell means something else: "Chưa thanh toán" is not "thanh toán". */
const NOT_YET = /^ (?:chua|khong|dang|cho|not|non|no)$/;

interface Labels {
  column: TextColumn;
  keys: string[];
}

const keysByLabels = new WeakMap<string[], string[]>();

function keysOf({ labels }: TextColumn): string[] {
  const keys = keysByLabels.get(labels) ?? labels.map((label) => ` ${keyOfText(label.slice(0, 300))} `);
  keysByLabels.set(labels, keys);
  return keys;
}

const withoutNotes = (text: string): string => text.replace(/\s*[([].*?[)\]]/g, "");

/** Finds the columns and the cells of a table that some words name. */
export class Lexicon {
  private readonly headers: { column: Column; key: string; short: string; concepts: string[] }[];
  private readonly indexed: Labels[];
  private readonly large: TextColumn[];
  private readonly topic: string;
  private readonly words: Set<string>;

  constructor(table: Table) {
    this.topic = keyOfText(table.name);
    this.headers = table.columns.map((column) => ({
      column,
      key: keyOfHeader(column.name),
      // A column of yes and no goes by its verb: "Đã đóng" by "đóng", "is_active" by "active".
      short: keyOfHeader(withoutNotes(column.name)).replace(flagLabels(column, true) ? /^(?:da|is|has|co) / : /^/, ""),
      concepts: conceptsIn(keyOfHeader(withoutNotes(column.name)), column.name).filter(
        (concept) => measureOf(column) === "number" || !isAmount(concept),
      ),
    }));
    const texts = table.columns
      .filter((column) => column.type === "text")
      .filter((column) => !holdsButtons(column, table));
    this.indexed = texts
      .filter(({ labels }) => labels.length <= INDEXED)
      .map((column) => ({ column, keys: keysOf(column) }));
    this.large = texts.filter(({ labels }) => labels.length > INDEXED);
    this.words = new Set(
      [...this.headers.map(({ key }) => key), ...this.indexed.flatMap(({ keys }) => keys)].flatMap((key) =>
        key.split(" "),
      ),
    );
  }

  knows(key: string): boolean {
    return key.split(" ").every((word) => this.words.has(word));
  }

  /** The table's own spelling of a word that it does not have. */
  respell(word: string): string {
    const isWord = this.words.has(word) || isSyllable(word) || conceptsOf(word).length > 0;
    return isWord ? word : ([...this.words].find((known) => isNear(word, known)) ?? word);
  }

  columnsNamed(key: string, typed: string): Column[] {
    const squeezed = key.replaceAll(" ", "");
    const named = this.headers.filter((header) => header.short === key || header.key.replaceAll(" ", "") === squeezed);
    return named.map(({ column }) => column).filter(({ name }) => marksAgree(typed, name));
  }

  /** By initials, with or without the last word in full: "sl" and "sluong" for "Số lượng". */
  columnsAbbreviated(word: string): Column[] {
    if (this.words.has(word)) return [];
    const shortens = (words: string[]): boolean => {
      const initials = words.map(([letter]) => letter).join("");
      return words.length > 1 && [initials, initials + words.at(-1)!.slice(1)].includes(word);
    };
    return this.headers
      .filter(({ column }) => shortens(foldedWords(withoutNotes(column.name))))
      .map(({ column }) => column);
  }

  /** Columns whose header has all these words; of several, those with the fewest others. */
  columnsWith(key: string, typed: string): Column[] {
    const words = key.split(" ");
    const has = (header: string, word: string): boolean =>
      header
        .split(" ")
        .some((own) => own === word || (own.length >= 3 && word.length >= 6 && word.startsWith(own) && header === own));
    const namesAmount = conceptsOf(key).some(isAmount) && this.columnsMeaning(key).length > 0;
    const found = this.headers.filter(
      (header) =>
        (words.every((word) => has(header.key, word)) ||
          (words.length === 2 && header.key.split(" ").includes(words.join("")))) &&
        marksAgree(typed, header.column.name) &&
        (!namesAmount || measureOf(header.column) === "number"),
    );
    // "orders" are the rows that "order_id" tells apart, whatever else has "order" in its name.
    const forms = [
      `${key} id`,
      `ma ${key}`,
      `${key} name`,
      `ten ${key}`,
      ...(/ed$/.test(typed) ? [] : [`${key} number`, `${key} no`]),
    ];
    const counting = found.filter(({ short, column }) => short === `so ${key}` && column.type === "number");
    const whole = found.filter(({ short }) => short === key);
    const meant = found.filter(({ concepts }) => conceptsOf(key, typed).some((concept) => concepts.includes(concept)));
    const own =
      [whole, counting, meant.every(({ column }) => column.type === "number") ? meant : []].find(
        ({ length }) => length > 0,
      ) ?? found.filter((header) => forms.includes(header.key));
    return (own.length > 0 ? own : found)
      .sort(
        (a, b) =>
          Number(/ name$|^ten /.test(b.key)) - Number(/ name$|^ten /.test(a.key)) || a.key.length - b.key.length,
      )
      .map(({ column }) => column);
  }

  columnsMeaning(key: string, typed = ""): Column[] {
    const concepts = conceptsOf(key, typed);
    const meaning = (wanted: string[]): Lexicon["headers"] =>
      this.headers.filter((header) => header.concepts.some((concept) => wanted.includes(concept)));
    const direct = meaning(concepts);
    const all = direct.length > 0 ? direct : meaning(concepts.flatMap((concept) => NEAREST[concept] ?? []));
    const sharing = all.filter(({ short }) => short.split(" ").some((word) => key.split(" ").includes(word)));
    // A midterm is a score, and so is a final: the header that has both concepts is meant.
    const closest = all.filter(
      (header) => concepts.length > 1 && concepts.every((own) => header.concepts.includes(own)),
    );
    const found = sharing.length > 0 ? sharing : closest.length > 0 ? closest : all;
    // "Type" is a truer name for a category than "Vehicle type", and a name says more than a code.
    const distance = ({ short }: (typeof found)[number]): number =>
      conceptsOf(short).length > 0 ? 0 : / name$|^ten /.test(short) ? 1 : 2;
    return found.sort((a, b) => distance(a) - distance(b)).map(({ column }) => column);
  }

  private cells(typed: string, fits: (label: string, key: string, count: number) => boolean): ValueLink[] {
    return this.indexed.flatMap(({ column: { name, labels }, keys }) => {
      // Among names that have their diacritics, Nhung has lost none, and is not "nhưng".
      const isBare = (label: string): boolean =>
        !typed.includes(" ") &&
        !ASCII.test(typed) &&
        ASCII.test(label) &&
        !label.includes(" ") &&
        !labels.every((own) => ASCII.test(own));
      const found = labels.filter(
        (label, at) => label && fits(label, keys[at]!, labels.length) && marksAgree(typed, label) && !isBare(label),
      );
      return found.length > 0 ? [{ column: name, test: "is" as const, values: found }] : [];
    });
  }

  /** Whole cells, leaving aside what they have in brackets. */
  cellsNamed(key: string, typed: string): ValueLink[] {
    const padded = ` ${key} `;
    const found = this.knows(key)
      ? this.cells(
          typed,
          (label, own) => own === padded || (own.startsWith(padded) && keyOfText(withoutNotes(label)) === key),
        )
      : [];
    // "Printer" and "Printing" have one stem: the label that was typed wins.
    return found.map((link) => {
      const same = link.values.filter((label) => fold(withoutNotes(String(label))) === fold(typed));
      return same.length > 0 ? { ...link, values: same } : link;
    });
  }

  /** The same links, with the cells that list the value among others: "Ann, Bo". `orStarting` adds "Ann II". */
  withLists(links: ValueLink[], key: string, orStarting: boolean): ValueLink[] {
    if (links.length === 0) return links;
    const listing = this.cells(
      "",
      (label, own) =>
        own.includes(` ${key} `) &&
        label
          .split(/[,;/&] ?| and /)
          .some((item) =>
            orStarting ? `${keyOfText(item)} `.startsWith(`${key} `) : keyOfText(withoutNotes(item)) === key,
          ),
    );
    return links.map((link) => ({
      ...link,
      values: [...new Set([...link.values, ...(listing.find(({ column }) => column === link.column)?.values ?? [])])],
    }));
  }

  /** Columns in which most cells have these words, as a unit or a part of every name. */
  columnsFullOf(key: string): Column[] {
    const isFull = ({ keys }: Labels): boolean =>
      keys.filter((own) => own.includes(` ${key} `)).length > Math.max(2, keys.length * 0.45);
    return this.knows(key) ? this.indexed.filter(isFull).map(({ column }) => column) : [];
  }

  cellsWith(key: string, typed: string): ValueLink[] {
    const holds = (own: string): boolean =>
      own.includes(` ${key} `) && !NOT_YET.test(own.slice(0, own.indexOf(` ${key} `)));
    return this.knows(key) ? this.cells(typed, (_, own) => holds(own)) : [];
  }

  /** A Vietnamese person goes by the last word of their name. */
  cellsEnding(key: string, typed: string): ValueLink[] {
    return this.cells(
      typed,
      (label, own) => own.endsWith(` ${key} `) && /^(?:\p{Lu}\p{Ll}+ )+\p{Lu}\p{Ll}+$/u.test(label),
    );
  }

  /** Whether the words say what the table is about, by its name: "sửa chữa" in sua-chua.csv. */
  isTopic(key: string): boolean {
    const concepts = conceptsOf(key).filter((concept) => key.includes(" ") || !isAmount(concept));
    return (
      (key.includes(" ") && ` ${this.topic} `.includes(` ${key} `)) ||
      concepts.some((concept) => conceptsIn(this.topic).includes(concept))
    );
  }

  /** By a synonym, another name of the same place, or initials. */
  cellsMeaning(key: string, typed: string, place?: string): ValueLink[] {
    const concepts: Concept[] = conceptsOf(key, typed)
      .filter((concept) => concept !== "rank")
      .slice(0, 1)
      .filter((concept) => !isAmount(concept));
    const outcome = concepts[0] && OUTCOMES[concepts[0]];
    if (outcome) return this.cells("", (label) => outcome.test(label));
    const capitals = /^\p{Lu}{2,5}$/u.test(typed) ? fold(typed) : undefined;
    const country = key.length > 2 && key !== "anh" ? countryOf(key) : undefined;
    if (!place && !capitals && !country && concepts.length === 0) return [];
    return this.cells("", (label, own, count) => {
      if (count > FEW || label.length > 40) return false;
      if (capitals === own.trim().replace(/(\S)\S*\s?/g, "$1")) return true;
      if (country && country === countryOf(own.trim())) return true;
      if (place && findPlaces(label).some(({ name, start, end }) => name === place && (end - start) * 2 > label.length))
        return true;
      return conceptsOf(keyOfText(withoutNotes(label))).some((concept) => concepts.includes(concept));
    });
  }

  /** In the columns that are too large to index. */
  cellsTyped(typed: string): ValueLink[] {
    const lower = typed.toLowerCase();
    return this.large.flatMap(({ name, labels }) => {
      const label = labels.find((own) => own.length === lower.length && own.toLowerCase() === lower);
      return label ? [{ column: name, test: "is" as const, values: [label] }] : [];
    });
  }
}
