/** Every figure that the project aims at, and the table that judges them. */
import { tabulate } from "./experiments/experiment.js";
import type { SuiteResult, Table } from "./results.js";

interface Goal {
  readonly words: string;
  isMet(figure: number): boolean;
}

const atLeast = (bound: number): Goal => ({ words: `≥ ${bound}`, isMet: (figure) => figure >= bound });
const atMost = (bound: number): Goal => ({ words: `≤ ${bound}`, isMet: (figure) => figure <= bound });
const under = (bound: number): Goal => ({ words: `< ${bound}`, isMet: (figure) => figure < bound });
const near = (centre: number, margin: number): Goal => ({
  words: `${centre} ± ${margin}`,
  // Means of whole percentages fall exactly on the margin, give or take rounding.
  isMet: (figure) => Math.abs(figure - centre) <= margin + 1e-9,
});

/** What is measured, the name of its figure, the goal, and decimal places. */
type Target = readonly [string, string, Goal, number];

/** Peak memory at the stated size may be this many times that at a tenth of it, and still count as flat. */
const FLAT = atMost(1.25);
/** Ten times the input may take this many times as long for each unit, and still count as linear. */
const LINEAR = atMost(1.5);

const TARGETS: Readonly<Record<string, readonly Target[]>> = {
  "Without labels": [
    ["MSH WSD, one instance at a time", "unsupervised.msh", atLeast(90), 2],
    ["MSH WSD, adapted", "adapted", atLeast(93), 2],
    ["MSH WSD, adapted, skewed 10:1", "adapted.skewed", atLeast(93), 2],
    ["MSH WSD, adapted to one half, on the other", "adapted.unseen", atLeast(91.5), 2],
    ["Through annotate: points lost on the targets found", "annotate.loss", atMost(2), 2],
    ["Through annotate: per cent of targets found", "annotate.found", atLeast(90), 2],
    ["NLM-WSD without None", "unsupervised.nlm", atLeast(70), 2],
    ["Calibration error, MSH WSD", "calibration.unsupervised", under(0.05), 3],
    ["Calibration error, MSH WSD adapted", "calibration.adapted", under(0.05), 3],
    ["Calibration error, NLM-WSD", "calibration.nlm", under(0.05), 3],
    ["Instances a second on one core", "rate.unsupervised", atLeast(5000), 0],
  ],
  "With labels": [
    ["K-CUI, abstract window, NLM-WSD", "kcui.naive-bayes", near(85, 1), 2],
    ["Leroy and Rindflesch, condition 1", "leroy.1", near(66, 2), 2],
    ["NLM-WSD", "supervised.nlm", atLeast(89.5), 2],
    ["NLM-WSD, the 15 hard words", "supervised.leroy", atLeast(82), 2],
    ["MSH WSD", "supervised.msh", atLeast(96.7), 2],
    ["MSH WSD, two labels per sense", "two-labels.msh-wsd", atLeast(91), 2],
    ["“line”: points above scikit-learn", "lead.line", atLeast(2), 2],
    ["“hard”: points above scikit-learn", "lead.hard", atLeast(2), 2],
    ["evaluate on NLM-WSD: times scikit-learn's speed", "evaluate.ratio", atLeast(2), 2],
    ["Training: time per instance at 100,000, over that at 10,000", "training.growth", LINEAR, 2],
    ["Naive Bayes and SVM: least agreement with WEKA, per cent", "weka.agreement", atLeast(99), 1],
    ["Tree and perceptron: most points from WEKA's mean accuracy", "weka.gap", atMost(2), 2],
    ["Slowest learner on NLM-WSD's features: times WEKA's speed", "weka.ratio.nlm", atLeast(5), 1],
    ["Slowest learner on any file: times WEKA's speed", "weka.ratio", atLeast(5), 1],
  ],
  Relatedness: [
    ["Spearman, MiniMayoSRS physicians", "minimayosrs-physicians", atLeast(0.8), 3],
    ["Spearman, MiniMayoSRS coders", "minimayosrs-coders", atLeast(0.85), 3],
    ["Spearman, MayoSRS", "mayosrs", atLeast(0.71), 3],
    ["Spearman, UMNSRS similarity", "umnsrs-similarity", atLeast(0.63), 3],
    ["Spearman, UMNSRS relatedness", "umnsrs-relatedness", atLeast(0.58), 3],
    ["Lin matrix: times ontologySimilarity's rate", "lin.matrix", atLeast(15), 1],
    ["Lin, scattered calls: times its grid rate", "lin.score", atLeast(1), 2],
    ["Slowest hierarchy measure: share of Lin's matrix rate", "measures.slowest", atLeast(0.1), 3],
  ],
  Linking: [
    ["Disease F1, BC5CDR, out of the box", "bc5cdr.Disease", atLeast(0.76), 3],
    ["Disease F1, NCBI, out of the box", "ncbi.Disease", atLeast(0.72), 3],
    ["Disease F1, BC5CDR, trained", "bc5cdr-trained.Disease", atLeast(0.86), 3],
    ["Abbreviation pairs, F1 on Ab3P", "ab3p", atLeast(0.88), 3],
  ],
  Annotation: [
    ["The whole command: times PhraseMatcher's rate", "annotate.ratio", atLeast(5), 1],
    ["First answer: share of 3 × Node's start-up + 300 ms", "first-answer.share", under(1), 2],
    ["Peak memory on OHSUMED, MB", "annotate.memory", under(300), 0],
    ["Import of MeSH, seconds", "import", under(30), 1],
    ["Import of MeSH with the corpus, seconds", "import.corpus", under(90), 1],
    ["Two jobs: times the speed of one", "jobs.annotate", atLeast(1.7), 2],
    ["Two jobs: commands whose output differs from one job's", "jobs.differing", atMost(0), 0],
    ["Time per character at 10 MB, over that at 1 MB", "length.time", LINEAR, 2],
    ["Memory per added character up to 10 MB: late over early", "length.memory", LINEAR, 2],
    ["Peak memory on a million documents, over that on a tenth", "many.growth", FLAT, 2],
  ],
  Readers: [
    ["Slowest line format, MB/s", "readers.lines", atLeast(50), 0],
    ["Slowest XML format: times the time of saxes", "readers.xml", atMost(1.5), 2],
    ["Worst reader: live heap over 1 GB, MB gained after the first tenth", "readers.growth", atMost(10), 1],
  ],
  "Synthetic UMLS, full size": [
    ["Import, minutes", "umls-full.minutes", under(15), 1],
    ["Import, peak MB", "umls-full.import-memory", under(4096), 0],
    ["First answer, seconds", "umls-full.first-answer", under(2), 2],
    ["Annotation, peak MB", "umls-full.memory", under(1536), 0],
    ["Annotation: share of the speed on MeSH", "umls-full.speed", atLeast(0.5), 2],
    ["First similarity score, seconds", "umls-full.first-score", under(3), 2],
  ],
  Server: [
    ["Batches: share of the command's rate", "server.share", atLeast(0.7), 2],
    ["64 clients for a minute: errors", "server.errors", atMost(0), 0],
    ["64 clients for a minute: memory at the end, over that early on", "server.growth", FLAT, 2],
  ],
  Benchmarks: [["All accuracy suites, minutes", "accuracy.minutes", under(10), 1]],
};

export function targetsTable(suites: readonly SuiteResult[], demonstration: boolean): Table {
  const figures = new Map(
    suites.flatMap(({ tables }) => tables.flatMap((table) => Object.entries(table.figures ?? {}))),
  );
  const rows = Object.entries(TARGETS).flatMap(([area, targets]) =>
    targets.map(([name, key, goal, digits]) => {
      const figure = figures.get(key);
      const verdict =
        figure === undefined ? "not run" : demonstration ? "demonstration" : goal.isMet(figure) ? "met" : "short";
      const measured = {
        Measured: figure?.toFixed(digits),
        "Other terms": figures.get(`${key}.other`)?.toFixed(digits),
      };
      return { Area: area, Target: name, Goal: goal.words, ...measured, Result: verdict };
    }),
  );
  const note = demonstration
    ? "A demonstration judges no target."
    : "Each is judged by its unrounded figure. “Other terms” leaves out those that our defaults were tuned on.";
  return { id: "targets", title: "Targets", note, ...tabulate({ rows }) };
}
