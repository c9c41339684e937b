/// <reference path="./raw.d.ts" />
import { inputFromText } from "@cuikit/text";
import anatomy from "../../starter/anatomy.tsv?raw";
import chemicals from "../../starter/chemicals.tsv?raw";
import disorders from "../../starter/disorders.tsv?raw";
import other from "../../starter/other.tsv?raw";
import procedures from "../../starter/procedures.tsv?raw";
import type { KnowledgeBase } from "../knowledge-base.js";
import { loadKnowledgeBase } from "../load.js";
import { readVocabularyTable } from "../readers/table.js";
import type { VocabularySource } from "../records.js";

const STARTER = { name: "STARTER", title: "cuikit starter vocabulary (model-written)", role: "outline" } as const;

/** The embedded starter vocabulary. In a merge it adds CUIs, terms and senses, and yields on everything else. */
export function starterSource(): VocabularySource {
  return {
    name: "the starter vocabulary",
    async *records() {
      for (const [name, text] of Object.entries({ disorders, chemicals, anatomy, procedures, other })) {
        yield* readVocabularyTable(inputFromText(text, `starter/${name}.tsv`), STARTER);
      }
    },
  };
}

/** The starter vocabulary as a knowledge base in memory. Each call makes a new one. */
export function starterKnowledgeBase(): Promise<KnowledgeBase> {
  return loadKnowledgeBase(starterSource());
}
