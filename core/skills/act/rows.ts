import { isField } from "@/core/page/controls/control";
import { isFieldIdea } from "./anchors";
import { isChoice, nameOf, type Placed, type Scene } from "./scene";
import { matchUnit, STRENGTH, unitsOf, type Unit } from "./wording";

export interface NamedRow {
  text: string;
  /** The page without the like fields of the other rows. */
  scene: Scene;
  /** The name of its field, for words that leave it out: "áo lên 3, quần lên 2". */
  field: string;
  /** The words that are left for a label and a value. */
  rest: string;
}

/** The fields that each row of a list has again: a quantity, a role. */
function repeatedFields({ controls }: Scene): Placed[] {
  const fields = controls.filter((control) => control.row && (isField(control.role) || isChoice(control)));
  const kindOf = (control: Placed): string =>
    control.options?.join() ?? (control.type === "number" ? "number" : nameOf(control));
  // Choices under labels of their own are told apart by those.
  const isTwin = (a: Placed, b: Placed): boolean => a.row !== b.row && a.group === b.group && kindOf(a) === kindOf(b);
  return fields.filter((field) => fields.some((other) => isTwin(field, other)));
}

function rowNamed(words: string, fields: Placed[], scene: Scene): NamedRow | undefined {
  const units = unitsOf(words, scene.language);
  const rows = [...new Set(fields.map(({ row }) => row))];
  const says = (unit: Unit, text: string): boolean => matchUnit(unit, scene.label(text)).strength >= STRENGTH.near;
  const naming = units.filter(
    (unit) =>
      !unit.loose &&
      !isFieldIdea(unit) &&
      unit.tokens[0]?.kind !== "digits" &&
      !fields.some((field) =>
        (field.options ?? (isChoice(field) ? field.names : [])).some((option) => says(unit, option)),
      ),
  );
  const said = rows.map((row) => naming.filter((unit) => says(unit, row)));
  const most = Math.max(...said.map(({ length }) => length));
  const [at = -1, ...ties] = said.flatMap(({ length }, index) => (length === most ? index : []));
  const [text, named] = [rows[at], said[at]];
  if (!text || !named?.[0] || ties.length > 0) return undefined;

  // The loose words that lead up to the name go with it: "of the".
  let first = units.indexOf(named[0]);
  while (units[first - 1]?.loose && !isFieldIdea(units[first - 1])) first--;
  const rest = `${words.slice(0, units[first]?.start)} ${words.slice(named.at(-1)?.end).replace(/^['’]s/, "")}`.trim();
  const controls = scene.controls.filter((control) => control.row === text || !fields.includes(control));
  const field = nameOf(fields.find(({ row }) => row === text) as Placed);
  return { text, rest, field, scene: { ...scene, controls } };
}

/** The rows that the words name, one for each part of "áo 3 cái, quần 2 cái". */
export function rowsNamed(words: string, scene: Scene): NamedRow[] {
  const fields = repeatedFields(scene);
  if (fields.length === 0) return [];
  const each = words.split(/\s*[,;]\s+|\s+(?:and|và|va)\s+/).map((part) => rowNamed(part, fields, scene));
  const rows = each.length > 1 && each.every(Boolean) ? each : [rowNamed(words, fields, scene)];
  return rows.filter((row) => row !== undefined);
}
