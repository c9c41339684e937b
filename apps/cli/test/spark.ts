// Real Spark on loopback. CUIKIT_SPARK names a conda environment that has pyspark and openjdk.
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdirSync, readFileSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { onTestFinished } from "vitest";
import { ENV } from "./run.js";

const JOB = fileURLToPath(new URL("../../../examples/spark/annotate.py", import.meta.url));
const PREFIX = process.env.CUIKIT_SPARK ?? "";
const PYTHON = join(PREFIX, "bin/python");
/** Short runs spend most of their time in Java's optimising compiler. */
const QUICK_JAVA = "-XX:TieredStopAtLevel=1 -XX:+UseSerialGC";

export const python = (code: string, ...args: string[]) =>
  execFileSync(PYTHON, ["-c", code, ...args], { encoding: "utf8", maxBuffer: 2 ** 28 });

/** Executors keep their files under Spark's home, so each run gets a home of its own. */
function makeHome(home: string): void {
  const installed = python("import importlib.util as u; print(u.find_spec('pyspark').submodule_search_locations[0])");
  mkdirSync(home);
  for (const part of ["bin", "jars", "python"]) symlinkSync(join(installed.trim(), part), join(home, part));
}

/** Starts the job. `finished` gives its exit status and all that it printed. */
export function submit(home: string, master: string, args: string[]) {
  makeHome(home);
  const settings = {
    "spark.ui.enabled": false,
    "spark.driver.host": "127.0.0.1",
    "spark.driver.bindAddress": "127.0.0.1",
    "spark.driver.extraJavaOptions": QUICK_JAVA,
    "spark.executor.extraJavaOptions": QUICK_JAVA,
    "spark.local.dir": home,
    "spark.scheduler.minRegisteredResourcesRatio": 1,
    "spark.cores.max": 2,
    // A partition for each file.
    "spark.sql.files.openCostInBytes": "1g",
  };
  const env = {
    ...ENV,
    SPARK_HOME: home,
    SPARK_LOCAL_IP: "127.0.0.1",
    SPARK_SCALA_VERSION: "2.13",
    JAVA_HOME: join(PREFIX, "lib/jvm"),
    PYSPARK_PYTHON: PYTHON,
  };
  const conf = Object.entries(settings).flatMap(([name, value]) => ["--conf", `${name}=${value}`]);
  const child = spawn(join(home, "bin/spark-submit"), ["--master", master, ...conf, JOB, ...args], { env, cwd: home });
  onTestFinished(() => void child.kill());
  let log = "";
  for (const stream of [child.stdout, child.stderr]) stream.on("data", (text) => (log += text));
  return { child, finished: once(child, "close").then(([status]) => ({ status, log })) };
}

/** The executor that a process runs under. It must itself run under `driver`, which this test started. */
export function executorAbove(pid: number, driver: number): number {
  let executor: number | undefined;
  for (let at = pid; at > 1; at = Number(/^PPid:\s*(\d+)/m.exec(readFileSync(`/proc/${at}/status`, "utf8"))?.[1])) {
    if (at === driver && executor !== undefined) return executor;
    if (readFileSync(`/proc/${at}/cmdline`, "utf8").includes("CoarseGrainedExecutorBackend")) executor = at;
  }
  throw new Error("The process does not run under an executor of this test.");
}
