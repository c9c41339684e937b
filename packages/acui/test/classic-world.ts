import { CORPUS_ATTACHMENT, CorpusBuilder, Space } from "@cuikit/profiles";
import type { Instance } from "@cuikit/text";
import { knowledgeBaseFrom } from "@cuikit/umls-core";

const concept = (id, terms, type, parent, definition = undefined) => ({
  id,
  terms,
  definition,
  semanticTypes: [type],
  parents: parent ? [parent] : [],
});

const CONCEPTS = [
  concept("thing", ["entity"], "T071", ""),
  concept("illness", ["illness"], "T047", "thing", "Trouble for doctors."),
  concept("sick", ["common cold", "cold", "coryza"], "T047", "illness", "Viral infection with sneezing."),
  concept("cough", ["cough"], "T047", "illness", "Noisy breath in viral infection."),
  concept("fever", ["fever"], "T047", "illness", "Heat from infection."),
  concept("weather", ["weather"], "T070", "thing", "Topic for forecasters."),
  concept("chill", ["low temperature", "cold"], "T070", "weather", "Freezing air."),
  concept("snow", ["snow"], "T070", "weather", "Flakes in freezing air."),
  concept("ice", ["ice"], "T070", "weather"),
];

export function world(corpus: readonly string[] = [], concepts = CONCEPTS, more = []): Space {
  const kb = knowledgeBaseFrom(concepts, more);
  const space = Space.of(kb);
  const builder = new CorpusBuilder(kb, space.mapper);
  for (const text of corpus) builder.addText(text);
  if (corpus.length > 0) kb.attach(CORPUS_ATTACHMENT.name, CORPUS_ATTACHMENT.version, builder.toArrays());
  return space;
}

export function use(text: string, senses: Instance["senses"] = ["sick", "chill"]): Instance {
  const start = text.indexOf("cold");
  return { id: text, term: "cold", text, start, end: start + 4, senses };
}

/** The confidence of the first listed sense. */
export function firstShare(method, instance: Instance): number {
  const decision = method.disambiguate(instance);
  return [decision, ...decision.alternatives].find(({ sense }) => sense === instance.senses[0]).confidence;
}

export const share = (first: number, second: number): number => first / (first + second);
