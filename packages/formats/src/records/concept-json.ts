// What a mention's JSON says of its concept, encoded once for each concept and then copied.
import type { Mention } from "@cuikit/text";
import { Encoder } from "../encoder.js";

type Named = Pick<Mention, "concept"> & Partial<Pick<Mention, "name" | "codes" | "semanticTypes">>;

interface Part extends Named {
  readonly from: number;
  readonly length: number;
}

const SLOT_BITS = 17;
const MAX_BYTES = 1 << 24;

function slotOf(concept: string): number {
  let hash = 0;
  for (let i = 0; i < concept.length; i++) hash = Math.imul(hash + concept.charCodeAt(i), 0x9e3779b1);
  return hash >>> (32 - SLOT_BITS);
}

/** A cache in which a concept has one of two places, so that finding it reads little memory. */
export class ConceptJson {
  private encoded = new Encoder();
  private parts: (Part | undefined)[] = [];

  /** Adds the fields, and the colon after `confidence`. */
  add(out: Encoder, concept: string, name?: string, codes?: Named["codes"], types?: Named["semanticTypes"]): void {
    if (this.parts.length === 0 || this.encoded.size > MAX_BYTES) this.clear();
    let slot = slotOf(concept);
    let part = this.parts[slot];
    if (part !== undefined && part.concept !== concept) {
      slot ^= 1;
      part = this.parts[slot];
    }
    if (part?.concept !== concept || part.name !== name || part.codes !== codes || part.semanticTypes !== types) {
      part = this.encode({ concept, name, codes, semanticTypes: types });
      this.parts[slot] = part;
    }
    out.copy(this.encoded, part.from, part.length);
  }

  private encode(named: Named): Part {
    const { concept, name, codes, semanticTypes } = named;
    const from = this.encoded.size;
    this.encoded.add(`${JSON.stringify(named).slice(1, -1)},"confidence":`);
    return { concept, name, codes, semanticTypes, from, length: this.encoded.size - from };
  }

  private clear(): void {
    this.encoded = new Encoder();
    this.parts = new Array<Part | undefined>(1 << SLOT_BITS).fill(undefined);
  }
}
