import { Command } from "commander";
import manifest from "../package.json" with { type: "json" };
import { adaptCommand } from "./commands/adapt.js";
import { analyseCommand } from "./commands/analyse.js";
import { annotateCommand } from "./commands/annotate.js";
import { arffCommand } from "./commands/arff.js";
import { clusterCommand } from "./commands/cluster.js";
import { convertCommand } from "./commands/convert.js";
import { disambiguateCommand } from "./commands/disambiguate.js";
import { evaluateCommand } from "./commands/evaluate.js";
import { kbCommand } from "./commands/kb.js";
import { methodsCommand } from "./commands/methods.js";
import { serveCommand } from "./commands/serve.js";
import { similarityCommand } from "./commands/similarity.js";
import { trainCommand } from "./commands/train.js";
import { umlsSimilarityCommand } from "./commands/umls-similarity.js";

const EXAMPLES = `
Examples:
  cuikit annotate --text "No fever, only a cold."
  cuikit kb fetch mesh
  cuikit annotate abstracts.jsonl.gz --out annotated.jsonl
  cuikit similarity "heart attack" angina`;

/** The `cuikit` command. Each file of `commands/` declares one subcommand. */
export function createProgram(): Command {
  const program = new Command("cuikit")
    .description("Find the medical concepts in text and pick the right meaning of each.")
    .version(manifest.version)
    .addHelpText("after", EXAMPLES)
    .showHelpAfterError("(add --help for usage)");
  program.addCommand(annotateCommand());
  program.addCommand(disambiguateCommand());
  program.addCommand(trainCommand());
  program.addCommand(adaptCommand());
  program.addCommand(evaluateCommand());
  program.addCommand(analyseCommand());
  program.addCommand(arffCommand());
  program.addCommand(clusterCommand());
  program.addCommand(methodsCommand());
  program.addCommand(similarityCommand());
  program.addCommand(umlsSimilarityCommand());
  program.addCommand(convertCommand());
  program.addCommand(kbCommand());
  program.addCommand(serveCommand());
  return program;
}
