import type { Command } from "commander";
import { createProgram } from "../src/program.js";

/** A command and all those below it. */
export const allCommands = (command: Command = createProgram()): Command[] => [
  command,
  ...command.commands.flatMap((below) => allCommands(below)),
];

/** The arguments of a shell line that calls `cuikit`, up to any pipe, redirection or comment. */
export function argumentsOf(line: string): string[] {
  const words = line.match(/"[^"]*"|'[^']*'|\S+/g).slice(1);
  const end = words.findIndex((word) => /^[|<>#&]/.test(word));
  return words.slice(0, end < 0 ? undefined : end).map((word) => word.replace(/^(["'])(.*)\1$/, "$2"));
}

/** Throws if the arguments are not those of a command. Nothing is run. */
export function parseOnly(args: string[]): void {
  const commands = allCommands();
  for (const command of commands) {
    command.exitOverride().configureOutput({ writeOut() {}, writeErr() {} });
    if (command.commands.length === 0) command.action(() => {});
  }
  commands[0].parse(args, { from: "user" });
}
