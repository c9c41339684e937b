import { rm } from "node:fs/promises";
import { build } from "esbuild";

// The tests run the real command, bundled from source so that they need no build of the packages.
export default async function bundleCommand() {
  const outdir = "node_modules/.cache/cuikit";
  await rm(outdir, { recursive: true, force: true });
  await build({
    entryPoints: ["src/main.ts", "src/worker.ts"],
    outdir,
    outExtension: { ".js": ".mjs" },
    bundle: true,
    splitting: true,
    format: "esm",
    platform: "node",
    external: ["better-sqlite3", "piscina"],
    loader: { ".tsv": "text" },
    banner: { js: 'import { createRequire as _r } from "node:module"; const require = _r(import.meta.url);' },
  });
}
