import { type AnalysedText, Space } from "@cuikit/profiles";
import { enclosing, type Instance, type PartOfSpeech, type Span } from "@cuikit/text";
import type { Syntax } from "@cuikit/text/syntax";
import type { KnowledgeBase } from "@cuikit/umls-core";
import { type Mapping, Mappings } from "./mappings.js";
import { contains, indexOf, overlaps } from "./spans.js";

/** The most tokens on each side of the target. They keep the cost of a mention in a long text bounded. */
const ABSTRACT_REACH = 1000;
const SENTENCE_REACH = 200;

type Parser = (text: string) => Syntax;

/** What surrounds one use of an ambiguous term. The instance's own analysis is preferred to ours, part by part. */
export class Context {
  #syntax?: Syntax;

  constructor(
    readonly instance: Instance,
    readonly text: AnalysedText,
    private readonly mappings: Mappings,
    private readonly parse?: Parser,
  ) {}

  get abstract(): Span {
    return this.near(ABSTRACT_REACH);
  }

  get sentence(): Span {
    const { instance, text } = this;
    const given = instance.analysis?.sentences;
    const { from, to } = text.sentenceAround(text.rangeOf(instance).from);
    const own = { start: text.tokens.start[from] ?? 0, end: text.tokens.end[to - 1] ?? 0 };
    const { start, end } = enclosing([instance, ...(given?.length ? indexOf(given).overlapping(instance) : [own])]);
    const limit = this.near(SENTENCE_REACH);
    return { start: Math.max(start, limit.start), end: Math.min(end, limit.end) };
  }

  get phrase(): Span {
    return enclosing([this.instance, ...this.atTarget("phrases")]);
  }

  /** Whether the target is the head of its phrase, or all of it. */
  get isMainWord(): boolean {
    const { instance } = this;
    const isHead = this.atTarget("phrases").some(({ head }) => head !== undefined && overlaps(head, instance));
    return isHead || contains(instance, this.phrase);
  }

  /** That of the target's last word. */
  get partOfSpeech(): PartOfSpeech {
    return this.atTarget("tokens").at(-1)?.partOfSpeech ?? "other";
  }

  get hasGivenMappings(): boolean {
    return this.mappings.given(this.instance) !== undefined;
  }

  mappingsIn(window: Span): Mapping[] {
    return (this.mappings.given(this.instance) ?? this.mappings.found(this.text)).overlapping(window);
  }

  private near(reach: number): Span {
    const { tokens, text } = this.text;
    const { from, to } = this.text.rangeOf(this.instance);
    return { start: tokens.start[from - reach] ?? 0, end: tokens.end[to - 1 + reach] ?? text.length };
  }

  private atTarget<Part extends keyof Syntax>(part: Part): Syntax[Part][number][] {
    const given = this.instance.analysis?.[part];
    const items: readonly Syntax[Part][number][] = given?.length ? given : this.syntax[part];
    return indexOf(items).overlapping(this.instance);
  }

  /** Parsing is slow, so only the target's sentence is parsed. */
  private get syntax(): Syntax {
    if (this.#syntax) return this.#syntax;
    if (this.parse === undefined) throw new Error("This context was made without a parser.");
    const { start: offset, end } = this.sentence;
    const moved = <Item extends Span>(item: Item): Item => ({
      ...item,
      start: item.start + offset,
      end: item.end + offset,
    });
    const { tokens, phrases } = this.parse(this.instance.text.slice(offset, end));
    this.#syntax = {
      tokens: tokens.map(moved),
      phrases: phrases.map((phrase) => ({ ...moved(phrase), head: phrase.head && moved(phrase.head) })),
    };
    return this.#syntax;
  }
}

/** Gives each instance its context. The tagger is loaded only where phrases or parts of speech will be asked for. */
export async function contextReader(kb: KnowledgeBase, needsSyntax: boolean): Promise<(use: Instance) => Context> {
  const space = Space.of(kb);
  const mappings = Mappings.of(space);
  const parse = needsSyntax ? (await import("@cuikit/text/syntax")).parseSyntax : undefined;
  return (use) => new Context(use, space.analyse(use.text), mappings, parse);
}
