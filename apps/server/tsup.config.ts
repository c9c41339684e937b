import { readFile } from "node:fs/promises";
import { defineConfig } from "tsup";

export default defineConfig({
  entry: { index: "src/index.ts", worker: "src/worker/index.ts" },
  format: ["esm", "cjs"],
  target: "node20",
  dts: true,
  splitting: true,
  shims: true,
  clean: true,
  // The page's files are imported as text, which tsup's own esbuild is too old to do.
  esbuildPlugins: [
    {
      name: "text",
      setup(build) {
        build.onResolve({ filter: /\?raw$/ }, async ({ path, resolveDir, kind }) => {
          const found = await build.resolve(path.slice(0, -"?raw".length), { resolveDir, kind });
          return { path: "text", suffix: `?${path}`, namespace: "text", pluginData: found.path };
        });
        build.onLoad({ filter: /^/, namespace: "text" }, async ({ pluginData }) => ({
          contents: await readFile(pluginData),
          loader: "text",
        }));
      },
    },
  ],
});
