export const SLAB_SIZE = 1 << 20;

/** Encodes strings straight into large buffers, which costs far less than joining them first. */
export class Encoder {
  private slab = Buffer.allocUnsafe(0);
  private start = 0;
  private end = 0;

  get size(): number {
    return this.end - this.start;
  }

  add(text: string): void {
    if (this.end + 3 * text.length > this.slab.length) {
      const pending = this.take();
      this.slab = Buffer.allocUnsafe(Math.max(SLAB_SIZE, 2 * pending.length + 3 * text.length));
      this.start = 0;
      this.end = pending.copy(this.slab);
    }
    this.end += this.slab.write(text, this.end);
  }

  take(): Buffer {
    const bytes = this.slab.subarray(this.start, this.end);
    // A slab that a long record made is not filled any further, so that it can be freed.
    if (this.slab.length > SLAB_SIZE) [this.slab, this.end] = [Buffer.allocUnsafe(0), 0];
    this.start = this.end;
    return bytes;
  }
}
