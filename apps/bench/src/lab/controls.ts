/** Methods that differ from a paper's preset in one thing, to test what causes a gap from the published figure. */
import { createMethod, type Method, type MethodOptions } from "@cuikit/annotator";
import { classifying, type Learner, type Observation } from "@cuikit/kcui";
import { type Disambiguator, decide, type Instance, type Sense, STOP_WORDS, senseId, termKey } from "@cuikit/text";
import type { KnowledgeBase } from "@cuikit/umls-core";
import { readRows } from "../data/tables.js";
import { inApp } from "../home.js";
import { featureSource } from "./features.js";

/** Begins the id of a sense that is to be looked up nowhere. */
const UNLISTED = "unlisted:";

const nameOf = (sense: Sense): string => (typeof sense === "string" ? sense : (sense.name ?? sense.id));
const withoutText = (sense: Sense): Sense => ({ id: UNLISTED + senseId(sense), name: "" });

/** A-CUI on instances that are changed first. */
async function acuiOn(
  kb: KnowledgeBase,
  methodOptions: MethodOptions,
  change: (use: Instance) => Partial<Instance>,
): Promise<Disambiguator> {
  const acui = await createMethod(kb, { method: "acui", methodOptions });
  return {
    disambiguate(use) {
      const { sense } = acui.disambiguate({ ...use, ...change(use) });
      return decide([sense.replace(UNLISTED, "")], [1]);
    },
  };
}

/** The senses that the thesis found no definition for have no text. Others that we lack have their name as one. */
async function definedAsInThesis(kb: KnowledgeBase, options: MethodOptions): Promise<Disambiguator> {
  const column = String(options.representation).includes("PAR") ? "par" : "cui";
  const rows = await readRows(inApp("published", "undefined-senses.tsv"), ["word"]);
  const lacking = new Map(rows.map((row) => [row.get("word"), row.get(column)?.split(" ").map(Number)]));
  return acuiOn(kb, options, ({ term, senses }) => ({
    senses: senses.map((sense, place) => {
      if (lacking.get(termKey(term))?.includes(place + 1)) return withoutText(sense);
      return kb.concept(senseId(sense)) ? sense : { id: senseId(sense), definition: nameOf(sense) };
    }),
  }));
}

/** The most that is right if a sense which the knowledge base lacks wins only as the first, where none has a definition. */
export function bestWithoutText(kb: KnowledgeBase, uses: readonly Instance[]): number {
  const canWin = ({ sense = "", senses }: Instance): boolean => {
    const ids = senses.map(senseId);
    const isDefined = (id: string): boolean => kb.concept(id) !== undefined && kb.definitions(id).length > 0;
    return kb.concept(sense) !== undefined || (sense === ids[0] && !ids.some(isDefined));
  };
  return uses.filter(canWin).length / uses.length;
}

const wordsOf = (text: string): Set<string> =>
  new Set((text.toLowerCase().match(/[a-z]+/g) ?? []).filter((word) => !STOP_WORDS.has(word)));

/** First-order preferred terms from the data set's own names and whole words, with none of A-CUI's code. */
function literalTerms({ metric }: MethodOptions): Disambiguator {
  return {
    disambiguate({ text, senses }) {
      const context = wordsOf(text);
      const scores = senses.map((sense) => {
        const name = wordsOf(nameOf(sense));
        const shared = [...name].filter((word) => context.has(word)).length;
        if (metric === "euclidean") return 2 * shared - name.size;
        return shared && shared / (metric === "cosine" ? Math.sqrt(name.size) : name.size + context.size);
      });
      return decide([senses[scores.indexOf(Math.max(...scores))]], [1]);
    },
  };
}

/** What is left of some observations if the cutoff is applied among them alone. */
function cutAmong(observations: readonly Observation[], cutoff = 0): Observation[] {
  const counts = new Map<string, number>();
  for (const { values } of observations) {
    for (const [name, count] of values) counts.set(name, (counts.get(name) ?? 0) + count);
  }
  return observations.map(({ values }) => ({
    values: new Map([...values].filter(([name]) => (counts.get(name) ?? 0) >= cutoff)),
  }));
}

/** Each instance is tested through a copy, which has only the features that pass the cutoff in its test fold. */
async function cutInTestFold(kb: KnowledgeBase, options: MethodOptions): Promise<Disambiguator> {
  const source = await featureSource(kb, options);
  const seen = new WeakMap<Instance, Observation>();
  const observe = (use: Instance): Observation => seen.get(use) ?? source.observe(use, use.senses);
  const method = classifying({ ...source, observe }, options.learner as Learner);
  return {
    disambiguate: (use) => method.disambiguate(use),
    train: method.train?.bind(method),
    crossValidate(uses, splits) {
      for (const use of uses) seen.set(use, observe(use));
      const copies = uses.map((use) => ({ ...use }));
      for (const { test } of splits) {
        const cut = cutAmong(
          Array.from(test, (row) => observe(uses[row])),
          source.frequencyCutoff,
        );
        for (const [i, row] of test.entries()) seen.set(copies[row], cut[i]);
      }
      const onCopies = splits.map(({ train, test }) => ({ train, test: test.map((row) => uses.length + row) }));
      return method.crossValidate?.([...uses, ...copies], onCopies) ?? [];
    },
  };
}

export const CONTROL_METHODS = {
  "acui-ties-last": (kb, options) => acuiOn(kb, options, ({ senses }) => ({ senses: senses.toReversed() })),
  "acui-target-kept": (kb, options) => acuiOn(kb, options, () => ({ start: 0, end: 0 })),
  "acui-defined-as-in-thesis": definedAsInThesis,
  "acui-given-names": (kb, options) =>
    acuiOn(kb, options, ({ senses }) => ({
      senses: senses.map((it) => ({ id: UNLISTED + senseId(it), name: nameOf(it) })),
    })),
  "acui-no-names": (kb, options) =>
    acuiOn(kb, options, ({ senses }) => ({
      senses: senses.map((it) => (kb.concept(senseId(it)) ? it : withoutText(it))),
    })),
  "acui-literal-terms": (_, options) => literalTerms(options),
  "kcui-cut-in-test-fold": cutInTestFold,
} satisfies Record<string, Method["create"]>;
