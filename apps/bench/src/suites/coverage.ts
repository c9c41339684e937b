/** What the knowledge base knows of NLM-WSD's senses. */

import { Space } from "@cuikit/profiles";
import { type Instance, listedSenses, NONE, senseId } from "@cuikit/text";
import type { KnowledgeBase } from "@cuikit/umls-core";
import type { Experiment } from "../experiments/experiment.js";

type Has = (kb: KnowledgeBase, id: string) => boolean;

const defined: Has = (kb, id) => kb.definitions(id).length > 0;
const definedWith =
  (type: string): Has =>
  (kb, id) =>
    defined(kb, id) || kb.relations(id, { types: [type] }).some(({ concept }) => defined(kb, concept));
const inCorpus: Has = (kb, id) => (Space.of(kb).corpus?.passagesWith(kb.concept(id)?.index ?? 0).length ?? 0) > 0;

/** Each with the thesis's table, and its count of the senses that lack it, of 113. */
const NEEDS: readonly (readonly [string, string, Has, number?])[] = [
  ["A concept", "", () => true, 0],
  ["A place in the hierarchy", "4.13", (kb, id) => kb.relations(id, { types: ["PAR", "CHD"] }).length > 0, 34],
  ["A definition", "6.7", defined, 49],
  ["A definition, with PAR", "6.5", definedWith("PAR"), 17],
  ["A definition, with CHD", "6.5", definedWith("CHD")],
  ["A definition, with SIB", "6.5", definedWith("SIB"), 40],
  ["A definition, with SY", "6.5", definedWith("SY"), 48],
  ["A second term", "6.10", (kb, id) => kb.terms(id).length > 1, 12],
  ["A mention in the corpus", "6.17", inCorpus],
];

const sensesOf = (uses: readonly Instance[]): string[] =>
  listedSenses(uses)
    .map(senseId)
    .filter((id) => id !== NONE);

function lacking(kb: KnowledgeBase, uses: readonly Instance[], has: Has): string[] {
  return sensesOf(uses).filter((id) => kb.concept(id) === undefined || !has(kb, id));
}

export const isFullyDefined = (kb: KnowledgeBase, uses: readonly Instance[]): boolean =>
  lacking(kb, uses, defined).length === 0;

export const coverage: Experiment = {
  id: "coverage",
  title: "Tables 4.13, 6.5, 6.7, 6.10 and 6.17: what the senses lack",
  note: "The thesis counts 113 senses, in the UMLS, with SNOMED CT as the hierarchy.",
  async run(bench) {
    const [kb, terms] = [await bench.kb(), await bench.terms("nlm-wsd")];
    const rows = NEEDS.map(([need, table, has, published]) => {
      const counts = terms.map((uses) => lacking(kb, uses, has).length);
      return {
        Need: need,
        Table: table,
        "Senses without, published": bench.published(published),
        "Senses without, ours": counts.reduce((sum, count) => sum + count),
        "Of senses": terms.flatMap(sensesOf).length,
        "Words affected": counts.filter(Boolean).length,
      };
    });
    return { rows };
  },
};

export const coverageByWord: Experiment = {
  id: "coverage-words",
  title: "Table 6.1, and the senses of each word that lack each thing",
  detail: true,
  async run(bench) {
    const kb = await bench.kb();
    const rows = (await bench.terms("nlm-wsd")).map((uses) => ({
      Word: uses[0].term,
      "Instances without None": uses.filter(({ sense }) => sense !== NONE).length,
      ...Object.fromEntries(NEEDS.map(([need, , has]) => [need, lacking(kb, uses, has).join(" ")])),
    }));
    return { rows };
  },
};
