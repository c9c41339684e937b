import { type ArffAttribute, type ArffRow, writeArff } from "@cuikit/classifiers";
import { CuikitError, type Instance, type Split, senseId } from "@cuikit/text";
import type { FeatureSource } from "../learning/feature-source.js";
import { FeatureTable } from "../learning/feature-table.js";

/** Two ARFF files with the same header, each in pieces. */
export interface ArffPair {
  readonly train: Iterable<string>;
  readonly test: Iterable<string>;
}

function pairOf(table: FeatureTable, { train, test }: Split): ArffPair {
  const { names, vector } = table.choose(train);
  const labels = names.map((name) => table.source.nominal?.get(name));
  const attributes = names.map((name, column): ArffAttribute => {
    const nominal = labels[column];
    return nominal ? { name, type: "nominal", labels: nominal } : { name, type: "numeric" };
  });
  attributes.push({ name: "@@sense@@", type: "nominal", labels: table.senses.map(senseId) });
  function* rows(places: Int32Array): Generator<ArffRow> {
    for (const row of places) {
      const { indices, values } = vector(row);
      const cells = Array.from(values, (value, k) => labels[indices[k]]?.[value] ?? value);
      yield { indices: [...indices, names.length], values: [...cells, table.uses[row].sense ?? null] };
    }
  }
  const header = { relation: table.uses[0].term, attributes };
  return { train: writeArff(header, rows(train)), test: writeArff(header, rows(test)) };
}

/**
 * One term's instances as sparse ARFF: for each split, its training and test rows in the features that the training
 * rows give. The last attribute is the sense, which is missing where an instance has no label.
 */
export function* arffFiles(
  source: FeatureSource,
  uses: readonly Instance[],
  splits: readonly Split[] = [{ train: Int32Array.from(uses.keys()), test: new Int32Array() }],
): Generator<ArffPair> {
  const table = new FeatureTable(source, uses);
  if (table.senses.length === 0) {
    throw new CuikitError("NO_LABELS", "No instance has a label or lists its senses.", { fix: "Give each a `sense`." });
  }
  for (const split of splits) yield pairOf(table, split);
}
