import { rm } from "node:fs/promises";
import { build } from "esbuild";

const REQUIRE = 'import { createRequire as _r } from "node:module"; const require = _r(import.meta.url);';

// The tests run the real app against the real command. Both are bundled from source, so that they need no build.
export default async function bundle() {
  for (const [name, source] of Object.entries({ bench: "src", cli: "../cli/src" })) {
    const outdir = `node_modules/.cache/${name}`;
    await rm(outdir, { recursive: true, force: true });
    const entryPoints = [`${source}/main.ts`, `${source}/worker.ts`];
    const output = { outdir, outExtension: { ".js": ".mjs" }, banner: { js: REQUIRE }, format: "esm", splitting: true };
    const inputs = { external: ["better-sqlite3", "piscina", "linkedom"], loader: { ".tsv": "text" } };
    await build({ entryPoints, bundle: true, platform: "node", ...output, ...inputs });
  }
}
