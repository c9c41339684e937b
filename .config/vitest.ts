import { existsSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { defineConfig } from "vitest/config";

const inRepository = (path: string): string => fileURLToPath(new URL(`../${path}`, import.meta.url));

const SLOW_MODES = ["data", "browser", "spark"];

/**
 * The tests of every package. They import other packages from source, so none needs a build first.
 * `--mode data` runs the `*.data.test.ts` files, which read the real data under CUIKIT_DATA.
 * `--mode browser` runs the `*.browser.test.ts` files, which need `chromium` on the PATH.
 * `--mode spark` runs the `*.spark.test.ts` files on the conda environment that CUIKIT_SPARK names.
 */
export default defineConfig(({ mode }) => {
  const onData = mode === "data";
  if (onData && !process.env.CUIKIT_DATA) throw new Error("Set CUIKIT_DATA to the folder of real data sets.");
  if (mode === "spark" && !process.env.CUIKIT_SPARK) {
    throw new Error("Set CUIKIT_SPARK to a conda environment that has pyspark and openjdk.");
  }
  const isSlow = SLOW_MODES.includes(mode);
  return {
    resolve: {
      alias: [
        { find: "@cuikit/server", replacement: inRepository("apps/server/src/index.ts") },
        { find: /^@cuikit\/([^/]+)(\/.+)?$/, replacement: inRepository("packages/$1/src$2/index.ts") },
      ],
    },
    test: {
      include: [isSlow ? `test/**/*.${mode}.test.ts` : "test/**/*.test.ts"],
      exclude: isSlow ? [] : SLOW_MODES.map((slow) => `test/**/*.${slow}.test.ts`),
      setupFiles: [inRepository(".config/seed-tests.ts")],
      globalSetup: ["test/global-setup.ts"].filter((path) => existsSync(path)),
      isolate: false,
      // Otherwise the style sheets that the server embeds would be empty.
      css: true,
      testTimeout: isSlow ? 600_000 : 120_000,
      hookTimeout: isSlow ? 600_000 : 120_000,
    },
  };
});
