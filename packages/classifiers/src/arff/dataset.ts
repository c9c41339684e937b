import { CuikitError, type TextInput } from "@cuikit/text";
import type { SparseVector } from "@cuikit/vectors";
import type { Dataset } from "../dataset.js";
import type { ArffAttribute, ArffValue } from "./model.js";
import { type ArffOptions, readArff } from "./read.js";

export interface DatasetOptions extends ArffOptions {
  /** The name of the class attribute. The default is the last one. */
  classAttribute?: string;
  /** Attributes to leave out, such as an id or free text. */
  ignore?: readonly string[];
}

export interface NamedDataset extends Dataset {
  readonly classNames: readonly string[];
  /** The attribute behind each feature. */
  readonly features: readonly ArffAttribute[];
}

/** Reads a whole ARFF file for learning. The class must be nominal, and the features numeric or nominal. */
export async function readArffDataset(input: TextInput, options: DatasetOptions = {}): Promise<NamedDataset> {
  const { attributes, batches } = await readArff(input, options);
  const { target, classNames, features } = chooseAttributes(attributes, options, input.name);
  const featureOf = new Map(features.map((attribute, f) => [attribute, f]));
  const places = attributes.map((attribute) => featureOf.get(attribute) ?? -1);
  const codes = attributes.map((each) => new Map(labelsOf(each).map((label, code) => [label, code])));
  const numberOf = (value: ArffValue, at: number): number =>
    (typeof value === "string" ? codes[at].get(value) : value) ?? Number.NaN;
  const rows: SparseVector[] = [];
  const [labels, weights]: number[][] = [[], []];
  const indices = new Int32Array(features.length);
  const values = new Float64Array(features.length);
  for await (const batch of batches) {
    for (const row of batch) {
      let length = 0;
      let label = 0;
      for (let k = 0; k < row.values.length; k++) {
        const at = row.indices ? row.indices[k] : k;
        const value = numberOf(row.values[k], at);
        if (at === target) label = Number.isNaN(value) ? -1 : value;
        if (places[at] < 0 || value === 0) continue;
        indices[length] = places[at];
        values[length++] = value;
      }
      rows.push({ indices: indices.slice(0, length), values: values.slice(0, length) });
      labels.push(label);
      weights.push(row.weight ?? 1);
    }
  }
  const arities = features.map((attribute) => labelsOf(attribute).length);
  const counts = { classCount: classNames.length, featureCount: features.length };
  return { rows, labels, weights, arities, ...counts, classNames, features };
}

function labelsOf(attribute: ArffAttribute): readonly string[] {
  return attribute.type === "nominal" ? attribute.labels : [];
}

function chooseAttributes(
  attributes: readonly ArffAttribute[],
  { classAttribute, ignore = [] }: DatasetOptions,
  file: string,
): { target: number; classNames: readonly string[]; features: ArffAttribute[] } {
  const places = new Map(attributes.map(({ name }, place) => [name, place]));
  const placeOf = (name: string): number => {
    const place = places.get(name);
    if (place === undefined) throw new CuikitError("BAD_OPTION", `There is no attribute "${name}".`, { file });
    return place;
  };
  const target = classAttribute === undefined ? attributes.length - 1 : placeOf(classAttribute);
  const classNames = labelsOf(attributes[target]);
  if (classNames.length === 0) {
    const fix = "Name a nominal one as classAttribute.";
    throw new CuikitError("BAD_DATA", `The class, attribute ${target + 1}, has no list of labels.`, { file, fix });
  }
  const unused = new Set([target, ...ignore.map(placeOf)]);
  const features = attributes.filter((_, place) => !unused.has(place));
  const odd = features.find(({ type }) => type !== "numeric" && type !== "nominal");
  if (odd) {
    const problem = `Attribute ${placeOf(odd.name) + 1} is of type ${odd.type}, which no learner takes.`;
    throw new CuikitError("BAD_DATA", problem, { file, fix: "Turn it into numbers, or list it under ignore." });
  }
  return { target, classNames, features };
}
