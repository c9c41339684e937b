// Checks that each package imports only from the packages before it in LAYERS, only through their public
// entry points, and only what its package.json declares.
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { isBuiltin } from "node:module";
import { dirname, join, relative } from "node:path";
import ts from "typescript";

const LAYERS = [
  "packages/vectors",
  "packages/text",
  "packages/umls-core",
  "packages/classifiers",
  "packages/formats",
  "packages/metamap-parser",
  "packages/mapper",
  "packages/profiles",
  "packages/similarity",
  "packages/kcui",
  "packages/acui",
  "packages/annotator",
  "apps/server",
  "apps/cli",
  "apps/bench",
];

const workspace = ["packages", "apps"]
  .flatMap((parent) => readdirSync(parent).map((name) => `${parent}/${name}`))
  .filter((folder) => existsSync(join(folder, "package.json")))
  .map((folder) => ({
    folder,
    layer: LAYERS.indexOf(folder),
    manifest: JSON.parse(readFileSync(join(folder, "package.json"), "utf8")),
  }));

function faultOf({ folder, layer, manifest }, file, specifier) {
  if (isBuiltin(specifier)) return undefined;
  if (specifier.startsWith(".")) {
    return relative(folder, join(dirname(file), specifier)).startsWith("..") ? "leaves its package" : undefined;
  }
  const [, name, path] = /^((?:@[^/]+\/)?[^/]+)(.*)$/.exec(specifier);
  if (!(name in { ...manifest.dependencies, ...manifest.peerDependencies })) return "is not a declared dependency";
  const target = workspace.find((other) => other.manifest.name === name);
  if (target === undefined) return undefined;
  if (target.layer >= layer) return "goes against the order of the layers";
  return `.${path}` in (target.manifest.exports ?? {}) ? undefined : "is not a public entry point";
}

function faultsOf(member) {
  if (member.layer < 0) return [`${member.folder}: add it to LAYERS in .ci/check-imports.js`];
  const source = join(member.folder, "src");
  const files = readdirSync(source, { recursive: true }).filter((name) => /\.tsx?$/.test(name));
  return files.flatMap((name) => {
    const file = join(source, name);
    return ts.preProcessFile(readFileSync(file, "utf8")).importedFiles.flatMap(({ fileName }) => {
      const fault = faultOf(member, file, fileName);
      return fault ? [`${file}: "${fileName}" ${fault}`] : [];
    });
  });
}

const faults = workspace.flatMap(faultsOf);
console.log(faults.join("\n") || `Imports are in order in ${workspace.length} packages.`);
process.exitCode = faults.length > 0 ? 1 : 0;
