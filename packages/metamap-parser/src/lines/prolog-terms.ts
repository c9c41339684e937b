/** The terms of MetaMap's machine output, in the shapes of every version since 2007. */
import { checkedCui } from "../faults.js";
import {
  type Mapping,
  type MatchMap,
  type MetaMapAbbreviation,
  type MetaMapCandidate,
  type MetaMapOption,
  type MetaMapPhrase,
  type Negation,
  type Position,
  STATUSES,
  type SyntaxUnit,
  type Utterance,
} from "../records.js";
import type { Cursor } from "./prolog-cursor.js";
import { newUtterance } from "./utterances.js";

const OPEN_LIST = 0x5b;

const integer = (c: Cursor): number => c.integer();

function position(c: Cursor): Position {
  return { start: c.integer(), length: (c.skip(":") ? c : c.expect("/")).integer() };
}

function score(c: Cursor): number {
  c.skip("-");
  return c.integer();
}

function yesOrNo(c: Cursor): boolean {
  const word = c.atom();
  return word === "yes" || (word !== "no" && c.fail("yes or no"));
}

function matchMap(c: Cursor): MatchMap {
  const map = {
    textStart: c.expect("[").expect("[").integer(),
    textEnd: c.next().integer(),
    conceptStart: c.expect("]").next().expect("[").integer(),
    conceptEnd: c.next().integer(),
    variation: c.expect("]").next().decimal(),
  };
  c.expect("]");
  return map;
}

/** The candidates of one phrase by CUI, as printed and as read. Mappings repeat them many times over. */
export type KnownCandidates = Map<string, { printed: string; read: MetaMapCandidate }>;

function candidate(c: Cursor, known: KnownCandidates): MetaMapCandidate {
  const start = c.at;
  const points = score(c.open("ev"));
  const cui = c.next().atom();
  const seen = known.get(cui);
  if (seen && c.text.slice(start, start + seen.printed.length) === seen.printed) {
    c.at = start + seen.printed.length;
    return seen.read;
  }
  const read = candidateAfterCui(c, points, checkedCui(cui));
  known.set(cui, { printed: c.text.slice(start, c.at), read });
  return read;
}

function candidateAfterCui(c: Cursor, points: number, cui: string): MetaMapCandidate {
  const read = {
    score: points,
    cui,
    matched: c.next().atom(),
    preferred: c.next().atom(),
    matchedWords: c.next().atoms(),
    semanticTypes: c.next().atoms(),
    matchMaps: c.next().list(matchMap),
    isHead: yesOrNo(c.next()),
    isOvermatch: yesOrNo(c.next()),
    sources: c.skip(",") ? c.atoms() : undefined,
    positions: c.skip(",") ? c.list(position) : undefined,
    status: c.skip(",") ? (STATUSES[c.integer()] ?? c.fail("a status from 0 to 2")) : undefined,
    negated: c.skip(",") ? c.integer() !== 0 : undefined,
  };
  c.expect(")");
  return read;
}

export function mapping(c: Cursor, known: KnownCandidates): Mapping {
  const read = { score: score(c.open("map")), candidates: c.next().list(() => candidate(c, known)) };
  c.expect(")");
  return read;
}

function readAttribute(c: Cursor, unit: SyntaxUnit): void {
  const start = c.at;
  const name = c.atom();
  c.expect("(");
  if (name === "inputmatch") unit.inputMatch = c.atoms();
  else if (name === "tokens") unit.tokens = c.atoms();
  else if (name === "lexmatch") unit.lexMatch = c.atoms().join(" ");
  else if (name === "tag") unit.partOfSpeech = c.atom();
  else {
    c.at = start;
    unit.attributes ??= [];
    unit.attributes.push(c.raw());
    return;
  }
  c.expect(")");
}

function syntaxUnit(c: Cursor): SyntaxUnit {
  const unit: SyntaxUnit = { type: c.atom(), lexMatch: undefined, inputMatch: [], partOfSpeech: undefined, tokens: [] };
  if (!c.expect("(").expect("[").skip("]")) {
    do readAttribute(c, unit);
    while (c.skip(","));
    c.expect("]");
  }
  c.expect(")");
  return unit;
}

export function phrase(c: Cursor): MetaMapPhrase {
  return {
    text: c.atom(),
    syntax: c.next().list(syntaxUnit),
    position: c.skip(",") ? position(c) : undefined,
    lineBreaks: c.skip(",") ? c.list(integer) : undefined,
    counts: undefined,
    candidates: [],
    mappings: [],
  };
}

export function readCandidates(c: Cursor, into: MetaMapPhrase, known: KnownCandidates): void {
  if (c.peek() !== OPEN_LIST) {
    const total = c.integer();
    into.counts = { total, excluded: c.next().integer(), pruned: c.next().integer(), remaining: c.next().integer() };
    c.next();
  }
  into.candidates = c.list(() => candidate(c, known));
}

export function utterance(c: Cursor): Utterance {
  const read = newUtterance(c.atom(), c.next().atom());
  if (c.skip(",")) read.position = position(c);
  if (c.skip(",")) read.lineBreaks = c.list(integer);
  return read;
}

export function option(c: Cursor): MetaMapOption {
  const name = c.atom();
  const first = c.expect("-").peek();
  if (first !== OPEN_LIST) return { name, value: first === 0x27 ? c.atom() : c.raw() };
  const value = c.atoms();
  return value.length > 0 ? { name, value } : { name };
}

export function abbreviation(c: Cursor): MetaMapAbbreviation {
  const [short, long] = [c.atom(), c.expect("*").atom()];
  const isTuple = c.expect("*").skip("(");
  const read: MetaMapAbbreviation = {
    short,
    long,
    shortTokens: (isTuple ? c : c.expect("[")).integer(),
    shortLength: c.next().integer(),
    longTokens: c.next().integer(),
    longLength: c.next().integer(),
    position: c.skip(",") ? position(c) : undefined,
  };
  c.expect(isTuple ? ")" : "]");
  if (c.skip("*")) read.cuis = c.atoms();
  return read;
}

function negatedConcept(c: Cursor): Negation["concepts"][number] {
  return { cui: c.atom(), matched: c.expect(":").atom() };
}

export function negation(c: Cursor): Negation {
  const read = {
    type: c.open("negation").atom(),
    trigger: c.next().atom(),
    triggerPositions: c.next().list(position),
    concepts: c.next().peek() === OPEN_LIST ? c.list(negatedConcept) : [negatedConcept(c)],
    conceptPositions: c.next().list(position),
  };
  c.expect(")");
  return read;
}
