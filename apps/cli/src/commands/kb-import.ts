import { Command } from "commander";
import { addCorpusFlags, buildAndReport, type CorpusFlags, knowledgeBaseFile } from "../kb-build.js";
import { list } from "../parse-flags.js";

interface ImportFlags extends CorpusFlags {
  out: string;
  starter?: boolean;
  sources?: string[];
  languages?: string[];
  semanticTypes?: string[];
}

const EXAMPLES = `
Examples:
  cuikit kb import 2024AA/ --out umls.db
  cuikit kb import 2024AA/ --sources MSH,SNOMEDCT_US --semantic-types DISO,phsu --out clinical.db
  cuikit kb import desc2025.gz my-terms.csv --starter --corpus abstracts.jsonl.gz --out mine.db`;

async function importVocabularies(paths: string[], flags: ImportFlags): Promise<void> {
  const { vocabularyFiles } = await import("@cuikit/umls-core/files");
  const { starter, sources, languages, semanticTypes, encoding } = flags;
  const out = await knowledgeBaseFile(flags.out, paths.flatMap(vocabularyFiles), flags);
  await buildAndReport(paths, out, { starter, sources, languages, semanticTypes, encoding }, flags);
}

export function kbImportCommand(): Command {
  const command = new Command("import")
    .description("Build a knowledge base from vocabularies, merged by concept id or shared source code.")
    .argument("<sources...>", "UMLS folders, MeSH XML, OBO, CSV or TSV tables, or knowledge bases; plain or .gz")
    .requiredOption("-o, --out <file>", "the knowledge base to write")
    .option("--starter", "merge in the starter vocabulary, for its CUIs, abbreviations and everyday terms")
    .option("--sources <list>", "keep only these sources of the UMLS, as MSH,RXNORM", list)
    .option("--languages <list>", "keep these languages of the UMLS, or all (default: ENG)", list)
    .option("--semantic-types <list>", "keep only these semantic types or groups, as T047,phsu,ANAT", list);
  return addCorpusFlags(command).addHelpText("after", EXAMPLES).action(importVocabularies);
}
