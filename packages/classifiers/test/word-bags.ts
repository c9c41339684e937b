import { readFileSync } from "node:fs";
import { writeArff } from "../src/index.js";

/** One word of NLM-WSD as sparse ARFF: which of the words in at least `least` citations each citation holds. */
export function wordBags(folder, word, { least = 2, nominal = false } = {}) {
  const text = readFileSync(`${folder}/nlm-wsd/Basic_Reviewed_Results/${word}/${word}_set`, "latin1");
  const records = text
    .split(/^(?=\d+\|\d+\.\w+\.\d+\|)/m)
    .map((record) => ({ label: /\|(\w+)\s*$/m.exec(record)[1], body: record.slice(record.indexOf("\n")) }))
    .map(({ label, body }) => ({ label, words: new Set(body.toLowerCase().match(/[a-z]+/g)) }));
  const counts = new Map();
  for (const { words } of records) for (const each of words) counts.set(each, (counts.get(each) ?? 0) + 1);
  const kept = [...counts.keys()].filter((each) => counts.get(each) >= least);
  const type = nominal ? { type: "nominal", labels: ["0", "1"] } : { type: "numeric" };
  const labels = [...new Set(records.map(({ label }) => label))].sort();
  const attributes = [...kept.map((name) => ({ name, ...type })), { name: "SENSE", type: "nominal", labels }];
  const rows = records.map(({ label, words }) => {
    const present = kept.flatMap((each, index) => (words.has(each) ? [index] : []));
    return { indices: [...present, kept.length], values: [...present.map(() => 1), label] };
  });
  return [...writeArff({ relation: word, attributes }, rows)].join("");
}
