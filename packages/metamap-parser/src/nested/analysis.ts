/** MetaMap's XML and JSON have the same fields. This reads them from either, by their names in DTD version 5. */
import { digitsValue, parts } from "@cuikit/text/parse";
import { checkedCui, Fault } from "../faults.js";
import {
  type AnalysisRecord,
  type CandidateCounts,
  type MatchMap,
  type MetaMapAbbreviation,
  type MetaMapCandidate,
  type MetaMapOption,
  type MetaMapPhrase,
  type Negation,
  NO_ID,
  type Position,
  STATUSES,
  type SyntaxUnit,
  type Utterance,
} from "../records.js";

/** Access to the fields of a node. Each gives `undefined` for a field that is absent. */
export interface Tree<N> {
  text(node: N, name: string): string | undefined;
  texts(node: N, name: string): string[] | undefined;
  child(node: N, name: string): N | undefined;
  children(node: N, name: string): N[] | undefined;
  optionValue(option: N): MetaMapOption["value"];
  counts(phrase: N): CandidateCounts | undefined;
  /** The line on which a node starts, if that is known. */
  line(node: N): number | undefined;
}

export class AnalysisReader<N> {
  constructor(private readonly tree: Tree<N>) {}

  record(node: N): AnalysisRecord {
    const { tree } = this;
    const utterances = this.list(node, "Utterances").map((one) => this.utterance(one));
    const command = tree.child(node, "CmdLine");
    return {
      kind: "analysis",
      id: utterances[0]?.documentId ?? NO_ID,
      command: command && tree.text(command, "Command"),
      options: command && tree.children(command, "Options")?.map((one) => this.option(one)),
      abbreviations: tree.children(node, "AAs")?.map((one) => this.abbreviation(one)),
      negations: tree.children(node, "Negations")?.map((one) => this.negation(one)),
      utterances,
    };
  }

  private fault(node: N, problem: string): never {
    throw new Fault(problem, this.tree.line(node));
  }

  private text(node: N, name: string): string {
    return this.tree.text(node, name) ?? this.fault(node, `${name} is missing.`);
  }

  private list(node: N, name: string): N[] {
    return this.tree.children(node, name) ?? this.fault(node, `${name} is missing.`);
  }

  private parsed(node: N, name: string, text: string): number {
    const value = digitsValue(text, text[0] === "-" && name.endsWith("Score") ? 1 : 0);
    return value >= 0 ? value : this.fault(node, `${name} is not a whole number.`);
  }

  private number(node: N, name: string): number {
    return this.parsed(node, name, this.text(node, name));
  }

  private decimal(node: N, name: string): number {
    const value = Number(this.text(node, name));
    return Number.isFinite(value) ? value : this.fault(node, `${name} is not a number.`);
  }

  private optionalNumber(node: N, name: string): number | undefined {
    const text = this.tree.text(node, name);
    return text ? this.parsed(node, name, text) : undefined;
  }

  private yesOrNo(node: N, name: string): boolean | undefined {
    const text = this.tree.text(node, name);
    return text === undefined ? undefined : text === "yes";
  }

  private position(node: N, startName: string, lengthName: string): Position | undefined {
    const start = this.optionalNumber(node, startName);
    return start === undefined ? undefined : { start, length: this.number(node, lengthName) };
  }

  private positions(node: N, name: string): Position[] | undefined {
    return this.tree
      .children(node, name)
      ?.map((one) => ({ start: this.number(one, "StartPos"), length: this.number(one, "Length") }));
  }

  private option(node: N): MetaMapOption {
    const [name, value] = [this.text(node, "OptName"), this.tree.optionValue(node)];
    return value === undefined ? { name } : { name, value };
  }

  private abbreviation(node: N): MetaMapAbbreviation {
    return {
      short: this.text(node, "AAText"),
      long: this.text(node, "AAExp"),
      shortTokens: this.optionalNumber(node, "AATokenNum"),
      shortLength: this.optionalNumber(node, "AALen"),
      longTokens: this.optionalNumber(node, "AAExpTokenNum"),
      longLength: this.optionalNumber(node, "AAExpLen"),
      position: this.position(node, "AAStartPos", "AALen"),
      cuis: this.tree.texts(node, "AACUIs"),
    };
  }

  private negation(node: N): Negation {
    return {
      type: this.text(node, "NegType"),
      trigger: this.text(node, "NegTrigger"),
      triggerPositions: this.positions(node, "NegTriggerPIs") ?? [],
      concepts: this.list(node, "NegConcepts").map((one) => ({
        cui: this.text(one, "NegConcCUI"),
        matched: this.text(one, "NegConcMatched"),
      })),
      conceptPositions: this.positions(node, "NegConcPIs") ?? [],
    };
  }

  private utterance(node: N): Utterance {
    return {
      documentId: this.text(node, "PMID"),
      section: this.text(node, "UttSection"),
      number: this.number(node, "UttNum"),
      text: this.text(node, "UttText"),
      position: this.position(node, "UttStartPos", "UttLength"),
      lineBreaks: undefined,
      phrases: this.list(node, "Phrases").map((one) => this.phrase(one)),
    };
  }

  private phrase(node: N): MetaMapPhrase {
    const { tree } = this;
    return {
      text: this.text(node, "PhraseText"),
      syntax: tree.children(node, "SyntaxUnits")?.map((one) => this.syntaxUnit(one)),
      position: this.position(node, "PhraseStartPos", "PhraseLength"),
      lineBreaks: undefined,
      counts: tree.counts(node),
      candidates: tree.children(node, "Candidates")?.map((one) => this.candidate(one)) ?? [],
      mappings: this.list(node, "Mappings").map((one) => ({
        score: this.number(one, "MappingScore"),
        candidates: this.list(one, "MappingCandidates").map((candidate) => this.candidate(candidate)),
      })),
    };
  }

  private syntaxUnit(node: N): SyntaxUnit {
    const { tree } = this;
    const words = tree.text(node, "InputMatch");
    return {
      type: this.text(node, "SyntaxType"),
      lexMatch: tree.text(node, "LexMatch"),
      inputMatch: parts(words ?? "", " "),
      partOfSpeech: tree.text(node, "LexCat"),
      tokens: tree.texts(node, "Tokens") ?? [],
    };
  }

  private candidate(node: N): MetaMapCandidate {
    const { tree } = this;
    const status = this.optionalNumber(node, "Status");
    const negated = this.optionalNumber(node, "Negated");
    return {
      score: this.number(node, "CandidateScore"),
      cui: checkedCui(this.text(node, "CandidateCUI"), tree.line(node)),
      matched: this.text(node, "CandidateMatched"),
      preferred: this.text(node, "CandidatePreferred"),
      matchedWords: tree.texts(node, "MatchedWords"),
      semanticTypes: tree.texts(node, "SemTypes") ?? [],
      matchMaps: tree.children(node, "MatchMaps")?.map((one) => this.matchMap(one)),
      isHead: this.yesOrNo(node, "IsHead"),
      isOvermatch: this.yesOrNo(node, "IsOverMatch"),
      sources: tree.texts(node, "Sources"),
      positions: this.positions(node, "ConceptPIs"),
      status: status === undefined ? undefined : (STATUSES[status] ?? this.fault(node, "Status is not 0, 1 or 2.")),
      negated: negated === undefined ? undefined : negated !== 0,
    };
  }

  private matchMap(node: N): MatchMap {
    return {
      textStart: this.number(node, "TextMatchStart"),
      textEnd: this.number(node, "TextMatchEnd"),
      conceptStart: this.number(node, "ConcMatchStart"),
      conceptEnd: this.number(node, "ConcMatchEnd"),
      variation: this.decimal(node, "LexVariation"),
    };
  }
}
