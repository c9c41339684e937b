/** The work that runs on other threads. Arguments and results are plain data. */
import { buildKnowledgeBase } from "@cuikit/annotator";
import { countFeatures } from "./features.js";
import { labellingOrder, learningCurve } from "./few-labels.js";
import { throughAnnotate } from "./through-annotate.js";
import { runTrial } from "./trial.js";

export const JOBS = {
  build: buildKnowledgeBase,
  runTrial,
  countFeatures,
  learningCurve,
  labellingOrder,
  throughAnnotate,
};

export type Jobs = typeof JOBS;
export type JobName = keyof Jobs;
