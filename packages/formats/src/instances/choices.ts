import { CuikitError, type Instance, NONE, type Sense, type SenseDescription, type TextInput } from "@cuikit/text";
import { badRecord, convertRecords, filledLines, present } from "../reading.js";

/** A term's senses, by the labels that its instances use: M1, M2 and so on. */
export interface Choices {
  /** The descriptions, then "None". */
  senses: readonly Sense[];
  idOfLabel: ReadonlyMap<string, string>;
}

/** `Cold <2> (Common Cold)` is the ambiguous string, its number, and the concept's name where that differs. */
function nameIn(field: string): string {
  const opening = field.indexOf(" (");
  const name = opening >= 0 && field.endsWith(")") ? field.slice(opening + 2, -1) : field;
  return name.replace(/ ?<\d+>/g, "").trim();
}

/** Reads NLM-WSD's `choices` file. A sense's id is its CUI, or its label if the file gives it no CUI of its own. */
export async function readChoices(input: TextInput): Promise<Choices> {
  const idOfLabel = new Map<string, string>();
  const ids = new Set<string>();
  function parse({ text }: { text: string; line: number }): SenseDescription | undefined {
    const [label, name, types = "", cui] = text.split("|").map((cell) => cell.replaceAll("\u00a0", " ").trim());
    if (label === NONE) return undefined;
    if (!label || !name || idOfLabel.has(label)) {
      throw badRecord("This is not a new choice.", "Write label|name|semantic types, and optionally |CUI.");
    }
    if (cui && /[\s\p{Cc}]/u.test(cui)) throw badRecord("The fourth field is not one id.", "Leave only the CUI in it.");
    const id = cui && !ids.has(cui) ? cui : label;
    ids.add(id);
    idOfLabel.set(label, id);
    const semanticTypes = types.split(";").flatMap((type) => type.split(",")[0].trim() || []);
    return { id, ...present({ name: nameIn(name), semanticTypes }) };
  }
  const batches: Sense[][] = [];
  for await (const batch of convertRecords(input.name, filledLines(input), {}, parse)) batches.push(batch);
  if (ids.size === 0) {
    throw new CuikitError("BAD_FORMAT", "The file lists no choices.", { file: input.name, fix: "Get it again." });
  }
  return { senses: [...batches.flat(), NONE], idOfLabel: idOfLabel.set(NONE, NONE) };
}

/** The instance with the senses of `choices`, and its label as that sense's id. */
export function withChoices(instance: Instance, { senses, idOfLabel }: Choices): Instance {
  const { sense: label } = instance;
  if (label === undefined) return { ...instance, senses };
  const sense = idOfLabel.get(label) ?? [...idOfLabel.values()].find((id) => id === label);
  if (sense === undefined) throw badRecord("The label is not in the choices file.", "Check that they belong together.");
  return { ...instance, senses, sense };
}
