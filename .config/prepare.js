// Bundles the command into dist/, which is what an install from a git URL gets and what `pnpm run cuikit` runs.
import { execSync } from "node:child_process";
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { basename } from "node:path";

const manifestOf = (folder) => JSON.parse(readFileSync(`${folder}/package.json`, "utf8"));

/** npm sees only the root of the workspace, so it is told what the bundled packages need. */
function installForNpm() {
  const folders = ["apps/cli", "apps/server", ...readdirSync("packages").map((name) => `packages/${name}`)];
  const root = manifestOf(".");
  const { acorn, esbuild } = root.devDependencies;
  const needed = Object.assign(
    { acorn, esbuild, preact: manifestOf("apps/server").devDependencies.preact },
    ...folders.map((folder) => manifestOf(folder).dependencies),
  );
  const specs = Object.entries(needed)
    .filter(([name, range]) => !range.startsWith("workspace:") && !(name in root.dependencies))
    .map(([name, range]) => `"${name}@${range}"`);
  const flags = "--no-save --ignore-scripts --no-audit --no-fund --global=false --location=project --prefix=.";
  execSync(`npm install ${flags} ${specs.join(" ")}`, { stdio: "inherit" });
}

function canBundle() {
  try {
    createRequire(import.meta.url).resolve("esbuild");
    return ["apps/cli", "apps/server"].every((folder) => existsSync(`${folder}/node_modules/@cuikit/annotator`));
  } catch {
    return false;
  }
}

// Not the user agent: npm inherits that when a pnpm script runs it.
const underPnpm = basename(process.env.npm_execpath ?? "").startsWith("pnpm");
const isInstalled = canBundle();
if (!isInstalled && !underPnpm) installForNpm();
// A filtered or production install by pnpm lacks what the bundle needs, and has no use for it.
if (isInstalled || !underPnpm) await (await import("./bundle.js")).bundleCommand("dist");
