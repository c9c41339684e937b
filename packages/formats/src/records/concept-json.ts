// What a mention's JSON says of its concept, encoded once for each concept and then copied.
import type { Mention } from "@cuikit/text";
import { hashOf } from "@cuikit/vectors";
import { Encoder } from "../encoder.js";

type Named = Pick<Mention, "concept"> & Partial<Pick<Mention, "name" | "codes" | "semanticTypes">>;

const SLOTS = 1 << 16;
/** A slot holds the four fields, and where their bytes start and how many they are. */
const WIDTH = 6;
const MAX_BYTES = 1 << 24;

/** A cache in which a concept has one of two places, so that finding it reads little memory. */
export class ConceptJson {
  private encoded = new Encoder();
  private slots: unknown[] = [];

  /** @param before - What is added before the fields. */
  constructor(private readonly before: string) {}

  /** Adds the fields, and the colon after `confidence`. */
  add(out: Encoder, concept: string, name?: string, codes?: Named["codes"], types?: Named["semanticTypes"]): void {
    if (this.slots.length === 0 || this.encoded.size > MAX_BYTES) this.clear();
    const { slots } = this;
    const slot = hashOf(concept) & (SLOTS - 1);
    const at = WIDTH * (slots[WIDTH * slot] === concept || slots[WIDTH * slot] === "" ? slot : slot ^ 1);
    if (slots[at] !== concept || slots[at + 1] !== name || slots[at + 2] !== codes || slots[at + 3] !== types) {
      this.encode(at, { concept, name, codes, semanticTypes: types });
    }
    out.copy(this.encoded, slots[at + 4] as number, slots[at + 5] as number);
  }

  private encode(at: number, named: Named): void {
    const from = this.encoded.size;
    this.encoded.add(`${this.before}${JSON.stringify(named).slice(1, -1)},"confidence":`);
    const entry = [named.concept, named.name, named.codes, named.semanticTypes, from, this.encoded.size - from];
    for (let i = 0; i < WIDTH; i++) this.slots[at + i] = entry[i];
  }

  private clear(): void {
    this.encoded = new Encoder();
    this.slots = new Array<unknown>(WIDTH * SLOTS).fill("");
  }
}
