import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { runInNewContext } from "node:vm";
import { build } from "esbuild";
import { expect, it, onTestFinished } from "vitest";
import { loadTaxonomy } from "../src/files/index.js";
import { measure } from "../src/index.js";

it("bundles for a browser, and runs with none of Node's globals", async () => {
  const entryPoints = [fileURLToPath(new URL("../src/index.ts", import.meta.url))];
  const { outputFiles } = await build({
    entryPoints,
    bundle: true,
    platform: "browser",
    globalName: "lib",
    write: false,
  });
  const use = 'lib.measure("path", lib.Taxonomy.fromEdges([["hand", "limb"], ["foot", "limb"]])).score("hand", "foot")';
  expect(runInNewContext(`${outputFiles[0].text};${use}`, { TextDecoder, TextEncoder })).toBe(1 / 3);
});

it("loads OBO and RRF from paths", async () => {
  const folder = mkdtempSync(join(tmpdir(), "cuikit-"));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  const stanza = (id, more = "") => `[Term]\nid: X:${id}\nname: name ${id}\n${more}\n`;
  const obo = `format-version: 1.2\n\n${stanza(1)}${stanza(2, "is_a: X:1\n")}${stanza(3, "is_a: X:1\n")}`;
  writeFileSync(join(folder, "x.obo"), obo);
  const atom = (n) => `C000000${n}|ENG|P|L${n}|PF|S${n}|Y|A${n}|||D${n}|MSH|MH|D${n}|name ${n}|0|N||\n`;
  writeFileSync(join(folder, "MRCONSO.RRF"), atom(1) + atom(2));
  writeFileSync(join(folder, "MRREL.RRF"), "C0000002|A2|AUI|RB|C0000001|A1|AUI||R1||MSH|MSH|||N||\n");
  expect(measure("cdist", await loadTaxonomy(join(folder, "x.obo"))).score("X:2", "X:3")).toBe(2);
  expect((await loadTaxonomy(folder, { relations: ["RB"] })).parents("C0000002")).toEqual(["C0000001"]);
});
