import { readFileSync } from "node:fs";

const ENTITIES = { lt: "<", gt: ">", amp: "&", quot: '"', apos: "'" };
const textOf = (xml) => (/<text>([^<]*)</.exec(xml)?.[1] ?? "").replace(/&(\w+);/g, (_, name) => ENTITIES[name]);

/** The passages of a BioC abbreviation corpus, each with its pairs as `short|long`. */
export function readPassages(path) {
  return Array.from(readFileSync(path, "utf8").matchAll(/<passage>.*?<\/passage>/gs), ([passage]) => {
    const annotations = passage.matchAll(/<annotation id="(\w+)">.*?<\/annotation>/gs);
    const forms = new Map(Array.from(annotations, ([xml, id]) => [id, textOf(xml)]));
    const pairs = Array.from(passage.matchAll(/<relation.*?<\/relation>/gs), ([xml]) =>
      ["Short", "Long"]
        .map((role) => forms.get(new RegExp(`refid="(\\w+)" role="${role}Form"`).exec(xml)[1]))
        .join("|"),
    );
    return { text: textOf(passage), pairs };
  });
}

/** Exact-match scores of `findPairs`, with the pairs that it got wrong. */
export function scorePairs(passages, findPairs) {
  const [missed, spurious] = [[], []];
  let right = 0;
  for (const { text, pairs } of passages) {
    const left = [...pairs];
    for (const pair of findPairs(text)) {
      if (left.includes(pair)) right += left.splice(left.indexOf(pair), 1).length;
      else spurious.push(pair);
    }
    missed.push(...left);
  }
  const [precision, recall] = [right / (right + spurious.length), right / (right + missed.length)];
  return { precision, recall, f1: (2 * precision * recall) / (precision + recall), missed, spurious };
}
