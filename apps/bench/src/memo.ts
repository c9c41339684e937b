/** Remembers what was made under each key, promises included, so that experiments share work. */
export class Memo {
  private readonly made = new Map<string, unknown>();

  get<T>(key: unknown, make: () => T): T {
    const text = JSON.stringify(key);
    if (!this.made.has(text)) this.made.set(text, make());
    return this.made.get(text) as T;
  }
}
