const SLAB_SIZE = 1 << 21;
/** A buffer up to this size is used again. A batch with the full UMLS's alternatives needs several slabs. */
const KEPT_SIZE = 1 << 24;

const utf8 = new TextEncoder();
const NEEDS_ESCAPE = /[^ !#-[\]-\ud7ff\ue000-\uffff]/;
const QUOTE = 0x22;
const BACKSLASH = 0x5c;
const ZERO = 0x30;
/** Numbers are written four digits at a time. */
const GROUP = 10_000;
/** The two characters of each number below 100, as 16 bits. */
const DIGIT_PAIRS = Uint16Array.from({ length: 100 }, (_, pair) => 0x3030 + Math.floor(pair / 10) + ((pair % 10) << 8));
/** Up to this length, a loop copies a string sooner than a call to the encoder does. */
const SHORT = 48;

/** Encodes records as UTF-8 straight into a buffer, which costs far less than joining strings first. */
export class Encoder {
  private bytes = new Uint8Array(0);
  private view = new DataView(this.bytes.buffer);
  private end = 0;

  /** The number of bytes that have not been taken. */
  get size(): number {
    return this.end;
  }

  add(text: string): void {
    this.reserve(3 * text.length);
    if (text.length > SHORT || !this.addAscii(text, false)) {
      this.end += utf8.encodeInto(text, this.bytes.subarray(this.end)).written;
    }
  }

  /** Adds what JSON writes between the quotes of a string. */
  addEscaped(text: string): void {
    this.reserve(text.length);
    if (text.length <= SHORT && this.addAscii(text, true)) return;
    this.add(NEEDS_ESCAPE.test(text) ? JSON.stringify(text).slice(1, -1) : text);
  }

  addCharacter(ascii: string): void {
    this.reserve(1);
    this.bytes[this.end++] = ascii.charCodeAt(0);
  }

  /** Adds a number as JSON writes it. */
  addNumber(value: number): void {
    if (value >= 0 && value < GROUP * GROUP && (value | 0) === value) this.addWhole(value | 0);
    else if (value > 0 && value < 1 && Math.round(value * GROUP) / GROUP === value) this.addFraction(value);
    else this.add(Number.isFinite(value) ? `${value}` : "null");
  }

  /** Adds bytes of an encoder from which none have been taken. */
  copy(source: Encoder, from: number, length: number): void {
    this.reserve(length);
    const { view, end } = this;
    const other = source.view;
    // No eight bytes of UTF-8 read as a NaN, so all keep their bits. Both sides have room for the last step to run over.
    for (let i = 0; i < length; i += 8) view.setFloat64(end + i, other.getFloat64(from + i, true), true);
    this.end = end + length;
  }

  /** The bytes so far, in a buffer of their own. */
  take(): Uint8Array<ArrayBuffer> {
    const { bytes, end } = this;
    this.end = 0;
    if (bytes.length <= KEPT_SIZE) return bytes.slice(0, end);
    // A buffer that a long record made is given away, so that it can be freed.
    this.moveTo(0);
    return bytes.subarray(0, end);
  }

  private addWhole(value: number): void {
    if (value < GROUP) this.addDigits(value, Number(value < 10) + Number(value < 100) + Number(value < 1000));
    else {
      this.addWhole((value / GROUP) | 0);
      this.addDigits(value % GROUP, 0);
    }
  }

  private addFraction(value: number): void {
    this.add("0.");
    this.addDigits(Math.round(value * GROUP), 0);
    while (this.bytes[this.end - 1] === ZERO) this.end--;
  }

  /** Adds a group of four digits, less the first `skipped`, with one write. */
  private addDigits(group: number, skipped: number): void {
    this.reserve(4);
    const hundreds = (group / 100) | 0;
    const digits = DIGIT_PAIRS[hundreds] | (DIGIT_PAIRS[group - 100 * hundreds] << 16);
    this.view.setInt32(this.end, digits >> (8 * skipped), true);
    this.end += 4 - skipped;
  }

  /** Adds a text of printable ASCII, and else nothing. */
  private addAscii(text: string, escapes: boolean): boolean {
    const { bytes, end } = this;
    for (let i = 0; i < text.length; i++) {
      const code = text.charCodeAt(i);
      if (code > 0x7f || (escapes && (code < 0x20 || code === QUOTE || code === BACKSLASH))) return false;
      bytes[end + i] = code;
    }
    this.end = end + text.length;
    return true;
  }

  private reserve(count: number): void {
    if (this.end + count + 8 > this.bytes.length) this.moveTo(Math.max(SLAB_SIZE, 2 * this.end + count + 8));
  }

  private moveTo(capacity: number): void {
    const pending = this.bytes.subarray(0, this.end);
    this.bytes = new Uint8Array(capacity);
    this.bytes.set(pending);
    this.view = new DataView(this.bytes.buffer);
  }
}
