import { existsSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { defineConfig } from "vitest/config";

const inRepository = (path: string): string => fileURLToPath(new URL(`../${path}`, import.meta.url));

/**
 * The tests of every package. They import other packages from source, so none needs a build first.
 * `--mode data` runs the `*.data.test.ts` files, which read the real data under CUIKIT_DATA.
 * `--mode browser` runs the `*.browser.test.ts` files, which need `chromium` on the PATH.
 */
export default defineConfig(({ mode }) => {
  const onData = mode === "data";
  const isApart = onData || mode === "browser";
  if (onData && !process.env.CUIKIT_DATA) throw new Error("Set CUIKIT_DATA to the folder of real data sets.");
  return {
    resolve: {
      alias: [
        { find: "@cuikit/server", replacement: inRepository("apps/server/src/index.ts") },
        { find: /^@cuikit\/([^/]+)(\/.+)?$/, replacement: inRepository("packages/$1/src$2/index.ts") },
      ],
    },
    test: {
      include: [isApart ? `test/**/*.${mode}.test.ts` : "test/**/*.test.ts"],
      exclude: isApart ? [] : ["test/**/*.data.test.ts", "test/**/*.browser.test.ts", "test/**/*.spark.test.ts"],
      setupFiles: [inRepository(".config/seed-tests.ts")],
      globalSetup: ["test/global-setup.ts"].filter((path) => existsSync(path)),
      isolate: false,
      testTimeout: onData ? 600_000 : 120_000,
      hookTimeout: onData ? 600_000 : 120_000,
    },
  };
});
