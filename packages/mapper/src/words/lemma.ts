/** One spelling for a word's singular and plural, British and American. The result need not be a real word. */

export const wordSet = (list: string): ReadonlySet<string> => new Set(list.trim().split(/\s+/));

/** A table written as `key:value key:value`. `a,b:value` gives both keys the value. */
export function wordMap(list: string): ReadonlyMap<string, string> {
  const pairs = [...wordSet(list)].map((pair) => pair.split(":"));
  return new Map(pairs.flatMap(([keys, value]) => keys.split(",").map((key) => [key, value] as const)));
}

/** Each word with the flags of all the lists that have it. */
export function flagTable(lists: readonly (readonly [number, string])[]): ReadonlyMap<string, number> {
  const table = new Map<string, number>();
  for (const [flag, words] of lists) for (const word of wordSet(words)) table.set(word, (table.get(word) ?? 0) | flag);
  return table;
}

const IRREGULAR = wordMap(`feet:foot teeth:tooth mice:mouse lice:louse geese:goose children:child women:woman men:man
  calves:calf knives:knife wives:wife bacteria:bacterium ova:ovum atria:atrium septa:septum sera:serum ganglia:ganglion
  mitochondria:mitochondrion diverticula:diverticulum phenomena:phenomenon criteria:criterion foramina:foramen
  fungi:fungus nuclei:nucleus emboli:embolus thrombi:thrombus calculi:calculus bronchi:bronchus nevi:nevus foci:focus
  alveoli:alveolus glomeruli:glomerulus stimuli:stimulus bacilli:bacillus menisci:meniscus uteri:uterus testes:testis
  indices:index appendices:appendix cortices:cortex varices:varix cervices:cervix matrices:matrix phalanges:phalanx
  metastases:metastasis gases:gas lenses:lens biases:bias irises:iris pelves:pelvis crises:crisis aches:ache
  doses:dose noses:nose roses:rose overdoses:overdose purposes:purpose calories:calorie grey:gray ageing:aging
  mould:mold moulds:mold`);

/** Words that end in s, and are not the plural of what comes before it. */
const NOT_PLURAL = wordSet(`news lens pons mumps measles rabies scabies caries species series herpes diabetes ascites
  feces pancreas menses bends shingles hives rickets yaws piles means arts goods glasses blues odds`);

const PLURALS: readonly (readonly [RegExp, string])[] = [
  [/(?<=..)ies$/, "y"],
  [/(?<=ss|sh|zz|x|[^a]ch|[eo]ach|[^aeo]us)es$/, ""],
  [/(?<=[^cpl]os|ys|thes|ias|[^aeiou]es)es$/, "is"],
  [/itides$/, "itis"],
  [/(?<![su]|[sta]i)s$/, ""],
];

const AMERICAN: readonly (readonly [RegExp, string])[] = [
  [/ae(?=[^r])/g, "e"],
  [/(?<=^|f|c|rh|pn|am|[^o]m|gastr)oe(?=[abdlmnst].|a$|ic$)/g, "e"],
  [/(?<=..[mlbdvi])our(?=$|al$|ed$|ing$|ig)/, "or"],
  [/sulph/, "sulf"],
  [/leuc(?=o|em)/, "leuk"],
  [/(?<=..[bt])re$/, "er"],
  [/(?<=....[iy])s(?=ation$|ed$|ing$|er$)/, "z"],
  [/(?<=log)ue$/, ""],
  [/(?<=...[bdnsv][ae]l)l(?=ing$|ed$|or$|er$)/, ""],
];
const MAY_BE_BRITISH = /ae|oe|our|sulph|leuc|[bt]re$|[iy]s(?:ation|ed|ing|er)$|logue$|ll(?:ing|ed|or|er)$/;

function singular(word: string): string {
  if (word.endsWith("ae")) return /.{3}[^iz]ae$/.test(word) ? word.slice(0, -1) : word;
  if (word.length < 4 || !word.endsWith("s") || NOT_PLURAL.has(word)) return word;
  for (const [ending, replacement] of PLURALS) if (ending.test(word)) return word.replace(ending, replacement);
  return word;
}

function american(word: string): string {
  if (word.length < 5 || !MAY_BE_BRITISH.test(word)) return word;
  return AMERICAN.reduce((spelling, [british, replacement]) => spelling.replace(british, replacement), word);
}

/** A plural acronym, as in "CTs", and not a Latin word in -us or -is. */
const PLURAL_ACRONYM = /^[A-Z\d]{2,}s$/;

/** @param folded - `spelling` in lower case and without accents. */
export function lemmaOf(spelling: string, folded: string): string {
  if (folded.endsWith("s") && PLURAL_ACRONYM.test(spelling)) return folded.slice(0, -1);
  const word = american(folded);
  const one = singular(word);
  return IRREGULAR.get(word) ?? (one === folded && word === folded ? word : american(one));
}
