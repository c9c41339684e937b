import { RequestError } from "../api/errors.js";
import type { Limits } from "../limits.js";

const busy = (): RequestError => new RequestError("BUSY", "The server's queue is full.", { fix: "Try again shortly." });

function joined(chunks: readonly Uint8Array[], length: number): Uint8Array<ArrayBuffer> {
  const bytes = new Uint8Array(length);
  let at = 0;
  for (const chunk of chunks) {
    bytes.set(chunk, at);
    at += chunk.length;
  }
  return bytes;
}

export interface Upload {
  /** The Content-Length, or 0 where there is none. */
  readonly declared: number;
  readonly chunks: AsyncIterable<Uint8Array> | Iterable<Uint8Array>;
}

/** Counts the requests in hand and their bytes, and refuses one past a limit before reading it. */
export class Queue {
  private requests = 0;
  private bytes = 0;

  constructor(private readonly limits: Limits) {}

  /** Reads a body, and holds its place until `work` is done. */
  async admit<T>({ declared, chunks }: Upload, work: (body: Uint8Array<ArrayBuffer>) => Promise<T>): Promise<T> {
    if (this.requests >= this.limits.queuedRequests) throw busy();
    let held = 0;
    this.requests++;
    try {
      held = this.grow(held, declared);
      const read: Uint8Array[] = [];
      let length = 0;
      for await (const chunk of chunks) {
        length += chunk.length;
        held = this.grow(held, length);
        read.push(chunk);
      }
      return await work(joined(read.splice(0), length));
    } finally {
      this.requests--;
      this.bytes -= held;
    }
  }

  private grow(held: number, wanted: number): number {
    if (wanted <= held) return held;
    const { bodyBytes, queuedBytes } = this.limits;
    if (wanted > bodyBytes) {
      const fix = "Send it in parts, or use `cuikit annotate`.";
      throw new RequestError("TOO_LARGE", `The body is larger than ${bodyBytes} bytes.`, { fix });
    }
    if (this.bytes + wanted - held > queuedBytes) throw busy();
    this.bytes += wanted - held;
    return wanted;
  }
}
