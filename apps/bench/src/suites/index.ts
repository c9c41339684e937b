import type { Suite } from "../experiments/experiment.js";
import { acui } from "./acui.js";
import { calibration } from "./calibration.js";
import { english } from "./english.js";
import { fewLabels } from "./few-labels.js";
import { kcui } from "./kcui.js";
import { leroy } from "./leroy.js";
import { linking } from "./linking.js";
import { measures } from "./measures.js";
import { relatedness } from "./relatedness.js";
import { withLabels } from "./with-labels.js";
import { withoutLabels } from "./without-labels.js";

/** Every suite, in the order of the report. */
export const SUITES: readonly Suite[] = [
  ...[withoutLabels, withLabels, fewLabels, calibration, relatedness, linking, english],
  ...[kcui, acui, measures, leroy],
];
