import { Command } from "commander";
import { writeOutput } from "../output.js";
import { formatTable } from "../table.js";

const asFlag = (setting: string): string => `--${setting.replace(/[A-Z]/g, (letter) => `-${letter.toLowerCase()}`)}`;

async function listMethods(): Promise<void> {
  const { METHODS } = await import("@cuikit/annotator");
  const rows = [...METHODS].flatMap(([name, { description, options = [] }]) => [
    [name, description],
    ...(options.length > 0 ? [["", options.map(asFlag).join(" ")]] : []),
  ]);
  await writeOutput(undefined, [formatTable(rows)]);
}

export function methodsCommand(): Command {
  return new Command("methods")
    .description("List the methods that --method takes, with the flags that vary each.")
    .addHelpText("after", "\nExample:\n  cuikit methods")
    .action(listMethods);
}
