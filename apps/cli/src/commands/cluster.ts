import type { ClusterReport, SenseClusterOptions, TermClusters } from "@cuikit/acui/cluster";
import { CuikitError } from "@cuikit/text";
import { Command } from "commander";
import { filesAmong } from "../destination.js";
import { addInstanceFlags, type InputFlags, withFileOptions } from "../input-flags.js";
import { counted } from "../output.js";
import { integerFrom, numberFrom } from "../parse-flags.js";
import { type ReportFlags, reportWriter } from "../report-output.js";
import { formatTable, percent } from "../table.js";

interface ClusterFlags extends InputFlags, SenseClusterOptions, ReportFlags {
  assign?: string;
}

const EXAMPLES = `
Examples:
  cuikit cluster instances.jsonl --clusters 3
  cuikit cluster instances.jsonl --features bigram --order 2 --svd 100 --clusters pk2 --json
  cuikit cluster partly-labelled.jsonl --assign new.jsonl --json`;

const scoreOf = ({ accuracy = 0, majority = 0 }: TermClusters | ClusterReport): string =>
  `accuracy ${percent(accuracy)}%, majority baseline ${percent(majority)}%`;

function describeTerm(result: TermClusters): string {
  const { term, instances, clusters, labelled } = result;
  const score = labelled ? `; ${scoreOf(result)}` : "";
  const heading = `${term}: ${counted(instances.length, "instance")} in ${counted(clusters.length, "cluster")}${score}`;
  const rows = clusters.map(({ cluster, size, sense = "-", descriptive, discriminating }) => {
    const words = discriminating.length > 0 ? discriminating : descriptive;
    return [cluster, size, ...(labelled ? [sense] : []), words.join(", ")];
  });
  const header = ["cluster", "size", ...(labelled ? ["sense"] : []), "telling words"];
  return formatTable([[heading]]) + formatTable([header, ...rows]);
}

function describe(report: ClusterReport): string {
  const parts = report.terms.map(describeTerm);
  const scored = report.terms.filter(({ labelled }) => labelled).length;
  if (scored > 1) parts.push(`Mean over ${scored} terms: ${scoreOf(report)}\n`);
  const rows = report.assigned?.map(({ id, term, cluster, sense, cosine }) =>
    [id, term, cluster, sense, cosine?.toFixed(3)].map((cell) => cell ?? "-"),
  );
  if (rows) parts.push(formatTable([["id", "term", "cluster", "sense", "cosine"], ...rows]));
  return parts.join("\n");
}

/** A row for each instance or, with `--assign`, for each new one. */
function rowsOf({ terms, assigned }: ClusterReport): string[][] {
  const rows =
    assigned?.map(({ id, term, cluster, sense, cosine }) => [id, term, cluster, sense, cosine]) ??
    terms.flatMap(({ term, clusters, instances }) =>
      instances.map(({ id, cluster }) => [id, term, cluster, clusters[cluster]?.sense]),
    );
  const header = ["id", "term", "cluster", "sense", ...(assigned ? ["cosine"] : [])];
  return [header, ...rows.map((row) => row.map((cell) => String(cell ?? "")))];
}

async function cluster(given: string[], flags: ClusterFlags): Promise<void> {
  const { readInstances } = await import("@cuikit/annotator");
  const { clusterTerms } = await import("@cuikit/acui/cluster");
  const { orStandardInput } = await import("../record-output.js");
  const paths = orStandardInput(given);
  if (flags.assign === "-" && paths.includes("-")) {
    throw new CuikitError("BAD_OPTION", "Standard input can be read only once.", { fix: "Give --assign a file." });
  }
  const inputs = await filesAmong(paths.concat(flags.assign ?? []));
  const write = await reportWriter(flags, "clusters", [...inputs, flags.choices], rowsOf);
  const report = await withFileOptions(flags, async (options) => {
    const instances = await readInstances(paths, options);
    if (instances.length === 0) throw new CuikitError("BAD_RECORD", "There are no instances to cluster.");
    return clusterTerms(instances, flags, flags.assign ? await readInstances(flags.assign, options) : undefined);
  });
  await write(report, () => describe(report));
}

const countOrRule = (value: string): number | string => (/^[a-z]/i.test(value) ? value : integerFrom(1)(value));

export function clusterCommand(): Command {
  const command = new Command("cluster")
    .description("Group each term's instances into senses, without labels or a knowledge base.")
    .argument("[files...]", "instances, or a sense-tagged data set; - is standard input")
    .option(
      "-k, --clusters <count>",
      "how many, or a rule that finds out: pk1, pk2, pk3, gap (default: 2)",
      countOrRule,
    )
    .option("--max-clusters <count>", "the most that a rule may choose (default: 10)", integerFrom(1))
    .option("--method <name>", "bisection (default), k-means, or the linkages average, single and complete")
    .option("--features <kind>", "unigram (default), bigram, cooccurrence or target-cooccurrence")
    .option("--order <1|2>", "first-order contexts (default) or second-order ones", integerFrom(1, 2))
    .option("--window <words>", "content words on each side of the target (default: 300)", integerFrom(1))
    .option("--span <words>", "a pair lies within this many words (default: 2; 5 with the target)", integerFrom(2))
    .option("--frequency-cutoff <count>", "a feature occurs at least this often (default: 2)", numberFrom(0))
    .option("--association-cutoff <score>", "a pair has at least this log-likelihood ratio", numberFrom(0))
    .option("--svd <dimensions>", "reduce the vectors first", integerFrom(1))
    .option("--seed <number>", "the seed of the random starts (default: 1)", integerFrom(0))
    .option("--assign <file>", "give each of these new instances the nearest labelled cluster")
    .option("--json", "print the results as JSON, with each instance's cluster")
    .option(
      "-o, --out <file>",
      "where to write them; .csv or .tsv gets a row for each instance (default: standard output)",
    );
  return addInstanceFlags(command).addHelpText("after", EXAMPLES).action(cluster);
}
