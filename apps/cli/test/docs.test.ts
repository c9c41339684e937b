/**
 * Runs the examples of README.md and docs/. Each page has a folder of its own, with a copy of examples/.
 *
 * - In an `sh` block, each line that starts with `cuikit` is run, in order, and must succeed.
 * - A `ts` or `js` block that starts with `import` is run as a module.
 * - A block that needs the reader's own files opens with ```sh no-run. Its commands are only checked for their flags,
 *   as are `kb fetch`, which downloads, and `serve`, which never ends.
 */
import { spawnSync } from "node:child_process";
import { cpSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { expect, test } from "vitest";
import { bundle } from "../../../.config/bundle.js";
import { argumentsOf, parseOnly } from "./commands.js";
import { COMMAND, cuikit, ENV, inRepository, scratch } from "./run.js";

const PAGES = ["README.md", ...readdirSync(inRepository("docs")).map((name) => `docs/${name}`)];
const MODULES = inRepository("apps/cli/node_modules/.cache/docs");

const blocksOf = (page: string) =>
  [...readFileSync(inRepository(page), "utf8").matchAll(/^```(\w+)( no-run)?\n(.*?)^```/gms)]
    .map(([, language, marked, code]) => ({ language, runs: !marked, code }))
    .filter(({ language, code }) => (language === "sh" ? /^cuikit /m : /^import /).test(code));

const pages = PAGES.filter((page) => page.endsWith(".md") && blocksOf(page).length > 0);

test.each(pages)("the examples of %s work", async (page) => {
  const at = scratch();
  cpSync(inRepository("examples"), at("examples"), { recursive: true });
  function run(line: string): void {
    const env = { ...ENV, NODE: process.execPath, COMMAND, MODULES };
    const script = `set -o pipefail; cuikit() { "$NODE" "$COMMAND" "$@"; }; ${line}`;
    const { status, stderr } = spawnSync("bash", ["-c", script], { cwd: at(), env, encoding: "utf8" });
    expect.soft(status, `${line}\n${stderr}`).toBe(0);
  }
  for (const { language, runs, code } of blocksOf(page)) {
    if (language === "sh") {
      for (const line of code.replaceAll("\\\n", "").match(/^cuikit .*/gm)) {
        if (runs && !/\b(kb fetch|serve)\b/.test(line)) run(line);
        else expect(() => parseOnly(argumentsOf(line)), line).not.toThrow();
      }
    } else if (runs && /^[jt]s$/.test(language)) {
      writeFileSync(at("example.ts"), code);
      await bundle([at("example.ts")], MODULES);
      run('"$NODE" "$MODULES/example.mjs"');
    }
  }
});

test("the README shows what its first command prints", () => {
  const shown = /^```text\n(.*?)^```/ms.exec(readFileSync(inRepository("README.md"), "utf8"))[1];
  expect(cuikit(["annotate", inRepository("examples/note.txt"), "--to", "table"]).stdout).toBe(shown);
});
