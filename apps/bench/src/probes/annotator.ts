import { Annotator, createMethod, readAllDocuments, readInstances, trainOnInstances } from "@cuikit/annotator";
import type { Instance } from "@cuikit/text";
import { seededRandom, shuffle } from "@cuikit/vectors";
import { knowledgeBaseAt } from "../lab/loaded.js";
import { unlabelled } from "../lab/protocols.js";
import { cpuSecondsOf } from "../speed/cost.js";

const BATCH = 200;

export async function annotateAll(kb: string, path: string) {
  const [annotator, documents] = [await Annotator.open({ kb }), await readAllDocuments([path])];
  const seconds = await cpuSecondsOf(() => {
    for (let i = 0; i < documents.length; i += BATCH) annotator.annotateAll(documents.slice(i, i + BATCH));
  });
  return { seconds };
}

/** The time includes loading the indexes and making each sense's profile. */
export async function disambiguateAll(kb: string, path: string, name: string, every: number) {
  const instances = (await readInstances([path])).filter((_, i) => i % every === 0).map(unlabelled);
  const seconds = await cpuSecondsOf(async () => {
    const method = await createMethod(knowledgeBaseAt(kb), { method: name });
    for (const instance of instances) method.disambiguate(instance);
  });
  return { instances: instances.length, seconds };
}

const SIDE = 120;

/** New uses of a set's first term: each joins the text before one use to the text after another of the same sense. */
function generated(instances: readonly Instance[], count: number): Instance[] {
  const random = seededRandom(1);
  const uses = instances.filter(({ term }) => term === instances[0].term);
  const draw = (from: readonly Instance[]): Instance => from[Math.floor(random() * from.length)];
  const bySense = new Map(uses.map(({ sense }) => [sense, uses.filter((use) => use.sense === sense)]));
  const mixed = (words: string): string => shuffle(words.split(" "), random).join(" ");
  return Array.from({ length: count }, (_, id) => {
    const first = draw(uses);
    const second = draw(bySense.get(first.sense) ?? uses);
    const before = `${mixed(first.text.slice(Math.max(0, first.start - SIDE), first.start))} `;
    const text = `${before}${first.term} ${mixed(second.text.slice(second.end, second.end + SIDE))}`;
    return { ...first, id: String(id), text, start: before.length, end: before.length + first.term.length };
  });
}

export async function trainOn(kb: string, path: string, count: number) {
  const instances = generated(await readInstances([path]), count);
  await trainOnInstances(knowledgeBaseAt(kb), instances.slice(0, 20));
  return { seconds: await cpuSecondsOf(() => trainOnInstances(knowledgeBaseAt(kb), instances)) };
}
