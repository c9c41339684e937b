import { seededRandom, sparse } from "@cuikit/vectors";
import { expect } from "vitest";

export const row = (...values) => sparse(values.entries());

export function expectClose(actual, expected, digits = 8) {
  expect(Array.from(actual)).toEqual(Array.from(expected, (value) => expect.closeTo(value, digits)));
}

/** Bags of words, where each class has ten words of its own and all share thirty. */
export function topics(count, classCount = 3, seed = 1) {
  const random = seededRandom(seed);
  const labels = Array.from({ length: count }, (_, i) => i % classCount);
  const word = (label, k) => (k % 3 ? 30 + label * 10 + Math.floor(random() * 10) : Math.floor(random() * 30));
  const rows = labels.map((label) => sparse(Array.from({ length: 21 }, (_, k) => [word(label, k), 1])));
  return { rows, labels, classCount, featureCount: 30 + 10 * classCount };
}

/** A data set from rows of numbers that end in their label. */
export function table(lines, extra = {}) {
  const labels = lines.map((line) => line.at(-1));
  const rows = lines.map((line) => row(...line.slice(0, -1)));
  return { rows, labels, classCount: Math.max(...labels) + 1, featureCount: lines[0].length - 1, ...extra };
}
