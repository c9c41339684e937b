import { Command } from "commander";
import manifest from "../package.json" with { type: "json" };
import { convertCommand } from "./commands/convert.js";
import { kbCommand } from "./commands/kb.js";

/** The `cuikit` command. Each file of `commands/` declares one subcommand. */
export function createProgram(): Command {
  const program = new Command("cuikit")
    .description("Find the medical concepts in text and pick the right meaning of each.")
    .version(manifest.version)
    .showHelpAfterError("(add --help for usage)");
  program.addCommand(convertCommand());
  program.addCommand(kbCommand());
  return program;
}
