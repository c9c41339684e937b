import { CuikitError, type Place } from "@cuikit/text";
import { digitsValue, isJsonObject, parseJson } from "@cuikit/text/parse";

// A number that a double would change, such as a 64-bit id or `1.0`, is held as `{ [DIGITS]: "1.0" }`.
// That is plain data, so it survives being sent to a worker thread.
const DIGITS = "\u0000number";
const OPENING = `{${JSON.stringify(DIGITS)}:"`;
const HELD = /\{"\\u0000number":"(-?\d+(?:\.\d+)?(?:[eE][+-]?\d+)?)"\}/g;
const MAX_DEPTH = 200;

function hasNumber(value: unknown, depth: number): boolean {
  if (typeof value !== "object" || value === null) return typeof value === "number";
  if (depth > MAX_DEPTH) {
    throw new CuikitError("TOO_LARGE", `The JSON is nested more than ${MAX_DEPTH} deep.`, { fix: "Flatten it." });
  }
  let found = false;
  for (const item of Object.values(value)) found = hasNumber(item, depth + 1) || found;
  return found;
}

function closingQuote(json: string, opening: number): number {
  for (let at = json.indexOf('"', opening + 1); ; at = json.indexOf('"', at + 1)) {
    let backslashes = 0;
    while (json[at - backslashes - 1] === "\\") backslashes++;
    if (backslashes % 2 === 0) return at;
  }
}

function holdInexactNumbers(json: string): string | undefined {
  const number = /[\d.eE+-]+/y;
  let held = "";
  let copied = 0;
  for (let at = 0; at < json.length; at++) {
    const character = json[at];
    if (character === '"') at = closingQuote(json, at);
    else if (character === "-" || (character >= "0" && character <= "9")) {
      number.lastIndex = at;
      const digits = number.exec(json)?.[0] ?? character;
      if (String(Number(digits)) !== digits) {
        held += `${json.slice(copied, at)}${OPENING}${digits}"}`;
        copied = at + digits.length;
      }
      at += digits.length - 1;
    }
  }
  return copied === 0 ? undefined : held + json.slice(copied);
}

/** Parses JSON so that `stringifyRecord` writes every number with the digits that it came with. */
export function parseRecord(json: string, place?: Place): unknown {
  const value = parseJson(json, place);
  const held = hasNumber(value, 0) ? holdInexactNumbers(json) : undefined;
  return held === undefined ? value : JSON.parse(held);
}

/** `JSON.stringify` for values from `parseRecord`. */
export function stringifyRecord(value: unknown): string {
  const json = JSON.stringify(value) ?? "null";
  return typeof value === "object" && json.includes(OPENING) ? json.replace(HELD, "$1") : json;
}

/** A string as it is, or a number's digits. */
export function scalarText(value: unknown): string | undefined {
  if (typeof value === "string" || typeof value === "number") return String(value);
  const digits = isJsonObject(value) ? value[DIGITS] : undefined;
  return typeof digits === "string" ? digits : undefined;
}

/** A number, or one written as text. Anything else is NaN. */
export function numberOf(value: unknown): number {
  if (typeof value === "number") return value;
  const whole = typeof value === "string" ? digitsValue(value) : -1;
  return whole >= 0 ? whole : Number(scalarText(value)?.trim() || Number.NaN);
}
