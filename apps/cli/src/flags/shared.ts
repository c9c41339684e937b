import { Option } from "commander";
import { numberFrom } from "../parse-flags.js";

/** The settings that methods with and without labels both take. Each method checks the values that it is given. */
export const sharedFlags = (): Option[] => [
  new Option("--window <size>", "the context: phrase, sentence or abstract; without labels, also terms on each side"),
  new Option("--measure <name>", "the measure that compares concepts, as in `cuikit similarity`"),
  new Option("--features <kind>", "what the vectors are made of, such as words or concepts"),
  new Option("--frequency-cutoff <count>", "leave out rare features").argParser(numberFrom(0)),
  new Option("--similarity-cutoff <score>", "count only concepts that score above this").argParser(numberFrom(0)),
];
