/** Checks of settings, which also come from flags and model files. */
import { CuikitError, suggestChoice } from "@cuikit/text";

export const badSetting = (name: string, wanted: string): CuikitError =>
  new CuikitError("BAD_OPTION", `The setting ${name} must be ${wanted}.`);

export function oneOf<T>(name: string, value: T, allowed: readonly T[]): T {
  if (allowed.includes(value)) return value;
  const fix = suggestChoice(String(value), allowed.map(String));
  throw new CuikitError("BAD_OPTION", `The setting ${name} cannot be "${value}".`, { fix });
}

export function atLeast(name: string, value: number, least: number): number {
  if (Number.isFinite(value) && value >= least) return value;
  throw badSetting(name, `a number from ${least} up`);
}

export function wholeNumber(name: string, value: number, least: number, most: number): number {
  if (Number.isInteger(value) && value >= least && value <= most) return value;
  throw badSetting(name, `a whole number from ${least} to ${most}`);
}

export function listOf(name: string, value: readonly string[]): readonly string[] {
  if (Array.isArray(value) && value.every((item) => typeof item === "string")) return value;
  throw badSetting(name, "a list of strings");
}

/** The context of a word: so many terms on each side, its sentence, or its whole text up to an abstract's length. */
export type Window = number | `${number}` | "sentence" | "abstract";
export type Extent = Exclude<Window, `${number}`>;

const MAX_WINDOW = 1000;

export function extentOf(window: Window): Extent {
  if (window === "sentence" || window === "abstract") return window;
  const size = Number(window);
  if (Number.isInteger(size) && size >= 1 && size <= MAX_WINDOW) return size;
  throw badSetting("window", `sentence, abstract or a number of terms from 1 to ${MAX_WINDOW}`);
}
