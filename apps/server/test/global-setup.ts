import { build } from "esbuild";

// A thread cannot run TypeScript, so the tests' threads run a bundle of the sources.
export default async function bundleWorker() {
  await build({
    entryPoints: ["src/worker/index.ts"],
    outfile: "node_modules/.cache/server/worker.mjs",
    bundle: true,
    format: "esm",
    platform: "node",
    external: ["better-sqlite3", "piscina"],
    loader: { ".tsv": "text" },
    banner: { js: 'import { createRequire as _r } from "node:module"; const require = _r(import.meta.url);' },
  });
}
