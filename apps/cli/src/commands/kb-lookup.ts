import type { Concept, KnowledgeBase } from "@cuikit/umls-core";
import { Command } from "commander";
import { kbOption, openKb } from "../knowledge-base.js";
import { note, writeOutput } from "../output.js";

interface LookupFlags {
  kb?: string;
  json?: boolean;
  paths?: boolean;
  relations?: boolean;
}

type Core = typeof import("@cuikit/umls-core");
type Details = ReturnType<typeof detailsOf>;

const EXAMPLES = `
Examples:
  cuikit kb lookup cold
  cuikit kb lookup D003139 --paths
  cuikit kb lookup C0009443 --kb umls.db --json`;

/** The most items of a list in the readable view. */
const SHOWN = 12;

function detailsOf(core: Core, kb: KnowledgeBase, { index: _, ...concept }: Concept, flags: LookupFlags) {
  const { id } = concept;
  return {
    ...concept,
    terms: kb.terms(id),
    definitions: kb.definitions(id),
    parents: core.parents(kb, id),
    children: core.children(kb, id),
    relations: flags.relations ? kb.relations(id) : undefined,
    paths: flags.paths ? [...core.pathsToRoot(kb, id)] : undefined,
  };
}

function abridged(items: readonly string[]): string {
  return items.slice(0, SHOWN).join("; ") + (items.length > SHOWN ? `; and ${items.length - SHOWN} more` : "");
}

function describe(kb: KnowledgeBase, details: Details): string {
  const nameOf = (id: string): string => kb.concept(id)?.name ?? id;
  const named = (id: string): string => `${nameOf(id)} (${id})`;
  const types = kb.semanticTypes().filter(({ id }) => details.semanticTypes.includes(id));
  const rows = [
    ["types", abridged(types.map(({ id, name }) => `${name} (${id})`))],
    ["groups", abridged(details.semanticGroups)],
    ["codes", abridged(details.codes)],
    ["terms", abridged([...new Set(details.terms.map(({ text }) => text))])],
    ...details.definitions.map(({ text, source }) => ["definition", `${text} (${source})`]),
    ["parents", abridged(details.parents.map(named))],
    ["children", abridged(details.children.map(named))],
    ...(details.relations ?? []).map((link) => [
      link.type,
      [link.attribute, named(link.concept), link.source].filter(Boolean).join("  "),
    ]),
    ...(details.paths ?? []).map((path) => ["path", path.map(nameOf).reverse().join(" > ")]),
  ];
  const lines = [
    `${details.id}  ${details.name}`,
    ...rows.flatMap(([label, text]) => (text ? `  ${label.padEnd(10)}  ${text}` : [])),
  ];
  // A vocabulary's control characters must not reach the terminal.
  return lines.map((line) => `${line.replace(/\p{Cc}+/gu, " ")}\n`).join("");
}

async function lookUp(words: string[], flags: LookupFlags): Promise<void> {
  const core = await import("@cuikit/umls-core");
  const kb = await openKb(flags);
  const found = core.resolveConcept(kb, words.join(" "));
  if (found.note) note(found.note);
  const all = found.concepts.map((concept) => detailsOf(core, kb, concept, flags));
  await writeOutput(
    undefined,
    flags.json ? all.map((each) => `${JSON.stringify(each)}\n`) : [all.map((each) => describe(kb, each)).join("\n")],
  );
}

export function kbLookupCommand(): Command {
  return new Command("lookup")
    .description("Show the concepts that a term, an id or a source code stands for.")
    .argument("<term...>", "as cold, C0009443 or MSH:D003139")
    .addOption(kbOption())
    .option("--json", "print one line of JSON for each concept, with its lists in full")
    .option("--relations", "add every relation")
    .option("--paths", "add the paths to the root, at most 1,000")
    .addHelpText("after", EXAMPLES)
    .action(lookUp);
}
