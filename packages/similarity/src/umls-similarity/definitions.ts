/** The package's measures of definitions: lesk, vector and o1vector. */
import { CuikitError, stem, type TextInput } from "@cuikit/text";
import type { KnowledgeBase } from "@cuikit/umls-core";
import { Accumulator, type SparseVector } from "@cuikit/vectors";
import type { Scorer } from "../contract.js";
import { DEFINITION_PARTS, extendedDefinitions } from "../definitions/extended.js";
import { BREAK, type Glosses, glossesFrom, wordCounts } from "../definitions/glosses.js";
import { phraseScorer } from "../definitions/overlaps.js";
import { definitionPassages, type Passages, renumbered, secondOrder } from "../definitions/second-order.js";
import { cosineScorer } from "../kernels/cosine.js";
import { type Config, chosen, chosenSources } from "./config.js";
import type { Sense } from "./senses.js";
import { readWordMatrix } from "./word-matrix.js";
import { doubled, readDictionary, type WordSettings, wordReader } from "./words.js";

export const USE_DEFINITIONS: readonly string[] = ["lesk", "vector", "o1vector"];

export interface DefinitionSettings extends WordSettings {
  /** `term or CUI: text` lines. They replace the knowledge base's definitions, or with `config` add to them. */
  dictfile?: TextInput;
  vectormatrix?: TextInput;
  vectorindex?: TextInput;
  /** Where words co-occur, without those two files. The default is the knowledge base's definitions. */
  defaultPassages?: () => Passages | undefined;
}

export interface DefinitionMeasure {
  readonly description: string;
  score(a: Sense, b: Sense): number;
  /** Whether the dictionary file is the only source, so that inputs are not looked up as concepts. */
  readonly dictionaryOnly: boolean;
  /** Whether the dictionary file defines the term, which then needs no concept. */
  defines(term: string): boolean;
  /** A line for each sense that was scored, with the words of its definition. */
  trace(): string[];
}

function definitionsIn(kb: KnowledgeBase, { SABDEF, RELDEF, RELADEF }: Config): (id: string) => string[] {
  const options = {
    definitions: RELDEF && chosen(RELDEF, DEFINITION_PARTS),
    definitionSources: chosenSources(kb, SABDEF),
  };
  return extendedDefinitions(kb, DEFINITION_PARTS, options, ({ attribute = "" }) =>
    RELADEF ? RELADEF.names.includes(attribute) !== RELADEF.exclude : true,
  );
}

/** Gives the sum of the co-occurrence rows of some counted words. */
async function contexts(kb: KnowledgeBase, { words }: Glosses, settings: DefinitionSettings) {
  const { vectorindex, vectormatrix } = settings;
  if (vectorindex && vectormatrix) {
    const rows = await readWordMatrix(vectorindex, vectormatrix);
    const sum = new Accumulator();
    return ({ indices, values }: SparseVector): SparseVector => {
      indices.forEach((word, i) => {
        const row = rows.get(words.at(word));
        if (row) sum.addVector(row, values[i]);
      });
      return sum.take();
    };
  }
  if (vectorindex || vectormatrix) throw new CuikitError("BAD_OPTION", "--vectormatrix and --vectorindex go together.");
  const passages = settings.defaultPassages?.() ?? definitionPassages(kb);
  const contextOf = secondOrder(passages);
  const stemOf = (word: string): string => (settings.stem ? word : stem(word.toLowerCase()));
  return (counts: SparseVector) => contextOf(renumbered(counts, (word) => passages.numberOf(stemOf(words.at(word)))));
}

async function scorerFor(
  name: string,
  kb: KnowledgeBase,
  glosses: Glosses,
  settings: DefinitionSettings,
): Promise<Scorer> {
  if (name === "lesk") return phraseScorer(glosses, (length) => length * length);
  const transform = name === "vector" ? await contexts(kb, glosses, settings) : (counts: SparseVector) => counts;
  return cosineScorer({ vectorOf: (sense) => transform(wordCounts(glosses.of(sense))) });
}

export async function definitionMeasure(
  name: string,
  kb: KnowledgeBase,
  config: Config | undefined,
  settings: DefinitionSettings,
): Promise<DefinitionMeasure> {
  const dictionary = settings.dictfile && (await readDictionary(settings.dictfile));
  const wordDefinitions = settings.doubledef && (await readDictionary(settings.doubledef));
  const fromKnowledgeBase = dictionary && !config ? undefined : definitionsIn(kb, config ?? {});
  const senses: { label: string; texts: string[] }[] = [];
  const numbers = new Map<string, number>();
  function numberOf({ id, term }: Sense): number {
    const keys = new Set([id ?? term, term].map((key) => key.toLowerCase()).filter((key) => dictionary?.has(key)));
    const label = [id, ...keys].join(" ").trim();
    const known = numbers.get(label);
    if (known !== undefined) return known;
    const listed = [...keys].flatMap((key) => dictionary?.get(key) ?? []);
    const texts = [...((id !== undefined && fromKnowledgeBase?.(id)) || []), ...listed];
    numbers.set(label, senses.length);
    return senses.push({ label: id ?? term, texts: wordDefinitions ? doubled(texts, wordDefinitions) : texts }) - 1;
  }
  const glosses = glossesFrom((sense) => senses[sense].texts, await wordReader(settings));
  const scorer = await scorerFor(name, kb, glosses, settings);
  const spell = (word: number): string => (word === BREAK ? "|" : glosses.words.at(word));
  return {
    description: [fromKnowledgeBase && "the knowledge base", settings.dictfile?.name].filter(Boolean).join(" and "),
    dictionaryOnly: fromKnowledgeBase === undefined,
    defines: (term) => dictionary?.has(term.toLowerCase()) ?? false,
    score(first, second) {
      const [a, b] = [numberOf(first), numberOf(second)];
      return senses[a].texts.length > 0 && senses[b].texts.length > 0 ? scorer.pair(a, b) || 0 : Number.NaN;
    },
    trace: () => senses.map(({ label }, sense) => `${label}: ${Array.from(glosses.of(sense), spell).join(" ")}`),
  };
}
