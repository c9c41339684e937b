import { readFileSync } from "node:fs";
import { describe, expect, it } from "vitest";
import { cuikit, scratch } from "./run.js";

const atom = (n, name) => `C000000${n}|ENG|P|L${n}|PF|S${n}|Y|A${n}|||D00000${n}|MSH|MH|D00000${n}|${name}|0|N||\n`;
const link = (child, parent) => `C000000${child}||CUI|PAR|C000000${parent}||CUI||R${child}||MSH|MSH|||N||\n`;
const NAMES = ["Body", "Limb", "Hand", "Foot", "Organ", "Heart", "Air"];
const RELEASE = {
  "MRCONSO.RRF":
    NAMES.map((name, i) => atom(i + 1, name)).join("") +
    [4, 6].map((n) => atom(n, "Base").replace("|P|", "|S|").replace("|MH|", "|ET|")).join(""),
  "MRREL.RRF": link(2, 1) + link(3, 2) + link(4, 2) + link(5, 1) + link(6, 5),
  "MRCUI.RRF": "C0000008|2010AA|SY|||C0000003|Y|\nC0000009|2010AA|DEL|||||\n",
};

function setUp(files = {}) {
  const path = scratch({ ...RELEASE, ...files });
  expect(cuikit(["kb", "import", path("MRCONSO.RRF"), "--out", path("kb.db")]).status).toBe(0);
  const run =
    (command) =>
    (args, input = "") =>
      cuikit([command, "--kb", "kb.db", ...args], { cwd: path(), input });
  return { path, similarity: run("similarity"), standIn: run("umls-similarity") };
}

describe("cuikit similarity", () => {
  it("scores ids, codes and terms in order, and goes on past what it cannot score", () => {
    const input =
      "term1,term2\r\nhand,D000004\r\nnose,hand\r\nbase,hand\r\nC0000008,limb\r\nC0000009,limb\r\nair,hand\r\n";
    const { status, stdout, stderr } = setUp().similarity(["--pairs", "-", "--measure", "cdist"], input);
    expect(stdout).toBe(
      "hand\tD000004\t2\nnose\thand\t\nbase\thand\t2\nC0000008\tlimb\t1\nC0000009\tlimb\t\nair\thand\t\n",
    );
    expect(stderr).toMatch(/"nose".*\n.*using Foot \(C0000004\).*\n.*C0000008 is retired.*\n.*C0000009 is retired/);
    expect(status).toBe(0);
  });

  it("explains, and gives neighbours, sets, matrices and counts", () => {
    const { similarity } = setUp({ "counts.csv": "id;count\nD000003;1\nC0000006;3\n" });
    const cdist = (...args) => similarity(["--measure", "cdist", ...args], "hand\nbase\nnose\n").stdout;
    expect(cdist("hand", "limb", "--explain")).toBe(
      "hand\tlimb\t1\tHand (C0000003)\tLimb (C0000002)\tLimb (C0000002)\tHand (C0000003) > Limb (C0000002)\n",
    );
    expect(cdist("hand", "--nearest", "1")).toBe("hand\tC0000002\t1\tLimb (C0000002)\n");
    expect(cdist("limb", "--nearest", "3", "--among", "-")).toMatch(
      /^limb\tC0000003\t1.*\n.*C0000004\t1.*\n.*C0000006\t3/,
    );
    expect(cdist("hand; heart", "foot", "--sets")).toBe("hand; heart\tfoot\t2.5\n");
    expect(cdist("--matrix", "-")).toBe("\thand\tbase\tnose\nhand\t0\t2\t\nbase\t2\t0\t\nnose\t\t\t\n");
    const res = ["hand", "limb", "--measure", "res", "--counts", "counts.csv", "--smoothing", "0", "--precision", "3"];
    expect(similarity(res).stdout).toBe("hand\tlimb\t1.386\n");
  });

  it("fails on one unknown or deleted concept, and on flags that would do nothing", () => {
    const { similarity } = setUp();
    for (const [args, message] of [
      [["hand", "nose"], /no concept .*"nose"/],
      [["hand", "C0000009"], /retired/],
      [["hand", "foot", "--measure", "path", "--ic", "sanchez"], /--ic does not apply to path/],
      [["hand", "foot", "--measure", "lin", "--ic", "corpus"], /no corpus/],
      [["hand"], /Give two concepts/],
    ]) {
      expect(similarity(args)).toEqual({ status: 1, stdout: "", stderr: expect.stringMatching(message) });
    }
  });

  it("gives relatedness on the starter vocabulary by default", () => {
    const { stdout } = cuikit(["similarity", "--pairs", "-"], { input: "asthma\tbronchitis\nasthma\tfemur\n" });
    const [near, far] = stdout.split("\n").map((line) => Number(line.split("\t")[2]));
    expect(near).toBeGreaterThan(2 * far);
  });
});

describe("cuikit umls-similarity", () => {
  it("reads the package's files and prints its lines", () => {
    const { path, standIn } = setUp({
      pairs: "hand<>foot\n\nC0000003<>C0000006\nhand<>nose\n",
      config: "SAB :: include MSH\n",
    });
    const flags = ["--infile", "pairs", "--config", "config", "--precision", "2", "--getcache", "cache", "--realtime"];
    const { status, stdout, stderr } = standIn(flags);
    expect(stdout).toBe(
      "0.33<>hand(C0000003)<>foot(C0000004)\n0.20<>C0000003(Hand)<>C0000006(Heart)\n-1.00<>hand<>nose\n",
    );
    expect([status, stderr]).toEqual([0, expect.stringMatching(/--realtime has no meaning here.*Measure: path/s)]);
    expect(readFileSync(path("cache"), "utf8")).toContain("0.2<>C0000003<>C0000006\n");
    expect(standIn(["--matrix", "--infile", "-"], "hand\nlimb\n").stdout).toBe(
      "hand\tlimb\nhand\t1.0000\t0.5000\nlimb\t0.5000\t1.0000\n",
    );
    expect(standIn(["--infile", "-"], "hand foot\n")).toMatchObject({ status: 1, stdout: "" });
  });
});
