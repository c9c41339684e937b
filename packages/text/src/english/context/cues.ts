/** Finds the triggers in a text, with a trie over numbered words. */
import { Shapes, valueOfShape } from "../shapes.js";
import type { Tokens } from "../tokens.js";
import { wordTable } from "../word-lists.js";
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

/** A group of choices, or the plain text between groups. */
const SLOT = /\(([^()|]*\|[^()]*)\)|\(?[^(]+/g;
const PHRASE_TOKEN = /[a-z]+|\S/g;

const newNode = (): TrieNode => ({ next: undefined, roles: undefined });

function childOf(node: TrieNode, id: number): TrieNode {
  const child = node.next?.get(id) ?? newNode();
  node.next = (node.next ?? new Map()).set(id, child);
  return child;
}

class CueFinder {
  private readonly ids = new Map<string, number>();
  /** The trie's first level, by word id. Id 0 is for the words of no trigger. */
  private readonly roots: (TrieNode | undefined)[];
  /** For two word ids, a bit for whether a trigger can begin with them. Most tokens need no other test. */
  private readonly openings: Int32Array;
  private readonly words: Int32Array;

  constructor() {
    const top = newNode();
    for (const [role, flag, patterns] of TRIGGERS) {
      for (const node of patterns.split(/[,\n]/).flatMap((pattern) => this.add(top, pattern))) {
        node.roles ??= {
          forward: 0,
          backward: 0,
          adjacent: 0,
          prefix: 0,
          opening: 0,
          answer: 0,
          between: 0,
          pseudo: 0,
          direct: 0,
          ofDisorder: 0,
        };
        node.roles[role] |= flag;
      }
    }
    const others = [...SPELLINGS].map(([spelling, word]) => [spelling, this.ids.get(word) ?? 0] as const);
    this.words = wordTable(new Map([...this.ids, ...others]));
    this.roots = Array.from({ length: this.ids.size + 1 }, (_, id) => top.next?.get(id));
    const size = this.roots.length;
    this.openings = new Int32Array(Math.ceil((size * size) / 32));
    for (const [first, node] of top.next ?? []) {
      for (const second of node.roles ? this.roots.keys() : (node.next?.keys() ?? [])) {
        const pair = first * size + second;
        this.openings[pair >> 5] |= 1 << pair;
      }
    }
  }

  /** Adds every phrase of a pattern, and returns the nodes where they end. */
  private add(top: TrieNode, pattern: string): TrieNode[] {
    let nodes = [top];
    for (const [plain, choices] of pattern.matchAll(SLOT)) {
      const paths = (choices ?? plain).split("|").map((choice) => this.idsOf(choice));
      nodes = paths.flatMap((path) => nodes.map((node) => path.reduce(childOf, node)));
    }
    return nodes;
  }

  private idsOf(phrase: string): number[] {
    return (phrase.match(PHRASE_TOKEN) ?? []).map((word) => {
      const id = this.ids.get(word) ?? this.ids.size + 1;
      this.ids.set(word, id);
      return id;
    });
  }

  private longestAt(shapes: Shapes, start: number, limit: number): Cue | undefined {
    const { words } = this;
    let cue: Cue | undefined;
    for (let end = start + 1, node = this.roots[shapes.valueIn(words, start)]; node !== undefined; end++) {
      if (node.roles) cue = { start, end, roles: node.roles };
      node = end < limit ? node.next?.get(shapes.valueIn(words, end)) : undefined;
    }
    return cue;
  }

  find(tokens: Tokens, sentenceStarts: readonly number[]): Cue[] {
    const { openings, words } = this;
    const { count } = tokens;
    const size = this.roots.length;
    const shapes = Shapes.of(tokens);
    const cues: Cue[] = [];
    const { all } = shapes;
    for (let start = 0, next = 0, free = 0, second = shapes.valueIn(words, 0); start < count; start++) {
      const first = second;
      second = start + 1 < count ? valueOfShape(words, all[start + 1]) : 0;
      const pair = Math.imul(first, size) + second;
      if ((openings[pair >> 5] & (1 << pair)) === 0 || start < free) continue;
      while (next < sentenceStarts.length && sentenceStarts[next] <= start) next++;
      const cue = this.longestAt(shapes, start, next < sentenceStarts.length ? sentenceStarts[next] : count);
      if (cue === undefined || isLoneT(tokens, start)) continue;
      cues.push(cue);
      free = cue.end;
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
