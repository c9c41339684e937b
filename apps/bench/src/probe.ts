/** The entry of a process that measures one thing in the library, and prints the result as JSON. */
import { annotateAll, disambiguateAll, trainOn } from "./probes/annotator.js";
import { useFeature } from "./probes/features.js";
import { readBySaxes, readFile, streamMemory } from "./probes/readers.js";
import { scorePairs } from "./probes/similarity.js";

const PROBES = { annotateAll, disambiguateAll, trainOn, readBySaxes, readFile, streamMemory, scorePairs, useFeature };

export type Probes = typeof PROBES;

const [name, args] = process.argv.slice(2);
console.log(JSON.stringify(await Reflect.apply(PROBES[name as keyof Probes], undefined, JSON.parse(args))));
