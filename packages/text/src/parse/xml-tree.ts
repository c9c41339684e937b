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
}

export function isSkipped({ skipped, skippedIn }: KnownName, parent: XmlElement | undefined): boolean {
  return skipped || (skippedIn.length > 0 && parent !== undefined && skippedIn.includes(parent.name));
}

/** Keeps one copy of each element name. It has been a property key, so comparing it with a literal is one step. */
export class Names {
  private readonly known = new Map<string, KnownName>();

  constructor(private readonly skip: readonly string[]) {}

  get(name: string): KnownName {
    return this.known.get(name) ?? this.add(name);
  }

  private add(written: string): KnownName {
    const [name] = Object.keys({ [written]: true });
    const skippedIn = this.skip.filter((path) => path.endsWith(`/${name}`)).map((path) => path.split("/")[0]);
    const entry = { name, skipped: this.skip.includes(name), skippedIn };
    if (this.known.size < MAX_NAMES) this.known.set(name, entry);
    return entry;
  }
}
