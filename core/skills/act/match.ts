import { isField } from "@/core/page/controls/control";
import { phraseList, phraseTable } from "@/core/text/phrases";
import { nameOf, type Placed, type Scene } from "./scene";
import { DEEDS, SUBMITTING, type Deed } from "./vocabulary/ideas";
import { NEGATIONS, ORDINALS } from "./vocabulary/verbs";
import { coverage, deedsOf, matchUnit, STRENGTH, type Label, type Unit } from "./wording";

/** What a word is worth when it is found near a control and not in its name. */
const WEIGHT = { hints: 0.8, group: 0.85, row: 0.8, heading: 0.6, page: 0.5, submit: 0.55 };
const TIE = 0.025;
const LEAST_EXPLAINED = 0.5;
const DRASTIC: Deed[] = ["delete", "cancel", "unsubscribe", "signOut", "decline"];
const negations = phraseList(NEGATIONS);
const ordinals = phraseTable(ORDINALS);

export interface Match {
  control: Placed;
  score: number;
  /** The words of the request that neither it nor its surroundings have. */
  unexplained: Unit[];
  /** How many words its row has and its name lacks. */
  inRow: number;
}

function matchControl(units: Unit[], control: Placed, scene: Scene, deed: Unit | undefined): Match | undefined {
  const names = control.names.map(scene.label);
  const hints = scene.label(control.hints);
  const strength = (unit: Unit, label: Label): number => matchUnit(unit, label).strength;
  const firm = units.filter(({ loose }) => !loose);
  const needed = firm.length > 0 ? firm : units.filter(({ mark }) => !mark);
  const shown = Object.keys(DEEDS).filter((idea) => names[0]?.ideas.has(idea)) as Deed[];
  const standsIn =
    control.submits &&
    !names[0]?.ideas.has("search") &&
    !shown.some((idea) => DRASTIC.includes(idea) || idea === "addToCart");

  const byName = needed.map((unit) => {
    const submitted =
      unit === deed && standsIn && deedsOf(unit).some((idea) => SUBMITTING.includes(idea)) ? WEIGHT.submit : 0;
    return Math.max(
      submitted,
      WEIGHT.hints * strength(unit, hints),
      ...names.map((name, at) => strength(unit, name) * (at ? 0.95 : 1)),
    );
  });
  const toggleInRow = control.role === "checkbox" && control.row !== "";
  if (deed ? !byName[needed.indexOf(deed)] : !byName.some(Boolean) && !toggleInRow) return undefined;
  // "Mở tài khoản" must never find "Xóa tài khoản".
  const first = names[0]?.tokens[0];
  const drastic = shown.filter((idea) => DRASTIC.includes(idea) && first && names[0]?.ideas.get(idea)?.includes(first));
  if (
    drastic.length > 0 &&
    !isField(control.role) &&
    !needed.some((unit) => names[0] && matchUnit(unit, names[0]).words.includes(first as never))
  )
    return undefined;

  const [group, row, heading, page] = [control.group, control.row, control.heading, scene.topic].map(scene.label) as [
    Label,
    Label,
    Label,
    Label,
  ];
  const byRow = needed.map((unit, at) => (byName[at] ? 0 : WEIGHT.row * strength(unit, row)));
  const explained = needed.map((unit, at) =>
    Math.max(
      byName[at] ?? 0,
      byRow[at] ?? 0,
      WEIGHT.group * strength(unit, group),
      WEIGHT.heading * strength(unit, heading),
      WEIGHT.page * strength(unit, page),
    ),
  );
  const covered = Math.max(0, ...names.map((name) => coverage(units, name)));
  const inRow = byRow.filter(Boolean).length;
  const looseInRow = units.filter((unit) => unit.loose && !unit.mark && strength(unit, row) === STRENGTH.word).length;
  // The page's own button goes before those of its cards, and an open dialog before the page behind it.
  const standing =
    (control.row && !inRow && !isField(control.role) ? 0 : 0.04) +
    (control.inDialog ? 0.15 : 0) +
    (deed && control.submits && covered === 1 ? 0.05 : 0) -
    (control.disabled ? 0.1 : 0) +
    (inRow ? 0.03 * looseInRow : 0);
  const score = (0.75 * explained.reduce((sum, part) => sum + part, 0)) / needed.length + 0.25 * covered + standing;
  const unexplained = needed.filter((_, at) => !explained[at]);
  // "bỏ X" is not any button that cancels something.
  const isFarFetched =
    deedsOf(deed).some((idea) => DRASTIC.includes(idea)) && byName[needed.indexOf(deed!)]! <= STRENGTH.kin;
  return isFarFetched && unexplained.length > 0 && inRow === 0 ? undefined : { control, score, inRow, unexplained };
}

/** Two links to one address, or a button repeated in a sticky bar, are one choice. */
function distinct(matches: Match[]): Match[] {
  const keyOf = ({ control }: Match): string =>
    control.href ??
    (isField(control.role)
      ? control.id
      : [nameOf(control), control.group, control.row, control.row && control.heading].join("|"));
  return matches.filter((match, at) => matches.findIndex((other) => keyOf(other) === keyOf(match)) === at);
}

/** A number, a negation or a name that a control lacks rules it out. */
const isWeighty = ({ tokens, written, start }: Unit): boolean =>
  tokens[0]?.kind === "digits" ||
  negations.at(tokens, 0)?.to === tokens.length ||
  (start > 0 && /^\p{Lu}\p{Ll}/u.test(written));

function best(units: Unit[], controls: Placed[], scene: Scene, spare: boolean): Match[] {
  const opener = units.find(({ loose }) => !loose);
  const deed =
    units.find((unit) => unit.ideas.includes("addToCart")) ?? (deedsOf(opener).length > 0 ? opener : undefined);
  const firm = units.filter(({ loose }) => !loose).length || 1;
  const matches = controls
    .flatMap((control) => matchControl(units, control, scene, deed) ?? [])
    .filter(
      ({ unexplained, inRow }) =>
        (spare && deed) ||
        ((1 - unexplained.length / firm >= LEAST_EXPLAINED || (deed && inRow > 0)) && !unexplained.some(isWeighty)),
    );
  const top = Math.max(...matches.map(({ score }) => score));
  const winners = distinct(matches.filter(({ score }) => score >= top - TIE));
  const [winner] = winners;
  // Where each row has this button, half of what the user said is not enough to pick one.
  const alike = distinct(
    matches.filter(({ control }) => winner && control.row && nameOf(control) === nameOf(winner.control)),
  );
  return winner && winner.inRow > 0 && winner.inRow <= winner.unexplained.length && alike.length > 1 && !spare
    ? alike
    : winners;
}

/**
 * The controls that the words name best: none, one, or several that only the user can choose between.
 * With `spare`, a deed's button is enough, and the other words may be values to fill in.
 */
export function findControls(units: Unit[], controls: Placed[], scene: Scene, spare = false): Match[] {
  const tokens = units.flatMap((unit) => unit.tokens);
  const ordinal = ordinals.scan(tokens).at(-1);
  const whole = best(units, controls, scene, spare);
  if (!ordinal || (whole.length === 1 && whole[0]?.unexplained.length === 0)) return whole;
  const counted = new Set(tokens.slice(ordinal.from, ordinal.to));
  const rest = units.filter((unit) => !unit.tokens.some((token) => counted.has(token)));
  const named = best(rest, controls, scene, spare);
  // "The second result" names no control: the rows' main links are meant.
  const rowLinks = distinct(
    controls
      .filter(({ role, row, names }) => role === "link" && row && (names[0]?.length ?? 0) > 12)
      .map((control) => ({ control, score: 0, inRow: 0, unexplained: [] })),
  );
  const among = named.length > 0 || rest.some((unit) => deedsOf(unit).length > 0) ? named : rowLinks;
  const picked = among.at(Number(ordinal.values[0]) - 1);
  return picked ? [picked] : whole;
}
