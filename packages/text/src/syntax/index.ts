import { splitSentences } from "../english/sentences.js";
import type { Phrase, TaggedToken } from "../model/document.js";
import { findPhrases } from "./phrases.js";
import { tagSentence } from "./tagger.js";

export interface Syntax {
  tokens: TaggedToken[];
  phrases: Phrase[];
}

/**
 * A text's words with MetaMap's parts of speech, and its phrases: a noun phrase with its leading preposition, and
 * verbs and conjunctions on their own. It is far slower than matching, so give it only the sentences that you need.
 */
export function parseSyntax(text: string): Syntax {
  const sentences = splitSentences(text).map((sentence) => tagSentence(text, sentence));
  return { tokens: sentences.flat(), phrases: sentences.flatMap((tokens) => findPhrases(text, tokens)) };
}
