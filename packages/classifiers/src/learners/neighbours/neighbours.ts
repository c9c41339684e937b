import { floatsOf } from "@cuikit/vectors";
import { checkChoice, checkCount } from "../../checks.js";
import type { Dataset, Schema } from "../../dataset.js";
import { type Examples, TrainingSet } from "../../store/training-set.js";
import type { Learner, Scorer, State } from "../learner.js";
import { Ballot, type Search } from "./ballot.js";
import { cosineSearch } from "./cosine.js";
import { IndexedSearch } from "./indexed.js";
import { scanSearchOf } from "./scan.js";
import { writtenWidth } from "./short-rows.js";

const DISTANCES = ["euclidean", "cosine"] as const;

export interface NeighbourOptions {
  /** How many neighbours vote, with all that tie for the last place. The default is 1. */
  k?: number;
  /** The default is WEKA's Euclidean distance on features scaled to their range. Cosine suits text better. */
  distance?: (typeof DISTANCES)[number];
}

/** The training rows end to end, with the places of missing values apart, since JSON has no NaN. */
type RowField = "labels" | "weights" | "starts" | "indices" | "values" | "missing";

/** Rows up to this wide are scanned. Wider ones are found through an index, which skips their zeros. */
const WIDEST_SCAN = 16;

/** Nearest neighbours, as in WEKA's IBk (Aha and Kibler, 1991). The model holds its rows. */
export const neighbours: Learner<NeighbourOptions, "settings" | RowField> = {
  defaults: { k: 1, distance: "euclidean" },

  check({ k, distance }) {
    checkCount(k, "k");
    checkChoice(distance, "distance", DISTANCES);
  },

  train: (data, { k, distance }) => ({
    settings: floatsOf([k, DISTANCES.indexOf(distance)]),
    ...pack(data.examples()),
  }),

  lengths: ({ labels, starts, missing }) => ({
    settings: 2,
    labels: Math.max(1, labels.length),
    weights: labels.length,
    starts: labels.length + 1,
    indices: starts[labels.length],
    values: starts[labels.length],
    missing: missing.length,
  }),

  scorer(state, schema) {
    const [k, distance] = state.settings;
    return scorerOfRows(TrainingSet.of(unpack(state, schema)), { k, distance: DISTANCES[distance] });
  },

  scorerOfRows,
};

function scorerOfRows(data: TrainingSet, { k, distance }: Required<NeighbourOptions>): Scorer {
  const search = distance === "cosine" ? cosineSearch(data) : euclideanSearch(data);
  const ballot = new Ballot(data, k);
  return (row) => ballot.vote(row, search);
}

function euclideanSearch(data: TrainingSet): Search {
  return data.store.as(writtenWidth) <= WIDEST_SCAN ? data.store.as(scanSearchOf).among(data) : new IndexedSearch(data);
}

function pack({ rows, labels, weights }: Examples): State<RowField> {
  const starts = new Float64Array(rows.length + 1);
  for (let i = 0; i < rows.length; i++) starts[i + 1] = starts[i] + rows[i].indices.length;
  const [indices, values] = [new Float64Array(starts[rows.length]), new Float64Array(starts[rows.length])];
  for (let i = 0; i < rows.length; i++) {
    indices.set(rows[i].indices, starts[i]);
    values.set(rows[i].values, starts[i]);
  }
  const missing: number[] = [];
  for (let at = 0; at < values.length; at++) if (Number.isNaN(values[at])) missing.push(at);
  for (const at of missing) values[at] = 0;
  return { labels: floatsOf(labels), weights: floatsOf(weights), starts, indices, values, missing: floatsOf(missing) };
}

function unpack(state: State<RowField>, { classCount, arities }: Schema): Dataset {
  const { labels, weights, starts } = state;
  const [indices, values] = [new Int32Array(state.indices), state.values.slice()];
  for (const at of state.missing) values[at] = Number.NaN;
  const rows = Array.from(labels, (_, i) => ({
    indices: indices.subarray(starts[i], starts[i + 1]),
    values: values.subarray(starts[i], starts[i + 1]),
  }));
  return { rows, labels, weights, classCount, featureCount: arities.length, arities };
}
