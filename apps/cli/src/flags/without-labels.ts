import { Option } from "commander";
import { integerFrom, list } from "../parse-flags.js";

/** The settings of A-CUI, SenseRelate and the Lesk family. */
export const withoutLabelsFlags = (): Option[] => [
  new Option(
    "--representation <parts>",
    "acui, lesk: a sense's text, from CUI, PAR, CHD, SIB, SY, PT, AT and more; acui also takes CUI50 or TERM100",
  ).argParser(list),
  new Option("--order <1|2>", "acui: first- or second-order vectors").argParser(integerFrom(1, 2)),
  new Option("--metric <name>", "acui: cosine, dice, weighted-dice or euclidean"),
  new Option("--stop-words <words>", "acui: words to leave out, in place of the thesis's list").argParser(list),
  new Option("--fallback <kind>", "acui: names or none, for a sense that has no text"),
  new Option("--weighted", "acui with --features concepts: elements are similarity scores, not 1"),
  new Option("--restrict", "senserelate: only terms with a concept fill the window"),
  new Option("--distance-weighted", "senserelate: nearer terms count for more"),
  new Option("--aggregator <name>", "senserelate: avg, sum or max of the terms' scores"),
];
