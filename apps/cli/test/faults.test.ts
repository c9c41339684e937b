import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { cpSync, linkSync, mkdirSync, readdirSync, readFileSync, statSync, symlinkSync } from "node:fs";
import { describe, expect, onTestFinished, test, vi } from "vitest";
import { COMMAND, cuikit, ENV, scratch, stored } from "./run.js";

const KB = stored("version-1/kb.db");
const LABELLED = readFileSync(stored("labelled.jsonl"), "utf8");

/** Runs a shell script in which `cuikit` is the command, after `prefix` if there is one. */
function shell(script: string, cwd: string, prefix: string[] = []) {
  const [command, ...args] = [...prefix, "sh", "-c", `cuikit() { "$NODE" "$COMMAND" "$@"; }; ${script}`];
  const env = { ...ENV, NODE: process.execPath, COMMAND, CUIKIT_KB: KB };
  return spawnSync(command, args, { cwd, env, encoding: "utf8" });
}

describe.each(["SIGINT", "SIGKILL"] as const)("%s leaves the earlier output as it was", (signal) => {
  test.each(["annotate", "train"])("during %s", async (name) => {
    const at = scratch({ "out.jsonl": "earlier" });
    const child = spawn(process.execPath, [COMMAND, name, "-", "--kb", KB, "--out", at("out.jsonl")], { env: ENV });
    onTestFinished(() => void child.kill("SIGKILL"));
    // More than a pipe holds, so the command is at work once this is written. Its input never ends.
    await new Promise((resolve) => child.stdin.write(LABELLED.repeat(200), resolve));
    if (name === "annotate") {
      await vi.waitFor(() => expect(statSync(at(readdirSync(at()).sort()[0])).size).toBeGreaterThan(100), 60_000);
    }
    child.kill(signal);
    expect((await once(child, "exit"))[0]).not.toBe(0);
    expect(readFileSync(at("out.jsonl"), "utf8")).toBe("earlier");
    const left = readdirSync(at()).filter((file) => file !== "out.jsonl");
    expect(left).toEqual(signal === "SIGKILL" && name === "annotate" ? [expect.stringMatching(/^\..*\.partial$/)] : []);
  });
});

describe("a full disk is named, and harms nothing", () => {
  const MOUNT = "mount -t tmpfs -o size=4k none disk";
  const OWN_MOUNTS = ["unshare", "--map-root-user", "--mount"];
  test.each(
    [
      `kb import ${stored("vocabulary.tsv")}`,
      `train ${stored("labelled.jsonl")}`,
      `annotate ${stored("labelled.jsonl")}`,
    ].map((line) => [line.split(" /")[0], line]),
  )("during %s", (_, line) => {
    const at = scratch();
    mkdirSync(at("disk"));
    const job = `cuikit ${line} --out disk/out; echo $?; ls -A disk; cat disk/out`;
    // Where a disk of one block cannot be mounted, a limit on the size of files stands in for it.
    const { stdout, stderr } =
      shell(MOUNT, at(), OWN_MOUNTS).status === 0
        ? shell(`${MOUNT}; echo earlier > disk/out; ${job}`, at(), OWN_MOUNTS)
        : shell(`echo earlier > disk/out; ulimit -f 1; ${job}`, at());
    expect(stdout).toBe("1\nout\nearlier\n");
    expect(stderr).toMatch(
      /^cuikit: disk\/out: The (disk is full|file is larger than the system allows|knowledge base could not be written)/,
    );
  });
});

test.each([
  "annotate uses.jsonl --out symbolic",
  "annotate --text cold --kb kb.db --out kb.db",
  "annotate --text cold --model m.model --out m.model",
  "disambiguate uses.jsonl --out hard",
  "train uses.jsonl --choices choices --out choices",
  "train - --out uses.jsonl < uses.jsonl",
  "adapt folder --out folder/uses.jsonl",
  "evaluate uses.jsonl --out uses.jsonl",
  "analyse uses.jsonl --out uses.jsonl",
  "arff uses.jsonl --out uses.jsonl",
  "cluster --out uses.jsonl < uses.jsonl",
  "convert uses.jsonl --kb kb.db --to jsonl --out kb.db",
  "similarity --pairs pairs.tsv --out pairs.tsv",
  "umls-similarity --infile pairs.tsv --out pairs.tsv",
  "kb import kb.db --corpus folder --out folder/uses.jsonl",
])("an output that is an input is refused: %s", (line) => {
  const at = scratch({ "uses.jsonl": LABELLED, "pairs.tsv": "X4\tX5\n", choices: "M1|Cold|dsyn|X2\n" });
  cpSync(KB, at("kb.db"));
  cpSync(stored("version-1/supervised.model"), at("m.model"));
  cpSync(at("uses.jsonl"), at("folder/uses.jsonl"));
  symlinkSync(at("uses.jsonl"), at("symbolic"));
  linkSync(at("uses.jsonl"), at("hard"));
  const out = at(/--out (\S+)/.exec(line)[1]);
  const before = readFileSync(out);
  expect(shell(`cuikit ${line}`, at())).toMatchObject({ status: 1, stderr: expect.stringContaining("also an input") });
  expect(readFileSync(out).equals(before)).toBe(true);
});

test.each(["annotate --text cold --out", "similarity X4 X5 --measure path --out", "annotate bad.jsonl --rejects"])(
  "%s /dev/stdout appends",
  (line) => {
    const { stdout } = shell(
      `cuikit ${line} /dev/stdout >> log; cat log`,
      scratch({ log: "earlier\n", "bad.jsonl": "{" })(),
    );
    expect(stdout).toMatch(/^earlier\n.+\n$/);
  },
);

describe("a file that cannot be used gets its cause", () => {
  const changed = (change: (bytes: Buffer) => void) => (bytes: Buffer) => {
    change(bytes);
    return bytes;
  };
  const half = (bytes: Buffer) => bytes.subarray(0, bytes.length / 2);
  const MODEL = stored("version-1/supervised.model");
  test.each([
    ["--kb", "cut", half, /cut short/],
    ["--kb", "corrupt", changed((bytes) => bytes.fill(0x55, bytes.length / 8)), /corrupt/],
    ["--kb", "foreign", () => readFileSync(MODEL), /not a knowledge base/],
    ["--kb", "newer", changed((bytes) => bytes.writeUInt32BE(999, 60)), /newer.*Upgrade/],
    ["--model", "cut", half, /cut short/],
    ["--model", "corrupt", changed((bytes) => bytes.fill("7", 300, 310)), /damaged/],
    ["--model", "foreign", () => readFileSync(KB), /not a cuikit model/],
    ["--model", "newer", (bytes: Buffer) => String(bytes).replace('"version":1', '"version":999'), /newer.*Upgrade/],
  ])("%s, %s", (flag, _, spoil, cause) => {
    const at = scratch({ bad: spoil(readFileSync(flag === "--kb" ? KB : MODEL)) });
    const result = cuikit(["annotate", "--text", "a cold", flag, "bad"], { cwd: at(), env: { CUIKIT_KB: KB } });
    expect(result).toEqual({ status: 1, stdout: "", stderr: expect.stringMatching(/^cuikit: bad: .*\n$/) });
    expect(result.stderr).toMatch(cause);
  });
});
