import { SaxesParser, type SaxesTagPlain } from "saxes";
import { CuikitError } from "../model/errors.js";
import { MAX_RECORD_LENGTH, type TextInput } from "../model/input.js";
import { type BadRecordHandler, collect, reject } from "./faults.js";
import type { XmlElement } from "./xml-element.js";
import { ContentStack, Names, NO_CONTENT } from "./xml-tree.js";

export interface XmlOptions {
  /** The names of the elements to yield. One never lies within another of its own name. */
  records: readonly string[];
  /** Elements within a record to leave out with their content, as `Name` or `Parent/Name`. This saves time. */
  skip?: readonly string[];
  /** With `false`, text that stands beside an element is taken for indentation and left out. This saves time. */
  mixed?: boolean;
  /** If given, a document whose root is neither one of these nor a record is an error. */
  roots?: readonly string[];
  /** Passes over whatever lies outside the documents: a program's banner, a surplus closing tag. */
  banner?: boolean;
  onBad?: BadRecordHandler;
}

const MAX_DEPTH = 200;
/** A longer chunk is cut up, so that few trees are alive at a time. A file's are not: saxes reads a slice more slowly. */
const SLICE = 1 << 17;
/** Between documents, only these are faults. The rest is saxes objecting to the next document's prolog. */
const STRAY = /text data outside|closing tag|close tag/;

const NO_ATTRIBUTES: XmlElement["attributes"] = Object.freeze(Object.create(null));

const lineBreaks = (text: string): string => text.replace(/[^\r\n]+/g, "");

/** saxes, except that a document may follow another, and a fault costs no `Error` unless it is reported. */
class Parser extends SaxesParser<{ position: false; xmlns: false }> {
  constructor(private readonly onFault: (message: string) => void) {
    super({ position: false, xmlns: false });
  }

  override fail(message: string): this {
    if (message !== "documents may contain only one root.") this.onFault(message);
    return this;
  }
}

/** Makes something of a record, or `undefined` to drop it. */
type XmlConverter<T> = (record: XmlElement) => T | undefined;

class RecordBuilder<T> {
  private readonly parser = new Parser((message) => this.fail(message));
  private readonly names: Names;
  private readonly content: ContentStack;
  /** Whether the tag being read has any. saxes makes a large object for them even if not. */
  private hasAttributes = false;
  private batch: T[] = [];
  /** The record that has just closed. saxes says only afterwards if the closing tag was another's. */
  private closed: XmlElement | undefined;
  private current: XmlElement | undefined;
  private record: XmlElement | undefined;
  private depth = 0;
  /** The number of open elements that are being left out. */
  private skipping = 0;
  /** Whether an error has been reported since the last record began. */
  private damaged = false;
  /** The position at which a record last began or ended. */
  private boundary = 0;
  private written = 0;
  private ended = false;

  constructor(
    private readonly file: string,
    private readonly options: XmlOptions,
    private readonly convert: XmlConverter<T>,
  ) {
    this.names = new Names(options.skip ?? []);
    this.content = new ContentStack(options.mixed ?? true);
    const addText = (text: string): void => {
      if (this.record && this.skipping === 0) this.content.addText(text);
    };
    this.parser.on("attribute", () => {
      this.hasAttributes = true;
    });
    this.parser.on("opentag", (tag) => this.open(tag));
    this.parser.on("closetag", () => this.close());
    this.parser.on("text", addText);
    this.parser.on("cdata", addText);
  }

  write(chunk: string, batch: T[]): void {
    this.batch = batch;
    this.parser.write(chunk);
    this.flush();
    this.written += chunk.length;
    if (this.written - this.boundary > MAX_RECORD_LENGTH) {
      throw this.error("TOO_LARGE", `A record is longer than ${MAX_RECORD_LENGTH} characters.`, "Split it.");
    }
  }

  end(): void {
    this.ended = true;
    this.damaged &&= this.record !== undefined;
    this.parser.close();
  }

  private flush(): void {
    const { closed } = this;
    this.closed = undefined;
    const converted = closed && this.convert(closed);
    if (converted !== undefined) this.batch.push(converted);
  }

  private error(code: string, problem: string, fix: string, line = this.parser.line): CuikitError {
    return new CuikitError(code, problem, { file: this.file, line, fix });
  }

  private open(tag: SaxesTagPlain): void {
    if (this.closed) this.flush();
    const attributes = this.hasAttributes ? tag.attributes : NO_ATTRIBUTES;
    this.hasAttributes = false;
    if (++this.depth > MAX_DEPTH) {
      throw this.error("TOO_LARGE", `Elements are nested more than ${MAX_DEPTH} deep.`, "Check the closing tags.");
    }
    if (tag.name === this.record?.name) {
      this.fail("a record starts before the last has ended");
      this.current = this.record.parent;
      this.record = undefined;
      this.skipping = 0;
    }
    const name = this.keptName(tag.name);
    if (name === undefined) {
      this.skipping++;
      return;
    }
    const element: XmlElement = { name, attributes, content: NO_CONTENT, line: this.parser.line, parent: this.current };
    if (!this.record) this.openOutsideRecords(element);
    if (this.record) this.content.open(element);
    this.current = element;
  }

  private keptName(name: string): string | undefined {
    if (this.skipping > 0) return undefined;
    return this.record && this.current ? this.names.kept(name, this.current) : name;
  }

  private openOutsideRecords(element: XmlElement): void {
    const { records, roots } = this.options;
    if (records.includes(element.name)) {
      this.record = element;
      this.content.clear();
      this.damaged = false;
      this.boundary = this.parser.position;
    } else if (this.depth === 1 && roots && !this.damaged && !roots.includes(element.name)) {
      throw this.error("BAD_FORMAT", `The root element is not <${roots[0]}>.`, "Check the file's format.");
    }
  }

  private close(): void {
    this.depth--;
    if (this.skipping > 0) {
      this.skipping--;
      return;
    }
    if (this.record && this.current) this.current.content = this.content.close();
    if (this.record && this.current === this.record) {
      if (!this.damaged) this.closed = this.record;
      this.record = undefined;
      this.boundary = this.parser.position;
    }
    this.current = this.current?.parent;
  }

  private fail(message: string): void {
    const mismatched = message.startsWith("unexpected close tag");
    const outside = this.depth === 0 && !mismatched && !this.ended;
    if (this.damaged || (outside && (this.options.banner || !STRAY.test(message)))) return;
    if (this.depth > 0 && message.startsWith("text data outside")) return; // CDATA in a later document
    if (mismatched && !this.record && this.boundary === this.parser.position) this.closed = undefined;
    this.flush();
    this.damaged = true;
    // What follows a colon is a name from the file, which may be a document's text.
    const cause = message.replace(/[:.].*/s, "");
    const error =
      this.ended && this.depth > 0
        ? this.error("BAD_XML", "The file ends before the XML does.", "It may be cut short: get it again.")
        : this.error("BAD_XML", `The XML is ill-formed: ${cause}.`, "Mend it, or export the file again.");
    reject(error, this.options.onBad);
  }
}

/** The chunks, with all before the first tag that starts a line removed but for its line breaks. */
async function* withoutBanner(chunks: AsyncIterable<string>): AsyncGenerator<string> {
  let inBanner = true;
  let carried = "";
  for await (const next of chunks) {
    if (!inBanner) {
      yield next;
      continue;
    }
    const chunk = carried + next;
    const start = chunk.search(/^[ \t]*</m);
    inBanner = start < 0;
    // One character stands for a line that the next chunk continues.
    carried = /\S/.test(chunk.slice(chunk.lastIndexOf("\n") + 1)) ? "." : "";
    yield inBanner ? lineBreaks(chunk) : lineBreaks(chunk.slice(0, start)) + chunk.slice(start);
  }
}

/**
 * Streams what `convert` makes of each record element of an XML file, in batches. It is called as each one ends, while
 * its tree is still in the processor's cache. Records before an error are yielded first. Several documents may follow
 * each other. No DTD is read, so no entity but XML's own is ever expanded.
 */
export async function* convertXml<T>(
  input: TextInput,
  options: XmlOptions,
  convert: XmlConverter<T>,
): AsyncGenerator<T[]> {
  const builder = new RecordBuilder(input.name, options, convert);
  for await (const chunk of options.banner ? withoutBanner(input.chunks) : input.chunks) {
    for (let at = 0; at < chunk.length; at += SLICE) {
      yield* collect<T>((batch) => builder.write(chunk.slice(at, at + SLICE), batch));
    }
  }
  builder.end();
}

/** Streams the record elements themselves, as small trees. */
export function readXml(input: TextInput, options: XmlOptions): AsyncGenerator<XmlElement[]> {
  return convertXml(input, options, (record) => record);
}
