import type { Command } from "commander";
import { integerFrom } from "../parse-flags.js";

export function addFoldFlags(command: Command, help = "folds of the cross-validation (default: 10)"): Command {
  return command
    .option("--folds <count>", help, integerFrom(2))
    .option("--seed <number>", "the seed of the folds (default: 1)", integerFrom(0))
    .option("--no-stratified", "make plain random folds");
}
