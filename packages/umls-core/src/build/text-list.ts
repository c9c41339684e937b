import { CuikitError } from "@cuikit/text";
import { IntList, withCapacity } from "@cuikit/vectors";

const MAX_BYTES = 2 ** 31 - 1;
const encoder = new TextEncoder();
const decoder = new TextDecoder("utf-8", { ignoreBOM: true });

/** A growing list of strings, kept as UTF-8 off the JavaScript heap. */
export class TextList {
  private store: Uint8Array = new Uint8Array(1024);
  private readonly offsets = new IntList();
  private end = 0;

  constructor() {
    this.offsets.push(0);
  }

  push(text: string): void {
    const room = this.end + text.length * 3;
    if (room > MAX_BYTES) {
      const fix = "Import fewer sources or languages.";
      throw new CuikitError("TOO_LARGE", "The terms or the definitions take more than 2 GB.", { fix });
    }
    this.store = withCapacity(this.store, room);
    this.end += encoder.encodeInto(text, this.store.subarray(this.end, room)).written;
    this.offsets.push(this.end);
  }

  at(index: number): string {
    return decoder.decode(this.store.subarray(this.offsets.data[index], this.offsets.data[index + 1]));
  }
}
