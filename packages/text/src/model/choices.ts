import { closest, distance } from "fastest-levenshtein";

/** The fix for a name that is none of `choices`: the nearest one, if it looks like a slip, and then all of them. */
export function suggestChoice(given: string, choices: Iterable<string>): string {
  const names = [...choices];
  const lowered = names.map((name) => name.toLowerCase());
  const typed = given.toLowerCase();
  // A tie goes to the name whose length is nearest.
  const gap = (name: string): number => Math.abs(name.length - typed.length);
  const nearest =
    closest(
      typed,
      lowered.toSorted((a, b) => gap(a) - gap(b)),
    ) ?? "";
  // Two edits cover swapped letters, but no name is suggested that shares nothing with what was typed.
  const isSlip = distance(typed, nearest) <= Math.min(Math.max(2, nearest.length / 3), nearest.length - 1);
  const guess = isSlip ? `Did you mean "${names[lowered.indexOf(nearest)]}"? ` : "";
  return `${guess}Choose one of: ${names.join(", ")}.`;
}
