// CuiTools' .mm files look like XML, but their values are not escaped. They have one tag to a line.
import type { Candidate, Instance, Mention, PartOfSpeech, Phrase, Span, TaggedToken } from "@cuikit/text";
import type { Format } from "../format.js";
import { decodeEntities, rootElement } from "../markup.js";
import { type Block, badRecord, isBlank, present, readBlocks } from "../reading.js";
import { commaList, convertInstances } from "./reading.js";

const TAG = /^\s*<\/?\w+/y;
const PARTS_OF_SPEECH = "noun verb adj adv aux modal det prep pron conj compl".split(" ") as PartOfSpeech[];
const AGAIN = "It may be cut short or edited: make it again.";

const WORD = /[\p{L}\p{N}]+/gu;
/** How far ahead a token is looked for. MetaMap drops a few words, such as an abbreviation's definition. */
const MAX_SKIPPED_WORDS = 20;

const wordsOf = (text = ""): string[] => text.toLowerCase().match(WORD) ?? [];

/** Reads an attribute. Its value may hold quotes, so it ends at the one before the next attribute or the tag's end. */
function attribute(name: string): (line: string) => string | undefined {
  const pattern = new RegExp(String.raw` ${name}="(?:(.*?)"(?= \w+=|\s*/?>\s*$)|)`, "s");
  return (line) => {
    const value = pattern.exec(line)?.[1];
    return value && decodeEntities(value);
  };
}

const read = {
  cui: attribute("umls_cui"),
  concept: attribute("umls_concept"),
  types: attribute("semantic_types"),
  score: attribute("score"),
  head: attribute("head"),
  line: attribute("line"),
  word: attribute("word"),
  pos: attribute("pos"),
  sense: attribute("senseid"),
  id: attribute("id"),
  item: attribute("item"),
  senses: attribute("senses"),
};

function tagOf(line: string): string | undefined {
  TAG.lastIndex = 0;
  return TAG.test(line) ? line.slice(line.indexOf("<") + 1, TAG.lastIndex) : undefined;
}

function candidateOf(line: string): Candidate & { score: number } {
  return {
    concept: read.cui(line) ?? "",
    confidence: 0,
    name: read.concept(line)?.trim(),
    semanticTypes: commaList(read.types(line)),
    score: Math.abs(Number(read.score(line))) || 0,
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
    else if (tag === "phrase") this.phrase = { head: wordsOf(read.head(line)) };
    else if (tag === "sentence") this.addSentence(read.line(line)?.trim() ?? "");
  }

  private addSentence(sentence: string): void {
    if (sentence === "") return;
    const offset = this.text ? this.text.length + 1 : 0;
    this.text += this.text ? ` ${sentence}` : sentence;
    this.sentence = sentence;
    this.sentences.push({ start: offset, end: this.text.length });
    let end = 0;
    this.words = (sentence.match(WORD) ?? []).map((word) => {
      end = sentence.indexOf(word, end) + word.length;
      return { start: offset + end - word.length, end: offset + end, word: word.toLowerCase() };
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
    const words = wordsOf(read.word(line));
    const pos = read.pos(line);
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
    const { head } = this.phrase;
    if (words.length === head.length && words.every((word, i) => word === head[i])) this.phrase.found.head = span;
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
    const tag = tagOf(text);
    if (tag === undefined && !isBlank(text)) throw badRecord("The line does not start with a tag.", AGAIN, line + i);
    if (tag === "answer") sense ??= read.sense(text);
    else if (tag === "/instance") closed = true;
    else if (tag) analysis.add(tag, text);
  }
  const { text, target, mentions, sentences, phrases, tokens } = analysis;
  if (!closed) throw badRecord("The instance has no end.", AGAIN);
  if (!target) throw badRecord("The instance has no <target> that is in its sentence.", AGAIN);
  const id = read.id(lines[0]) ?? String(line);
  const term = read.item(lexelt) ?? text.slice(target.start, target.end);
  const labels = { senses: commaList(read.senses(lexelt)), ...present({ sense }) };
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
      const tag = tagOf(block.lines[0]);
      if (tag === "instance") return parse(block, lexelt);
      if (tag === "lexelt") lexelt = block.lines[0];
      else if (rootElement(block.lines.join("\n")) !== "corpus") throw badRecord("This is not a .mm file.", AGAIN);
      return undefined;
    });
  },
};
