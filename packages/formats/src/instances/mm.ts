// CuiTools' .mm files look like XML, but their values are not escaped. They have one tag to a line.
import type { Instance, Mention, PartOfSpeech, Phrase, Span, TaggedToken } from "@cuikit/text";
import type { Format } from "../format.js";
import { decodeEntities, rootElement } from "../markup.js";
import { type Block, badRecord, isBlank, present, readBlocks } from "../reading.js";
import { commaList, convertInstances } from "./reading.js";

type Attributes = Record<string, string | undefined>;

const TAG = /^\s*<(\/?\w+)/;
const ATTRIBUTE =
  / (item|senses|id|alias|instance|senseid|line|tw|head|word|pos|rank|score|umls_cui|umls_concept|semantic_types)=/;
const PARTS_OF_SPEECH = "noun verb adj adv aux modal det prep pron conj compl".split(" ") as PartOfSpeech[];
const AGAIN = "It may be cut short or edited: make it again.";

const WORD = /[\p{L}\p{N}]+/gu;
/** How far ahead a token is looked for. MetaMap drops a few words, such as an abbreviation's definition. */
const MAX_SKIPPED_WORDS = 20;

const wordsOf = (text = ""): string[] => text.toLowerCase().match(WORD) ?? [];

function attributesOf(line: string): Attributes {
  const trimmed = line.trimEnd();
  const parts = trimmed.slice(0, trimmed.endsWith("/>") ? -2 : -1).split(ATTRIBUTE);
  const attributes: Attributes = {};
  for (let i = 1; i < parts.length; i += 2) attributes[parts[i]] = decodeEntities(parts[i + 1].trim().slice(1, -1));
  return attributes;
}

function mentionOf(mappings: readonly Attributes[], span: Span, text: string): Partial<Mention> {
  const scored = mappings.map((it) => ({ it, score: Math.abs(Number(it.score)) || 0 }));
  const seen = new Set<string | undefined>([undefined, ""]);
  const linked = scored
    .sort((a, b) => b.score - a.score)
    .filter(({ it }) => !seen.has(it.umls_cui) && seen.add(it.umls_cui));
  const total = linked.reduce((sum, { score }) => sum + score, 0);
  const describe = ({ it, score }: (typeof scored)[number]) =>
    present({ name: it.umls_concept?.trim(), semanticTypes: commaList(it.semantic_types), score });
  const [first, ...alternatives] = linked.map((mapping) => ({
    concept: mapping.it.umls_cui ?? "",
    confidence: total > 0 ? mapping.score / total : 1 / linked.length,
    ...describe(mapping),
  }));
  return { ...span, text, ...(first ? { ...first, alternatives } : describe(scored[0])) };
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
  private mappings: Attributes[] = [];

  add(tag: string, line: string): void {
    if (tag === "mapping") this.mappings.push(attributesOf(line));
    else if (tag === "token" || tag === "target") this.addToken(attributesOf(line), tag === "target");
    else if (tag === "/token" || tag === "/target") this.endToken();
    else if (tag === "phrase") this.phrase = { head: wordsOf(attributesOf(line).head) };
    else if (tag === "sentence") this.addSentence(attributesOf(line).line?.trim() ?? "");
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

  private addToken({ word, pos }: Attributes, isTarget: boolean): void {
    const words = wordsOf(word);
    const span = this.find(words);
    this.token = span;
    this.mappings = [];
    if (!span) return;
    if (isTarget) this.target ??= span;
    this.tokens.push({ ...span, partOfSpeech: PARTS_OF_SPEECH.find((known) => known === pos) ?? "other" });
    if (!this.phrase.found) {
      this.phrase.found = { ...span };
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

function parse({ lines, line }: Block, lexelt: Attributes): Instance {
  const analysis = new Analysis();
  let sense: string | undefined;
  let closed = false;
  for (const [i, text] of lines.entries()) {
    const tag = TAG.exec(text)?.[1];
    if (tag === undefined && !isBlank(text)) throw badRecord("The line does not start with a tag.", AGAIN, line + i);
    if (tag === "answer") sense ??= attributesOf(text).senseid;
    else if (tag === "/instance") closed = true;
    else if (tag) analysis.add(tag, text);
  }
  const { text, target, mentions, sentences, phrases, tokens } = analysis;
  if (!closed) throw badRecord("The instance has no end.", AGAIN);
  if (!target) throw badRecord("The instance has no <target> that is in its sentence.", AGAIN);
  const id = attributesOf(lines[0]).id ?? String(line);
  const term = lexelt.item ?? text.slice(target.start, target.end);
  const labels = { senses: commaList(lexelt.senses), ...present({ sense }) };
  return { id, term, text, ...target, ...labels, analysis: { mentions, sentences, phrases, tokens } };
}

/** Instances with MetaMap's analysis, as CuiTools stores them. */
export const mm: Format = {
  name: "mm",
  endings: [".mm"],
  detect: (head) => rootElement(head) === "corpus" && /<context line=/.test(head),
  readInstances(input, options = {}) {
    let lexelt: Attributes = {};
    const blocks = readBlocks(input, (line) => /^\s*<(?:instance|lexelt)\s/.test(line));
    return convertInstances(input.name, blocks, options, (block) => {
      const tag = TAG.exec(block.lines[0])?.[1];
      if (tag === "instance") return parse(block, lexelt);
      if (tag === "lexelt") lexelt = attributesOf(block.lines[0]);
      else if (rootElement(block.lines.join("\n")) !== "corpus") throw badRecord("This is not a .mm file.", AGAIN);
      return undefined;
    });
  },
};
