import { CuikitError } from "@cuikit/text";
import { InvalidArgumentError } from "commander";

/** A flag that takes values separated by commas, and may be repeated. */
export const list = (value: string, earlier: string[] = []): string[] => [
  ...earlier,
  ...value.split(",").flatMap((item) => item.trim() || []),
];

export function numberFrom(least: number, most = Infinity): (value: string) => number {
  return (value) => {
    if (value.trim() !== "" && Number(value) >= least && Number(value) <= most) return Number(value);
    throw new InvalidArgumentError(`Give a number from ${least} ${most === Infinity ? "up" : `to ${most}`}.`);
  };
}

export function integerFrom(least: number, most = Infinity): (value: string) => number {
  return (value) => {
    if (Number.isSafeInteger(Number(value))) return numberFrom(least, most)(value);
    throw new InvalidArgumentError("Give a whole number.");
  };
}

/** Refuses the first of `names` that was given, since it would have no effect on `what`. */
export function refuseFlags<Flags>(
  flags: Flags,
  names: readonly (keyof Flags & string)[],
  what: string,
  fix = "Leave it out.",
): void {
  const given = names.find((name) => flags[name] !== undefined);
  if (given === undefined) return;
  const flag = given.replace(/[A-Z]/g, (letter) => `-${letter.toLowerCase()}`);
  throw new CuikitError("BAD_OPTION", `--${flag} does not apply to ${what}.`, { fix });
}
