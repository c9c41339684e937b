// Tries cuikit as its users get it, in empty projects outside the checkout: each packed package with its README's
// first example, and the command from the tarballs and from a git URL. Run `pnpm run build` first.
// The git URL gives the last commit. `node .ci/check-install.js git` or `tarballs` runs one half.
import assert from "node:assert/strict";
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync, mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { createInterface } from "node:readline";
import { pathToFileURL } from "node:url";
import { transformSync } from "esbuild";

const root = process.cwd();
const scratch = mkdtempSync(join(tmpdir(), "cuikit-install-"));
process.on("exit", () => rmSync(scratch, { recursive: true, force: true }));

// Nothing of the checkout or of an installed knowledge base may be found.
const env = {
  ...Object.fromEntries(Object.entries(process.env).filter(([name]) => !/^(CUIKIT_|NODE_PATH$)/.test(name))),
  CUIKIT_HOME: join(scratch, "home"),
  npm_config_better_sqlite3_local_prebuilds: scratch,
};

const run = (cwd, command, ...args) =>
  execFileSync(command, args, { cwd, env, encoding: "utf8", stdio: "pipe", maxBuffer: 2 ** 28 });
const readJson = (path) => JSON.parse(readFileSync(path, "utf8"));
const tool = (name) => join(root, "node_modules/.bin", name);

/** Offers the checkout's SQLite binding as a prebuilt one, so that no install compiles it again. Gives its version. */
function shareSqlite() {
  const path = createRequire(import.meta.url).resolve("better-sqlite3/package.json");
  const { version } = readJson(path);
  const name = `better-sqlite3-v${version}-node-v${process.versions.modules}-${process.platform}-${process.arch}`;
  run(dirname(path), "tar", "czf", join(scratch, `${name}.tar.gz`), "build/Release/better_sqlite3.node");
  return version;
}

function project(name, dependencies, overrides) {
  const folder = join(scratch, name);
  mkdirSync(folder);
  writeFileSync(join(folder, "package.json"), JSON.stringify({ private: true, dependencies, overrides }));
  run(folder, "npm", "install", "--prefer-offline", "--no-audit", "--no-fund");
  return folder;
}

function pack(folder) {
  const manifest = readJson(join(folder, "package.json"));
  if (manifest.private) return [];
  const tarball = join(scratch, `${manifest.name.split("/")[1]}.tgz`);
  run(folder, "pnpm", "pack", "--out", tarball);
  const files = run(root, "tar", "tzf", tarball).split("\n");
  for (const name of ["README.md", "LICENSE"]) assert(files.includes(`package/${name}`), `${folder} lacks ${name}`);
  run(root, tool("publint"), "--strict", tarball);
  const entries = Object.keys(manifest.exports ?? {}).map((path) => manifest.name + path.slice(1));
  return [{ name: manifest.name, entries, spec: `file:${tarball}` }];
}

function checkLibrary(folder, { name, entries }) {
  const readme = readFileSync(join(folder, "node_modules", name, "README.md"), "utf8");
  const example = /^```[jt]s\n(.*?)^```/ms.exec(readme)?.[1];
  assert(example, `The README of ${name} has no example.`);
  writeFileSync(join(folder, "example.mjs"), transformSync(example, { loader: "ts" }).code);
  run(folder, "node", "example.mjs");
  const sameExports = `for (const entry of ${JSON.stringify(entries)}) import(entry).then((module) =>
    assert.deepEqual(Object.keys(require(entry)).sort(), Object.keys(module).sort()))`;
  run(folder, "node", "-e", sameExports);
}

function checkTypes(folder, entries) {
  const imports = entries.map((entry, i) => `export * as entry${i} from "${entry}";\n`).join("");
  const files = ["types.mts", "types.cts"];
  for (const file of files) writeFileSync(join(folder, file), imports);
  const types = ["--typeRoots", join(root, "node_modules/@types"), "--types", "node"];
  run(folder, tool("tsc"), "--noEmit", "--strict", "--module", "node16", "--target", "es2022", ...types, ...files);
}

async function checkServer(cwd, command) {
  const server = spawn(command, ["serve", "--port", "0"], { cwd, env, stdio: ["ignore", "pipe", "ignore"] });
  const closed = once(server, "close");
  try {
    const { value: url } = await createInterface(server.stdout)[Symbol.asyncIterator]().next();
    const answer = await fetch(new URL("annotate", url), { method: "POST", body: '{"id":"n","text":"No fever."}' });
    assert.equal((await answer.json()).mentions[0].name, "Fever");
    assert.match(await (await fetch(url)).text(), /<script/);
  } finally {
    server.kill();
    await closed;
  }
}

/** npm makes the command a symbolic link. */
async function checkCommand(folder) {
  const command = join(folder, "node_modules/.bin/cuikit");
  const cuikit = (...args) => run(folder, command, ...args);
  const example = (name) => join(root, "examples", name);
  assert.match(cuikit("annotate", example("note.txt")), /Common Cold/);
  cuikit("kb", "import", example("vocabulary.csv"), "--starter", "--out", "kb.db");
  writeFileSync(join(folder, "notes.jsonl"), readFileSync(example("notes.jsonl"), "utf8").repeat(500));
  const [one, two] = ["1", "2"].map((jobs) => cuikit("annotate", "notes.jsonl", "--kb", "kb.db", "--jobs", jobs));
  assert(one.includes("Pneumonia") && one === two, "Two jobs must give what one does.");
  // This method loads the part-of-speech tagger.
  assert.match(cuikit("evaluate", example("labelled.jsonl"), "--method", "leroy"), /discharge/);
  await checkServer(folder, command);
}

async function checkTarballs(sqlite) {
  const packages = ["packages", "apps"]
    .flatMap((parent) => readdirSync(parent).map((name) => join(root, parent, name)))
    .filter((folder) => existsSync(join(folder, "package.json")))
    .flatMap(pack);
  const overrides = { ...Object.fromEntries(packages.map(({ name, spec }) => [name, spec])), "better-sqlite3": sqlite };
  for (const each of packages) {
    const folder = project(each.name.split("/")[1], { [each.name]: each.spec }, overrides);
    if (each.name === "@cuikit/similarity") assert(!existsSync(join(folder, "node_modules/better-sqlite3")));
    if (each.entries.length > 0) checkLibrary(folder, each);
    else {
      checkTypes(
        folder,
        packages.flatMap(({ entries }) => entries),
      );
      await checkCommand(folder);
    }
    console.log(`${each.name} works from its tarball.`);
  }
}

async function checkGitUrl(sqlite) {
  const url = `git+${pathToFileURL(root)}#${run(root, "git", "rev-parse", "HEAD").trim()}`;
  await checkCommand(project("git", { cuikit: url }, { "better-sqlite3": sqlite }));
  console.log("cuikit works from a git URL.");
}

const sqlite = shareSqlite();
if (process.argv[2] !== "git") await checkTarballs(sqlite);
if (process.argv[2] !== "tarballs") await checkGitUrl(sqlite);
