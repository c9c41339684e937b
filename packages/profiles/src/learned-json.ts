/** The stored form of `Learned`. Typed arrays are base64 of their little-endian bytes. */
import { CuikitError } from "@cuikit/text";
import type { Learned, TermModel } from "./term-models.js";

interface SavedTerm extends Pick<TermModel, "senses" | "scale" | "priorWeight"> {
  readonly term: string;
  readonly features: string;
  readonly sparse: string;
  readonly dense: string;
  readonly bias: readonly number[];
  readonly meanDense: string;
}

interface Saved extends Omit<Learned, "terms"> {
  readonly terms: readonly SavedTerm[];
}

const encode = (array: Int32Array | Float32Array): string => Buffer.from(array.buffer).toString("base64");
const decode = (text: string): ArrayBuffer => new Uint8Array(Buffer.from(text, "base64")).buffer;
const encodeFloats = (values: ArrayLike<number>): string => encode(new Float32Array(values));

export function saveLearned({ terms, ...rest }: Learned): unknown {
  const saved = Array.from(terms, ([term, { weights, meanDense, ...model }]) => ({
    term,
    ...model,
    features: encode(new Int32Array(weights.features)),
    sparse: encodeFloats(weights.sparse),
    dense: encodeFloats(weights.dense),
    bias: Array.from(weights.bias),
    meanDense: encodeFloats(meanDense),
  }));
  return { ...rest, terms: saved } satisfies Saved;
}

/** Joins what `saveLearned` gave for different terms with the same settings. */
export function mergeLearned(parts: readonly unknown[]): unknown {
  const saved = parts as readonly Saved[];
  return { ...saved[0], terms: saved.flatMap(({ terms }) => terms) } satisfies Saved;
}

function restoreTerm({ term, features, sparse, dense, bias, meanDense, ...rest }: SavedTerm): [string, TermModel] {
  const weights = {
    features: new Int32Array(decode(features)),
    sparse: new Float32Array(decode(sparse)),
    dense: new Float32Array(decode(dense)),
    bias,
  };
  if (weights.sparse.length !== weights.features.length * rest.senses.length) throw new RangeError("Sizes differ.");
  return [term, { ...rest, weights, meanDense: new Float32Array(decode(meanDense)) }];
}

export function restoreLearned(saved: unknown): Learned {
  try {
    const { terms, ...rest } = saved as Saved;
    return { ...rest, terms: new Map(terms.map(restoreTerm)) };
  } catch (cause) {
    throw new CuikitError("BAD_MODEL", "The model's weights are damaged.", { fix: "Train it again.", cause });
  }
}
