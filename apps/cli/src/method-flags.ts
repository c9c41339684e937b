import type { MethodChoice, MethodOptions } from "@cuikit/annotator";
import type { Command, Option } from "commander";
import { sharedFlags } from "./flags/shared.js";
import { withLabelsFlags } from "./flags/with-labels.js";
import { withoutLabelsFlags } from "./flags/without-labels.js";

/** The flags that vary the methods. Each becomes the method's setting of the same name. */
const settingFlags = (): Option[] => [...sharedFlags(), ...withLabelsFlags(), ...withoutLabelsFlags()];

export interface MethodFlags {
  method?: string;
}

export function addMethodFlags(command: Command, help: string): Command {
  command.option("--method <name>", `${help}; \`cuikit methods\` lists them`);
  for (const option of settingFlags()) command.addOption(option.helpGroup("Method settings:"));
  return command;
}

/** The method and the settings that the user gave. */
export function methodChoice(flags: MethodFlags): Partial<MethodChoice> {
  const names = new Set(settingFlags().map((option) => option.attributeName()));
  const given = Object.entries(flags).filter(([name, value]) => names.has(name) && value !== undefined);
  return { method: flags.method, methodOptions: Object.fromEntries(given) satisfies MethodOptions };
}
