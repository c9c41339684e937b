// Goes past the limits that the command cannot reach, or not cheaply, and prints what came of each.
import { createClassifier } from "@cuikit/classifiers";
import { CORPUS_ATTACHMENT, CorpusBuilder, Space } from "@cuikit/profiles";
import { measure, Taxonomy } from "@cuikit/similarity";
import { knowledgeBaseFrom } from "@cuikit/umls-core";
import { sparse } from "@cuikit/vectors";

function codeOf(work) {
  try {
    work();
  } catch (error) {
    return error.code;
  }
}

function passagesKept(count: number) {
  const kb = knowledgeBaseFrom([{ id: "X", terms: ["fever"] }]);
  const builder = new CorpusBuilder(kb, Space.of(kb).mapper);
  for (let i = 0; i < count; i++) builder.addText("Fever and cough.");
  kb.attach(CORPUS_ATTACHMENT.name, CORPUS_ATTACHMENT.version, builder.toArrays());
  return Space.of(kb).corpus.size;
}

/** Each split can take only one row away, so the tree is as deep as it may be. */
function treeNodes(count: number) {
  const rows = Array.from({ length: count }, (_, i) => sparse([[i, 1]]));
  const data = { rows, labels: rows.map((_, i) => i % 2), classCount: 2, featureCount: count };
  return createClassifier("tree", { pruned: false, minimum: 1 })
    .fit({ ...data, arities: rows.map(() => 2) })
    .toJSON().state.features.length;
}

const star = Taxonomy.fromEdges(Array.from({ length: 500_000 }, (_, i) => [String(i), "root"]));
const profiles = { vectorOf: () => sparse([[0, 1]]) };

console.log(
  JSON.stringify({
    matrix: codeOf(() => measure("path", star).matrix(new Array(24_000).fill("root"))),
    nearest: codeOf(() => measure("relatedness", star, { profiles }).nearest("root")),
    passages: passagesKept(100_100),
    treeNodes: treeNodes(2200),
  }),
);
