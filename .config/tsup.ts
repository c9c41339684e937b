import { readFileSync } from "node:fs";
import { defineConfig } from "tsup";
import { SUPPORTED } from "./syntax.js";

const manifest: { exports: Record<string, unknown> } = JSON.parse(readFileSync("package.json", "utf8"));

/** The build of every library. The export `.` is `src/index.ts`, and `./name` is `src/name/index.ts`. */
export default defineConfig({
  entry: Object.fromEntries(
    Object.keys(manifest.exports).map((path) => [path.slice(2) || "index", `src${path.slice(1)}/index.ts`]),
  ),
  format: ["esm", "cjs"],
  target: "node20",
  esbuildOptions(options) {
    options.supported = SUPPORTED;
  },
  dts: true,
  // Entry points share chunks in CommonJS too, so that each class exists once.
  splitting: true,
  shims: true,
  clean: true,
  loader: { ".tsv": "text" },
});
