import { Option } from "commander";
import { integerFrom } from "../parse-flags.js";

export interface JobsFlags {
  jobs?: number;
}

const MAX_JOBS = 256;

export const jobsOption = (): Option =>
  new Option("-j, --jobs <count>", "how many cores to use (default: all, once the input proves large)").argParser(
    integerFrom(1, MAX_JOBS),
  );
