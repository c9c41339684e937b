// `pnpm run bench`: bundles the benchmark app, then runs it in the folder where the user typed the command.
import { rmSync } from "node:fs";
import { join, resolve } from "node:path";
import { pathToFileURL } from "node:url";
import { bundleBench } from "../apps/bench/bundle.js";

// A run loads files from its bundle to the end, so each has its own.
const outdir = resolve(`apps/bench/node_modules/.cache/run-${process.pid}`);
process.once("exit", () => rmSync(outdir, { recursive: true, force: true }));
await bundleBench(outdir);
process.chdir(process.env.INIT_CWD ?? ".");
await import(pathToFileURL(join(outdir, "main.mjs")).href);
