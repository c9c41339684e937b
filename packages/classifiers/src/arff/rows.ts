import type { ArffAttribute, ArffRow, ArffValue } from "./model.js";
import { CLOSE, END, OPEN, type Scanner } from "./scanner.js";

/** A row as the reader gives it. */
export interface ReadRow extends ArffRow {
  readonly values: ArffValue[];
  readonly indices?: number[];
  readonly line: number;
}

/** Reads the lines after `@data`. */
export class RowParser {
  /** What an attribute holds where a sparse row omits it. For a string that is the first one in the file. */
  readonly omitted: ArffValue[];
  private readonly numeric: Uint8Array;
  private readonly labels: (ReadonlySet<string> | undefined)[];

  constructor(
    private readonly scanner: Scanner,
    private readonly attributes: readonly ArffAttribute[],
  ) {
    this.numeric = Uint8Array.from(attributes, ({ type }) => (type === "numeric" ? 1 : 0));
    this.labels = attributes.map((each) => (each.type === "nominal" ? new Set(each.labels) : undefined));
    this.omitted = attributes.map((each) => {
      if (each.type === "nominal") return each.labels[0] ?? null;
      return each.type === "numeric" ? 0 : null;
    });
  }

  /** The row on the scanner's line, or `undefined` where that is blank or a comment. */
  read(): ReadRow | undefined {
    const { scanner } = this;
    if (scanner.peek() === END) return undefined;
    const row = scanner.take(OPEN) ? this.sparse() : this.dense();
    if (scanner.peek() === END) return row;
    if (!scanner.take(OPEN)) {
      const fix = "Quote values that hold spaces or commas, and write decimals with a point.";
      throw scanner.fault(`The row has more values than the ${this.attributes.length} attributes.`, fix);
    }
    const weight = scanner.peek() === END ? Number.NaN : scanner.number();
    if (!(weight >= 0) || !scanner.take(CLOSE) || scanner.peek() !== END) {
      throw scanner.fault("The row's weight is malformed.", "End the row with a number from 0 up, as in {2.5}.");
    }
    return { ...row, weight };
  }

  private dense(): ReadRow {
    const values: ArffValue[] = [];
    for (let index = 0; index < this.numeric.length; index++) values.push(this.value(index));
    return { values, line: this.scanner.line };
  }

  private sparse(): ReadRow {
    const { scanner } = this;
    const indices: number[] = [];
    const values: ArffValue[] = [];
    for (let last = -1; !scanner.take(CLOSE); ) {
      if (scanner.peek() === END) throw scanner.fault("The sparse row is not closed.", "End it with }.");
      const index = scanner.number();
      if (!(Number.isInteger(index) && index > last && index < this.numeric.length)) {
        const fix = `Indices are whole numbers that rise strictly, from 0 to ${this.numeric.length - 1}.`;
        throw scanner.fault(`Entry ${indices.length + 1} of the sparse row has a bad index.`, fix);
      }
      indices.push(index);
      values.push(this.value(index));
      last = index;
    }
    return { values, indices, line: scanner.line };
  }

  private value(index: number): ArffValue {
    const { scanner } = this;
    const code = scanner.peek();
    if (code === END || code === OPEN || code === CLOSE) {
      throw this.fault(index, "has no value", "Separate values by commas, and write a missing one as ?.");
    }
    if (scanner.takeMissing(code)) return null;
    if (this.numeric[index] === 1) {
      const number = scanner.number();
      if (Number.isNaN(number)) {
        throw this.fault(index, "is not a number", "Separate values by commas, and write a missing one as ?.");
      }
      return number;
    }
    const text = scanner.word() ?? "";
    const labels = this.labels[index];
    if (labels === undefined) {
      if (this.omitted[index] === null && this.attributes[index].type === "string") this.omitted[index] = text;
    } else if (!labels.has(text)) {
      throw this.fault(index, "has a label that is not declared", "Check its letter case, or add it to the header.");
    }
    return text;
  }

  private fault(index: number, problem: string, fix: string): Error {
    return this.scanner.fault(`Attribute ${index + 1} of ${this.attributes.length} ${problem}.`, fix);
  }
}
