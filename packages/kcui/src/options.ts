import { CuikitError, suggestChoice } from "@cuikit/text";

/** The choice that `value` names, in any letter case. */
export function oneOf<Choice extends string>(value: unknown, setting: string, choices: readonly Choice[]): Choice {
  const choice = choices.find((known) => known === String(value).trim().toLowerCase());
  if (choice !== undefined) return choice;
  throw new CuikitError("BAD_OPTION", `There is no ${setting} "${value}".`, {
    fix: suggestChoice(String(value), choices),
  });
}

export function checkCutoff(value: unknown, setting: string): void {
  if (value === undefined || (typeof value === "number" && value >= 0)) return;
  throw new CuikitError("BAD_OPTION", `The ${setting} cutoff must be a number, 0 or more.`);
}
