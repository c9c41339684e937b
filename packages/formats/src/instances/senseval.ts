import { type Instance, readLines, senseId, type TextInput } from "@cuikit/text";
import { child, children, readXml, textOf, type XmlElement } from "@cuikit/text/parse";
import type { Format, Writer } from "../format.js";
import { decodeEntities, escapeAttribute, escapeXml, rootElement } from "../markup.js";
import { badRecord } from "../reading.js";
import { aroundTarget, commaList, convertInstances, termOf } from "./reading.js";

const UNDECLARED = /&(?!(?:amp|lt|gt|quot|apos|#\d+|#x[\da-fA-F]+);)(?:\w{1,8};)?/g;

/** Part-of-speech tags, which are not used, with the spaces that only lay them out. */
const TAGGING = /<wf\b[^<>\n]*>|<\/wf>|<\/?compound[^<>]*> ?|<s snum="\d+"\/> ?/g;

/** Senseval's own files are not well-formed: they have bare ampersands, undeclared entities and `pos="""`. */
async function* repaired(input: TextInput): AsyncGenerator<string> {
  for await (const { lines } of readLines(input)) {
    const text = lines.join("\n").replaceAll("<head> <wf", "<head><wf").replace(TAGGING, "");
    yield `${text.replace(UNDECLARED, (entity) => escapeXml(decodeEntities(entity)))}\n`;
  }
}

/** The text before the first `<head>`, within it, and after it. */
function splitAtHead(context: XmlElement): string[] {
  const parts = [""];
  function walk(element: XmlElement): void {
    for (const node of element.content) {
      if (typeof node === "string") parts[parts.length - 1] += node;
      else if (node.name === "head" && parts.length === 1) parts.push(textOf(node), "");
      else walk(node);
    }
  }
  walk(context);
  return parts;
}

function parse(element: XmlElement): Instance {
  const context = child(element, "context");
  const [before, target, after] = context ? splitAtHead(context) : [];
  if (!target?.trim()) throw badRecord("The instance marks no term.", "Put it in <head> within <context>.");
  const { item, senses } = element.parent?.attributes ?? {};
  const id = element.attributes.id ?? String(element.line);
  const term = item ? termOf(item) : target.trim();
  const instance: Instance = { id, term, ...aroundTarget(before, target, after), senses: commaList(senses) };
  // "P" marks a proper name beside the sense itself.
  const answers = children(element, "answer").flatMap(({ attributes }) => attributes.senseid || []);
  if (answers.length > 0) instance.sense = answers.find((answer) => answer !== "P") ?? answers[0];
  return instance;
}

function instanceWriter(): Writer<Instance> {
  let open = "";
  const closing = (): string => (open ? "</lexelt>\n" : "");
  function write({ id, term, text, start, end, senses, sense }: Instance): string {
    const listed = senses.length > 0 ? ` senses="${escapeAttribute(senses.map(senseId).join(","))}"` : "";
    const lexelt = `<lexelt item="${escapeAttribute(term)}"${listed}>\n`;
    const opening = lexelt === open ? "" : closing() + lexelt;
    open = lexelt;
    const name = escapeAttribute(id);
    const answer = sense === undefined ? "" : `<answer instance="${name}" senseid="${escapeAttribute(sense)}"/>\n`;
    const [before, target, after] = [text.slice(0, start), text.slice(start, end), text.slice(end)].map(escapeXml);
    const context = `<context>\n${before}<head>${target}</head>${after}\n</context>\n`;
    return `${opening}<instance id="${name}">\n${answer}${context}</instance>\n`;
  }
  const head = '<?xml version="1.0" encoding="UTF-8"?>\n<corpus lang="en">\n';
  return { head: () => head, write, tail: () => `${closing()}</corpus>\n` };
}

/** Senseval-2's lexical sample XML, with or without part-of-speech tags. */
export const senseval: Format = {
  name: "senseval",
  endings: [".xml", ".sval2"],
  detect: (head) => rootElement(head) === "corpus" && /<lexelt\s|<\/corpus>/.test(head),
  readInstances(input, options = {}) {
    const mended = { name: input.name, chunks: repaired(input) };
    const records = readXml(mended, { records: ["instance"], roots: ["corpus"], onBad: options.onBad });
    return convertInstances(input.name, records, options, parse);
  },
  instanceWriter,
};
