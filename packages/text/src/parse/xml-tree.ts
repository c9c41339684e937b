import type { XmlElement } from "./xml-element.js";

type XmlNode = XmlElement | string;

/** The content of an element that is open, or that lies around a record. */
export const NO_CONTENT: readonly XmlNode[] = [];

/**
 * Gathers the content of the open elements on one stack, and gives each its own when it closes. An array that is
 * grown by `push` starts with room for 17 items, and most elements hold one.
 */
export class ContentStack {
  private readonly nodes: XmlNode[] = [];
  private size = 0;
  /** Where each open element's content starts. */
  private readonly starts: number[] = [];

  /** @param mixed - Whether text that stands beside an element is kept. */
  constructor(private readonly mixed: boolean) {}

  clear(): void {
    this.nodes.length = this.starts.length = this.size = 0;
  }

  addText(text: string): void {
    this.nodes[this.size++] = text;
  }

  open(element: XmlElement): void {
    if (!this.mixed) this.dropText();
    this.nodes[this.size++] = element;
    this.starts.push(this.size);
  }

  close(): readonly XmlNode[] {
    const { nodes } = this;
    const start = this.starts.pop() ?? 0;
    if (!this.mixed && typeof nodes[start] !== "string") this.dropText();
    const end = this.size;
    this.size = start;
    if (end === start) return NO_CONTENT;
    return end === start + 1 ? [nodes[start]] : nodes.slice(start, end);
  }

  private dropText(): void {
    while (this.size > 0 && typeof this.nodes[this.size - 1] === "string") this.size--;
  }
}

const MAX_NAMES = 1000;

interface KnownName {
  readonly name: string;
  readonly skipped: boolean;
  /** The parents within which it is skipped. */
  readonly skippedIn: readonly string[];
  /** The name that last came after it. */
  next: KnownName | undefined;
}

/**
 * Says which elements are left out. Since that means looking a name up, it also keeps one copy of each, which has been
 * a property key: comparing that with a literal is one step.
 */
export class Names {
  private readonly known = new Map<string, KnownName>();

  private last: KnownName = { name: "", skipped: false, skippedIn: [], next: undefined };

  constructor(private readonly skip: readonly string[]) {}

  /** The name, unless the element is left out. */
  kept(written: string, parent: XmlElement): string | undefined {
    // Tags come in much the same order in every record, and comparing a name is quicker than hashing it.
    const expected = this.last.next;
    const entry = expected?.name === written ? expected : (this.known.get(written) ?? this.add(written));
    if (this.known.size < MAX_NAMES) this.last.next = entry;
    this.last = entry;
    const { name, skipped, skippedIn } = entry;
    return skipped || (skippedIn.length > 0 && skippedIn.includes(parent.name)) ? undefined : name;
  }

  private add(written: string): KnownName {
    const [name] = Object.keys({ [written]: true });
    const skippedIn = this.skip.filter((path) => path.endsWith(`/${name}`)).map((path) => path.split("/")[0]);
    const entry = { name, skipped: this.skip.includes(name), skippedIn, next: undefined };
    if (this.known.size < MAX_NAMES) this.known.set(name, entry);
    return entry;
  }
}
