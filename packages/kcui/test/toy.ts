import { knowledgeBaseFrom } from "@cuikit/umls-core";

const concept = (id, terms, type, parent?) => ({
  id,
  terms,
  semanticTypes: [type],
  parents: parent ? [parent] : [],
  codes: parent ? [`MSH:D${id.length}${id.charCodeAt(0)}${id.charCodeAt(2)}`] : [],
});

export const CONCEPTS = [
  concept("ROOT", ["everything known"], "enty"),
  concept("ILLNESS", ["illness"], "dsyn", "ROOT"),
  concept("WEATHER", ["weather"], "npop", "ROOT"),
  concept("RHINITIS", ["common cold", "cold"], "dsyn", "ILLNESS"),
  concept("CHILL", ["low temperature", "cold"], "npop", "WEATHER"),
  concept("COUGH", ["cough"], "sosy", "ILLNESS"),
  concept("FEVER", ["fever"], "sosy", "ILLNESS"),
  concept("SNOW", ["snow"], "npop", "WEATHER"),
  concept("WIND", ["wind"], "npop", "WEATHER"),
  concept("VIRUS", ["virus"], "virs"),
  concept("CULTURE-LAB", ["culture"], "lbpr"),
  concept("CULTURE-PEOPLE", ["culture"], "idcn"),
  concept("COMA-SCALE", ["coma scale"], "inpr"),
  concept("PAIN-SCALE", ["pain scale"], "inpr"),
  concept("FISH-SCALE", ["fish scale"], "bpoc"),
];

const link = (from, relation, to) => ({ kind: "networkRelation" as const, from, relation, to });

/** T005 is Virus, T047 Disease, T070 Natural Phenomenon and T184 Sign or Symptom. */
export const kb = knowledgeBaseFrom(CONCEPTS, [
  link("T005", "causes", "T047"),
  link("T005", "causes", "T184"),
  link("T005", "affects", "T184"),
  link("T005", "affects", "T070"),
  link("T184", "diagnoses", "T047"),
  link("T047", "process_of", "T005"),
  link("T047", "isa", "T046"),
]);

export const SENSES = ["RHINITIS", "CHILL"];

/** An instance whose target is in square brackets. */
export function use(marked: string, sense?: string, more = {}) {
  const [start, end] = [marked.indexOf("["), marked.indexOf("]") - 1];
  return { id: marked, term: "cold", text: marked.replace(/[[\]]/g, ""), start, end, senses: SENSES, sense, ...more };
}

export const USES = [
  use("Zebedee has a [cold] with fever and cough.", "RHINITIS"),
  use("The [cold] came with a cough.", "RHINITIS"),
  use("A virus gave her a [cold] and a fever.", "RHINITIS"),
  use("His [cold] left a cough and some fever.", "RHINITIS"),
  use("The [cold] brought snow and wind.", "CHILL"),
  use("Snow fell in the [cold].", "CHILL"),
  use("The wind made the [cold] worse.", "CHILL"),
  use("After the [cold] came wind and snow.", "CHILL"),
];

export const observed = (source, instance) => Object.fromEntries(source.observe(instance, instance.senses).values);
