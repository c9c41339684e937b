/** Finds the triggers in a text, with a trie over numbered words. */
import { FormTable, type Tokens, tokenize } from "../tokens.js";
import { fold } from "../words.js";
import { type Role, TRIGGERS } from "./triggers.js";

/** For each role of a phrase, the flags that it has in that role. */
export type Roles = Record<Role, number>;

/** A trigger at the tokens from `start` up to `end`. */
export interface Cue {
  start: number;
  end: number;
  roles: Roles;
}

interface TrieNode {
  next?: Map<number, TrieNode>;
  roles?: Roles;
}

/** Spellings that count as another word. The `t` is that of `n't`, and is checked where it is found. */
const SPELLINGS = new Map([
  ..."t cannot cant dont doesnt didnt isnt wasnt hasnt havent".split(" ").map((word) => [word, "not"] as const),
  ["’", "'"],
  ["–", "-"],
  ["−", "-"],
]);

/** Every phrase that a pattern with `(a|b)` groups stands for. */
function expand(pattern: string): string[] {
  const group = /\(([^()|]*\|[^()]*)\)/.exec(pattern);
  if (group === null) return [pattern];
  const rests = expand(pattern.slice(group.index + group[0].length));
  return group[1].split("|").flatMap((choice) => rests.map((rest) => pattern.slice(0, group.index) + choice + rest));
}

class CueFinder {
  private readonly ids = new Map<string, number>();
  /** The trie's first level, by word id. Id 0 is for the words of no trigger. */
  private readonly roots: (TrieNode | undefined)[] = [undefined];
  private readonly words = new FormTable((form) => {
    const word = fold(form);
    return this.ids.get(SPELLINGS.get(word) ?? word) ?? 0;
  });

  constructor() {
    for (const [role, flag, patterns] of TRIGGERS) {
      for (const phrase of patterns.split(/[,\n]/).flatMap(expand)) this.rolesOf(phrase)[role] |= flag;
    }
  }

  private idOf(word: string): number {
    if (!this.ids.has(word)) this.ids.set(word, this.roots.push(undefined) - 1);
    return this.ids.get(word) ?? 0;
  }

  private rolesOf(phrase: string): Roles {
    const { start, end } = tokenize(phrase);
    const [first, ...rest] = Array.from(start, (from, i) => this.idOf(phrase.slice(from, end[i])));
    let node = this.roots[first] ?? {};
    this.roots[first] = node;
    for (const id of rest) {
      const child = node.next?.get(id) ?? {};
      node.next = (node.next ?? new Map()).set(id, child);
      node = child;
    }
    node.roles ??= { forward: 0, backward: 0, adjacent: 0, answer: 0, pseudo: 0 };
    return node.roles;
  }

  find(tokens: Tokens, sentenceStarts: readonly number[]): Cue[] {
    const { roots } = this;
    const { form, count } = tokens;
    const words = this.words.of(tokens);
    const cues: Cue[] = [];
    for (let sentence = 0; sentence < sentenceStarts.length; sentence++) {
      const limit = sentence + 1 < sentenceStarts.length ? sentenceStarts[sentence + 1] : count;
      for (let start = sentenceStarts[sentence]; start < limit; start++) {
        let node = roots[words[form[start]]];
        let cue: Cue | undefined;
        for (let end = start + 1; node !== undefined; end++) {
          if (node.roles) cue = { start, end, roles: node.roles };
          node = end < limit && words[form[end]] !== 0 ? node.next?.get(words[form[end]]) : undefined;
        }
        if (cue === undefined || isLoneT(tokens, start)) continue;
        cues.push(cue);
        start = cue.end - 1;
      }
    }
    return cues;
  }
}

/** Whether token `i` is a `t` that ends no contraction, as in "T cells". */
function isLoneT({ text, start, end }: Tokens, i: number): boolean {
  if (end[i] - start[i] > 1 || (text[start[i]] !== "t" && text[start[i]] !== "T")) return false;
  return i < 2 || !"'’".includes(text[start[i - 1]]) || !"nN".includes(text[end[i - 2] - 1]);
}

let finder: CueFinder | undefined;

/** The longest triggers, left to right. None crosses the end of a sentence. */
export function findCues(tokens: Tokens, sentenceStarts: readonly number[]): Cue[] {
  finder ??= new CueFinder();
  return finder.find(tokens, sentenceStarts);
}
