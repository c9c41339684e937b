import type { Suite } from "../experiments/experiment.js";
import { annotation } from "../speed/annotation.js";
import { featureCosts } from "../speed/features.js";
import { jobs } from "../speed/jobs.js";
import { learners } from "../speed/learners.js";
import { gigabyte, longInput } from "../speed/long-input.js";
import { methodSpeed, training } from "../speed/methods.js";
import { readers } from "../speed/readers.js";
import { server } from "../speed/server.js";
import { similaritySpeed } from "../speed/similarity.js";
import { syntheticUmls } from "../speed/umls.js";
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
  ...[
    featureCosts,
    annotation,
    methodSpeed,
    training,
    learners,
    similaritySpeed,
    readers,
    longInput,
    gigabyte,
    jobs,
    server,
    ...syntheticUmls,
  ],
];
