import { spawnSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { bundleCommand } from "../../../.config/bundle.js";
import { COMMAND, ENV, inRepository, scratch, stored } from "./run.js";

/** Starts a shell script: a minute of processor time and 2 GB of memory for each process, of which 512 MB are heap. */
export const CAP = "ulimit -t 60; ulimit -d 2000000; export NODE_OPTIONS=--max-old-space-size=512";

/** Runs a script under the cap, among `files`. In it `cuikit` is the command, with the tiny knowledge base. */
export function capped(script: string, files: Record<string, string | Uint8Array> = {}, command = COMMAND) {
  const env = { ...ENV, NODE: process.execPath, COMMAND: command, CUIKIT_KB: stored("version-1/kb.db") };
  const options = { cwd: scratch(files)(), env, encoding: "utf8", maxBuffer: 2 ** 28 } as const;
  const { status, stdout, stderr } = spawnSync(
    "sh",
    ["-c", `${CAP}; cuikit() { "$NODE" "$COMMAND" "$@"; }; ${script}`],
    options,
  );
  return { status, stdout, stderr };
}

export const times = <T>(count: number, make: (i: number) => T): T[] =>
  Array.from({ length: count }, (_, i) => make(i));

/** A different made-up word for each number, which no stemmer shortens. */
export const word = (i: number) => `zq${String(i).replace(/\d/g, (digit) => "bcdfghjkmp"[digit])}k`;

export const words = (count: number, from = 0) => times(count, (i) => word(from + i)).join(" ");

const LOWERED: [file: RegExp, constant: string, value: number][] = [
  [/umls-core.src.store.lookup\.ts$/, "MAX_CONCEPTS", 100],
  [/umls-core.src.build.text-list\.ts$/, "MAX_BYTES", 4096],
  [/acui.src.cluster.contexts\.ts$/, "MAX_ELEMENTS", 1000],
  [/server.src.worker.search\.ts$/, "MAX_TERMS", 5],
];

/** Builds a command in which the limits that take gigabytes to reach are small. */
export async function loweredCommand() {
  const folder = inRepository(`apps/cli/node_modules/.cache/lowered-${process.env.VITEST_POOL_ID}`);
  function setup(build) {
    for (const [filter, constant, value] of LOWERED) {
      const lower = (source: string) => source.replace(new RegExp(`${constant} = .*`), `${constant} = ${value};`);
      build.onLoad({ filter }, ({ path }) => ({ contents: lower(readFileSync(path, "utf8")), loader: "ts" }));
    }
  }
  await bundleCommand(folder, [{ name: "lowered", setup }]);
  return `${folder}/main.mjs`;
}
