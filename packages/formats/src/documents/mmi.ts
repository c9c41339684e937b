import { CuikitError, type Mention, type SourceDocument } from "@cuikit/text";
import { type Format, plainWriter, type RankedConcept } from "../format.js";
import { oneLine } from "../markup.js";
import { countBefore, type PointCounter, piecesOf, pointCounter } from "../records/spans.js";

const field = (text: string): string => oneLine(text).replaceAll("|", " ");
const quoted = (text: string): string => `"${field(text).replaceAll('"', '""')}"`;

function sectionOf({ start = 0 }: Partial<Mention>, { title }: SourceDocument): string {
  return title ? (start < title.end ? "ti" : "ab") : "tx";
}

function trigger(mention: Partial<Mention>, name: string, document: SourceDocument): string {
  const { start = 0, end = 0 } = mention;
  const { sentences = [], tokens = [], title } = document;
  const section = sectionOf(mention, document);
  const earlier = section === "ab" ? countBefore(sentences, title?.end ?? 0) : 0;
  const utterance = Math.max(1, countBefore(sentences, start + 1) - earlier);
  const partOfSpeech = tokens[countBefore(tokens, end) - 1]?.partOfSpeech ?? "UNKNOWN";
  const negated = mention.negated ? 1 : 0;
  return `${quoted(name)}-${section}-${utterance}-${quoted(mention.text ?? "")}-${partOfSpeech}-${negated}`;
}

const position = (mention: Partial<Mention>, points: PointCounter): string =>
  piecesOf(mention)
    .map(({ start, end }) => `${points(start)}/${points(end) - points(start)}`)
    .join(",");

function append<T>(groups: Map<string, T[]>, key: string, item: T): void {
  if (!groups.get(key)?.push(item)) groups.set(key, [item]);
}

function row(ranked: RankedConcept, mentions: Partial<Mention>[], document: SourceDocument, points: PointCounter) {
  const name = mentions[0].name ?? ranked.concept;
  const places = new Map<string, string[]>();
  for (const mention of mentions) append(places, trigger(mention, name, document), position(mention, points));
  const groups = [...places.values()].map((all) => (all.length > 1 ? all.map((it) => `[${it}]`).join(",") : all[0]));
  const sections = new Set(mentions.map((mention) => sectionOf(mention, document).toUpperCase()));
  return [
    field(document.id),
    "MMI",
    ranked.score.toFixed(2),
    field(name),
    field(ranked.concept),
    `[${field(ranked.semanticTypes.join(","))}]`,
    `[${[...places.keys()].join(",")}]`,
    [...sections].join(";"),
    groups.join(";"),
    field(ranked.treeCodes?.join(";") ?? ""),
  ];
}

function abbreviationRows({ id, text, abbreviations = [] }: SourceDocument, points: PointCounter): string[][] {
  if (text === undefined) return [];
  // MetaMap counts each word, space and punctuation mark as a token.
  const size = (form: string): string[] =>
    [form.match(/[\p{L}\p{N}]+|./gsu)?.length ?? 0, [...form].length].map(String);
  return abbreviations.map(({ short, long }) => {
    const forms = [short, long].map(({ start, end }) => field(text.slice(start, end)));
    return [field(id), "AA", ...forms, ...forms.flatMap(size), position(short, points).replace("/", ":")];
  });
}

function write(document: SourceDocument, ranking: readonly RankedConcept[]): string {
  const points = pointCounter(document.text);
  const byConcept = new Map<string, Partial<Mention>[]>();
  for (const mention of document.mentions ?? []) if (mention.concept) append(byConcept, mention.concept, mention);
  const rows = ranking.flatMap((ranked) => {
    const mentions = byConcept.get(ranked.concept);
    return mentions ? [row(ranked, mentions, document, points)] : [];
  });
  return [...rows, ...abbreviationRows(document, points)].map((cells) => `${cells.join("|")}\n`).join("");
}

/** MetaMap's fielded output, as `metamap -N` writes it. */
export const mmi: Format = {
  name: "mmi",
  endings: [".mmi"],
  documentWriter({ rank } = {}) {
    if (!rank) throw new CuikitError("BAD_OPTION", "MMI output needs scores.", { fix: "Pass the option `rank`." });
    return plainWriter((document) => write(document, rank(document)));
  },
};
