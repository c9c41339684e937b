import { Command } from "commander";
import { kbFetchCommand } from "./kb-fetch.js";
import { kbImportCommand } from "./kb-import.js";
import { kbInfoCommand } from "./kb-info.js";
import { kbLookupCommand } from "./kb-lookup.js";

const EXAMPLES = `
Examples:
  cuikit kb fetch mesh
  cuikit kb import 2024AA/ --out umls.db
  cuikit kb lookup cold`;

export function kbCommand(): Command {
  const command = new Command("kb")
    .description("Build, install and inspect knowledge bases.")
    .addHelpText("after", EXAMPLES);
  for (const each of [kbImportCommand(), kbFetchCommand(), kbInfoCommand(), kbLookupCommand()])
    command.addCommand(each);
  return command;
}
