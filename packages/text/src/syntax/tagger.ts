/** Parts of speech from wink-nlp, with offsets, in flat memory. */
import model from "wink-eng-lite-web-model";
import winkNLP from "wink-nlp";
import type { PartOfSpeech, Span, TaggedToken } from "../model/document.js";

const PARTS_OF_SPEECH = new Map<string, PartOfSpeech>([
  ["NOUN", "noun"],
  ["PROPN", "noun"],
  ["VERB", "verb"],
  ["ADJ", "adj"],
  ["ADV", "adv"],
  ["AUX", "aux"],
  ["DET", "det"],
  ["ADP", "prep"],
  ["PRON", "pron"],
  ["CCONJ", "conj"],
  ["SCONJ", "conj"],
]);
const MODALS = new Set("can cannot ca could may might must shall should will wo would 'll 'd".split(" "));

function partOfSpeech(tag: string, word: string): PartOfSpeech {
  const lower = word.toLowerCase();
  if (tag === "AUX" && MODALS.has(lower)) return "modal";
  if (tag === "SCONJ" && lower === "that") return "compl";
  // MetaMap takes "not", and the "to" of an infinitive, for adverbs.
  if (tag === "PART") return lower.endsWith("s") || lower === "'" ? "other" : "adv";
  return PARTS_OF_SPEECH.get(tag) ?? (tag === "X" && /^\p{L}/u.test(word) ? "noun" : "other");
}

/** An instance remembers every word that it has read, so it is replaced after this many characters. */
const CHARACTERS_PER_INSTANCE = 4_000_000;
/** Some of the tagger's patterns are quadratic in an unspaced run, so a longer one is cut. */
const PIECE = /(?:\S{1,64}(?: +|$)){1,500}|\S{64}/g;

let nlp: ReturnType<typeof winkNLP> | undefined;
let charactersRead = 0;
let reloadable: typeof model | undefined;

function instance(): ReturnType<typeof winkNLP> {
  if (nlp !== undefined && charactersRead < CHARACTERS_PER_INSTANCE) return nlp;
  if (reloadable === undefined) {
    // Each call of this loader escapes its JSON once more, until the string is too long. So it is called once.
    const entityModel: unknown = (model.metaCER as () => unknown)();
    reloadable = { ...model, metaCER: () => entityModel };
  }
  charactersRead = 0;
  nlp = winkNLP(reloadable, ["pos"]);
  return nlp;
}

function tagPiece(piece: string, offset: number, tagged: TaggedToken[]): void {
  const reader = instance();
  charactersRead += piece.length;
  const tokens = reader.readDoc(piece).tokens();
  const tags = tokens.out(reader.its.pos);
  let at = 0;
  tokens.out().forEach((word, i) => {
    const start = piece.indexOf(word, at);
    if (start < 0 || word.trim() === "") return;
    at = start + word.length;
    tagged.push({ start: offset + start, end: offset + at, partOfSpeech: partOfSpeech(tags[i], word) });
  });
}

export function tagSentence(text: string, { start, end }: Span): TaggedToken[] {
  // Each replacement keeps the length, and so the offsets.
  const plain = text.slice(start, end).replace(/\s/g, " ").replaceAll("’", "'");
  const tagged: TaggedToken[] = [];
  for (const piece of plain.matchAll(PIECE)) tagPiece(piece[0], start + piece.index, tagged);
  tagged.forEach((token, i) => {
    if (token.partOfSpeech === "adv" && endsNounPhrase(tagged, i)) token.partOfSpeech = "noun";
  });
  return tagged;
}

/** Whether token `i` closes a phrase such as "the lower back", whose noun the tagger takes for an adverb. */
function endsNounPhrase(tagged: readonly TaggedToken[], i: number): boolean {
  const part = (at: number): PartOfSpeech => tagged[at]?.partOfSpeech ?? "other";
  const opened = part(i - 1) === "det" || (part(i - 1) === "adj" && part(i - 2) === "det");
  return opened && ["other", "prep", "conj", "aux"].includes(part(i + 1));
}
