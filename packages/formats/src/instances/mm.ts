// CuiTools' .mm files look like XML, but their values are not escaped. They have one tag to a line.
import type { Candidate, Instance, Mention, PartOfSpeech, Phrase, Span, TaggedToken } from "@cuikit/text";
import type { Format } from "../format.js";
import { decodeEntities, rootElement } from "../markup.js";
import { type Block, badRecord, isBlank, present, readBlocks } from "../reading.js";
import { commaList, convertInstances } from "./reading.js";

const TAG = /^\s*<(\/?\w+)/;
const AFTER_VALUE = /"(?: \w+=|\s*\/?>\s*$)/y;
const PARTS_OF_SPEECH = "noun verb adj adv aux modal det prep pron conj compl".split(" ") as PartOfSpeech[];
const AGAIN = "It may be cut short or edited: make it again.";

const WORD = /[\p{L}\p{N}]+/gu;
/** How far ahead a token is looked for. MetaMap drops a few words, such as an abbreviation's definition. */
const MAX_SKIPPED_WORDS = 20;

const wordsOf = (text = ""): string[] => text.toLowerCase().match(WORD) ?? [];

/** An attribute's value. It ends at the quote before the next attribute or the tag's end, since it may hold quotes. */
function attribute(line: string, opening: string): string | undefined {
  const start = line.indexOf(opening) + opening.length;
  if (start < opening.length) return undefined;
  for (let end = line.indexOf('"', start); end >= 0; end = line.indexOf('"', end + 1)) {
    AFTER_VALUE.lastIndex = end;
    if (AFTER_VALUE.test(line)) return decodeEntities(line.slice(start, end));
  }
  return undefined;
}

function candidateOf(line: string): Candidate & { score: number } {
  return {
    concept: attribute(line, ' umls_cui="') ?? "",
    confidence: 0,
    name: attribute(line, ' umls_concept="')?.trim(),
    semanticTypes: commaList(attribute(line, ' semantic_types="')),
    score: Math.abs(Number(attribute(line, ' score="'))) || 0,
  };
}

/** The best-scored concept is the mention's, and confidences are shares of the scores. */
function mentionOf(mappings: readonly string[], { start, end }: Span, text: string): Partial<Mention> {
  const all = mappings.map(candidateOf).sort((a, b) => b.score - a.score);
  const seen = new Set([""]);
  const linked = all.filter(({ concept }) => !seen.has(concept) && seen.add(concept));
  const total = linked.reduce((sum, { score }) => sum + score, 0);
  for (const candidate of linked) candidate.confidence = total > 0 ? candidate.score / total : 1 / linked.length;
  const { concept, confidence, name, semanticTypes, score } = linked[0] ?? all[0];
  if (concept === "") return { start, end, text, name, semanticTypes, score };
  return { start, end, text, concept, name, semanticTypes, confidence, score, alternatives: linked.slice(1) };
}

/** Rebuilds the text from the sentences, and finds each phrase and token in it, since the file has no offsets. */
class Analysis {
  text = "";
  target: Span | undefined;
  readonly mentions: Partial<Mention>[] = [];
  readonly sentences: Span[] = [];
  readonly phrases: Phrase[] = [];
  readonly tokens: TaggedToken[] = [];
  private sentence = "";
  /** The sentence's words, in lower case, and the first that no token has taken. */
  private words: (Span & { word: string })[] = [];
  private next = 0;
  private phrase: { head: string[]; found?: Phrase } = { head: [] };
  private token: Span | undefined;
  private mappings: string[] = [];

  add(tag: string, line: string): void {
    if (tag === "mapping") this.mappings.push(line);
    else if (tag === "token" || tag === "target") this.addToken(line, tag === "target");
    else if (tag === "/token" || tag === "/target") this.endToken();
    else if (tag === "phrase") this.phrase = { head: wordsOf(attribute(line, ' head="')) };
    else if (tag === "sentence") this.addSentence(attribute(line, ' line="')?.trim() ?? "");
  }

  private addSentence(sentence: string): void {
    if (sentence === "") return;
    const offset = this.text ? this.text.length + 1 : 0;
    this.text += this.text ? ` ${sentence}` : sentence;
    this.sentence = sentence;
    this.sentences.push({ start: offset, end: this.text.length });
    this.words = Array.from(sentence.matchAll(WORD), ({ 0: word, index }) => {
      return { start: offset + index, end: offset + index + word.length, word: word.toLowerCase() };
    });
    this.next = 0;
  }

  private find(wanted: readonly string[]): Span | undefined {
    const last = Math.min(this.words.length - wanted.length, this.next + MAX_SKIPPED_WORDS);
    for (let at = this.next; at <= last && wanted.length > 0; at++) {
      if (!wanted.every((word, i) => this.words[at + i].word === word)) continue;
      this.next = at + wanted.length;
      return { start: this.words[at].start, end: this.words[this.next - 1].end };
    }
    return undefined;
  }

  private addToken(line: string, isTarget: boolean): void {
    const words = wordsOf(attribute(line, ' word="'));
    const pos = attribute(line, ' pos="');
    const span = this.find(words);
    this.token = span;
    this.mappings = [];
    if (!span) return;
    if (isTarget) this.target ??= span;
    this.tokens.push({
      start: span.start,
      end: span.end,
      partOfSpeech: PARTS_OF_SPEECH.find((known) => known === pos) ?? "other",
    });
    if (!this.phrase.found) {
      this.phrase.found = { start: span.start, end: span.end };
      this.phrases.push(this.phrase.found);
    }
    this.phrase.found.end = span.end;
    if (words.join() === this.phrase.head.join()) this.phrase.found.head = span;
  }

  private endToken(): void {
    const { token, mappings } = this;
    if (!token || mappings.length === 0) return;
    const offset = this.text.length - this.sentence.length;
    this.mentions.push(mentionOf(mappings, token, this.sentence.slice(token.start - offset, token.end - offset)));
    this.token = undefined;
  }
}

function parse({ lines, line }: Block, lexelt: string): Instance {
  const analysis = new Analysis();
  let sense: string | undefined;
  let closed = false;
  for (let i = 0; i < lines.length; i++) {
    const text = lines[i];
    const tag = TAG.exec(text)?.[1];
    if (tag === undefined && !isBlank(text)) throw badRecord("The line does not start with a tag.", AGAIN, line + i);
    if (tag === "answer") sense ??= attribute(text, ' senseid="');
    else if (tag === "/instance") closed = true;
    else if (tag) analysis.add(tag, text);
  }
  const { text, target, mentions, sentences, phrases, tokens } = analysis;
  if (!closed) throw badRecord("The instance has no end.", AGAIN);
  if (!target) throw badRecord("The instance has no <target> that is in its sentence.", AGAIN);
  const id = attribute(lines[0], ' id="') ?? String(line);
  const term = attribute(lexelt, ' item="') ?? text.slice(target.start, target.end);
  const labels = { senses: commaList(attribute(lexelt, ' senses="')), ...present({ sense }) };
  return { id, term, text, ...target, ...labels, analysis: { mentions, sentences, phrases, tokens } };
}

/** Instances with MetaMap's analysis, as CuiTools stores them. */
export const mm: Format = {
  name: "mm",
  endings: [".mm"],
  detect: (head) => rootElement(head) === "corpus" && /<context line=/.test(head),
  readInstances(input, options = {}) {
    let lexelt = "";
    const blocks = readBlocks(input, (line) => /^\s*<(?:instance|lexelt)\s/.test(line));
    return convertInstances(input.name, blocks, options, (block) => {
      const tag = TAG.exec(block.lines[0])?.[1];
      if (tag === "instance") return parse(block, lexelt);
      if (tag === "lexelt") lexelt = block.lines[0];
      else if (rootElement(block.lines.join("\n")) !== "corpus") throw badRecord("This is not a .mm file.", AGAIN);
      return undefined;
    });
  },
};
