import type { ArffAttribute, ArffHeader } from "./model.js";
import { CLOSE, END, OPEN, type Scanner } from "./scanner.js";

const TYPES = "Use numeric, string, date, relational or a list of labels such as {a,b}.";

/** Builds a header from the lines up to `@data`. */
export class HeaderParser {
  private relation?: string;
  /** The file's own attributes, then those of each relational attribute that is still open. */
  private readonly levels = [new Map<string, ArffAttribute>()];
  private readonly openNames: string[] = [];

  constructor(private readonly scanner: Scanner) {}

  /** Reads the scanner's line, and returns the header once that line is `@data`. */
  read(): ArffHeader | undefined {
    const { scanner } = this;
    if (scanner.peek() === END) return undefined;
    const keyword = scanner.word()?.toLowerCase();
    let header: ArffHeader | undefined;
    if (this.relation === undefined) {
      if (keyword !== "@relation") {
        throw scanner.fault("An ARFF file starts with @relation.", "Put % before any title or comment.");
      }
      this.relation = this.name();
    } else if (keyword === "@attribute") this.attribute(this.name());
    else if (keyword === "@end") this.endRelational(this.name());
    else if (keyword === "@data") header = this.finish(this.relation);
    else throw scanner.fault("This line is neither @attribute nor @data.", "Put @data before the rows.");
    if (scanner.peek() !== END) throw scanner.fault("Text follows the declaration.", "Quote names that hold spaces.");
    return header;
  }

  private name(): string {
    const name = this.scanner.word();
    if (name === undefined) throw this.scanner.fault("The declaration has no name.", "Add one after the keyword.");
    return name;
  }

  private attribute(name: string): void {
    const { scanner } = this;
    const type = scanner.take(OPEN) ? "{" : scanner.word()?.toLowerCase();
    if (type === "{") this.add({ name, type: "nominal", labels: this.labels() });
    else if (type === "numeric" || type === "real" || type === "integer") {
      // Files from the UCI repository give a range after the type, as in `integer [1,10]`.
      if (scanner.peek() === 0x5b) while (scanner.word() !== undefined);
      this.add({ name, type: "numeric" });
    } else if (type === "string") this.add({ name, type });
    else if (type === "date") {
      const format = scanner.word();
      this.add(format === undefined ? { name, type } : { name, type, format });
    } else if (type === "relational") {
      this.openNames.push(name);
      this.levels.push(new Map());
    } else throw scanner.fault("The attribute has no known type.", `${TYPES} Quote names that hold spaces.`);
  }

  private labels(): string[] {
    const { scanner } = this;
    const labels = new Set<string>();
    while (!scanner.take(CLOSE)) {
      const label = scanner.word();
      if (label === undefined) throw scanner.fault("The list of labels is not closed.", "End it with }.");
      if (labels.has(label)) {
        throw scanner.fault(`Label ${labels.size + 1} repeats an earlier one.`, "Quote labels that hold spaces.");
      }
      labels.add(label);
    }
    return [...labels];
  }

  private add(attribute: ArffAttribute): void {
    const level = this.levels[this.levels.length - 1];
    if (level.has(attribute.name)) throw this.scanner.fault("An earlier attribute has the same name.", "Rename one.");
    level.set(attribute.name, attribute);
  }

  private endRelational(name: string): void {
    if (this.openNames.pop() !== name) throw this.scanner.fault("This @end closes no relational attribute.");
    this.add({ name, type: "relational", attributes: [...(this.levels.pop()?.values() ?? [])] });
  }

  private finish(relation: string): ArffHeader {
    if (this.openNames.length > 0) throw this.scanner.fault("A relational attribute is still open.", "Add its @end.");
    if (this.levels[0].size === 0) throw this.scanner.fault("No attribute is declared.", "Add @attribute lines.");
    return { relation, attributes: [...this.levels[0].values()] };
  }
}
