import { readdir, readFile, rm, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { build } from "esbuild";
import { enclosed } from "./enclose.js";
import { SUPPORTED } from "./syntax.js";

const inRepository = (path) => fileURLToPath(new URL(`../${path}`, import.meta.url));

/**
 * Bundles TypeScript entry points, with the sources of the packages that they import, into `.mjs` files in `outdir`.
 * Nothing has to be built first. Only better-sqlite3 and piscina stay outside, since they load files of their own.
 */
export async function bundle(entryPoints, outdir, plugins = []) {
  await rm(outdir, { recursive: true, force: true });
  await build({
    entryPoints,
    outdir,
    plugins,
    outExtension: { ".js": ".mjs" },
    bundle: true,
    splitting: true,
    format: "esm",
    platform: "node",
    target: "node20",
    supported: SUPPORTED,
    tsconfig: inRepository("tsconfig.base.json"),
    external: ["better-sqlite3", "piscina"],
    loader: { ".tsv": "text" },
    banner: { js: 'import { createRequire as _r } from "node:module"; const require = _r(import.meta.url);' },
  });
}

/** Bundles the `cuikit` command as `main.mjs`, beside the `worker.mjs` of its threads. */
export async function bundleCommand(outdir, plugins) {
  await bundle(["apps/cli/src/main.ts", "apps/cli/src/worker.ts"].map(inRepository), outdir, plugins);
  for (const name of (await readdir(outdir)).filter((name) => name.startsWith("chunk-"))) {
    await writeFile(join(outdir, name), enclosed(await readFile(join(outdir, name), "utf8")));
  }
}
