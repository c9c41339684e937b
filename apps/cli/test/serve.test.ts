import { spawn } from "node:child_process";
import { once } from "node:events";
import { readFileSync, writeFileSync } from "node:fs";
import { request } from "node:http";
import { createInterface } from "node:readline";
import { json, text } from "node:stream/consumers";
import { fileURLToPath } from "node:url";
import { describe, expect, it, onTestFinished, vi } from "vitest";
import { CAP, loweredCommand, times } from "./capped.js";
import { COMMAND, cuikit, ENV, records, scratch, stored } from "./run.js";

const example = (name) => fileURLToPath(new URL(`../../../examples/${name}`, import.meta.url));
const recordsOf = (name) => records(readFileSync(example(name), "utf8"));

/** The server runs under a cap on memory and time. */
async function serve(args: string[] = [], command = COMMAND) {
  const child = spawn(
    "sh",
    ["-c", `${CAP}; exec "$@"`, "sh", process.execPath, command, "serve", "--port", "0", ...args],
    {
      env: { ...ENV, CUIKIT_TOKEN: "" },
    },
  );
  onTestFinished(() => child.kill("SIGKILL"));
  const [url] = await once(createInterface(child.stdout), "line");
  const call = (path, body) => fetch(url + path, body && { method: "POST", body: JSON.stringify(body) });
  return { child, url, call, ask: async (path, body) => (await call(path, body)).json() };
}

describe("cuikit serve", () => {
  it("answers as the other commands do, and on SIGTERM finishes what it has in hand", async () => {
    const { child, url, call, ask } = await serve();
    const printed = (...args) => records(cuikit(args).stdout);
    expect(await ask("/annotate", recordsOf("notes.jsonl"))).toEqual(printed("annotate", example("notes.jsonl")));
    expect(await ask("/disambiguate", recordsOf("labelled.jsonl"))).toEqual(
      printed("disambiguate", example("labelled.jsonl")),
    );
    expect([await ask("/concepts/C0009443")]).toEqual(printed("kb", "lookup", "C0009443", "--json"));
    const { score } = await ask("/similarity", { a: "cold", b: "cough" });
    expect(cuikit(["similarity", "cold", "cough"]).stdout).toBe(`cold\tcough\t${score}\n`);
    expect(await (await call("/page/main.js")).text()).toContain("preact");
    expect((await call("/annotate", { text: ["Secret"] })).status).toBe(400);

    const sent = request(`${url}/annotate`, { method: "POST", headers: { expect: "100-continue" } });
    await once(sent, "continue");
    const [exit, log] = [once(child, "exit"), text(child.stderr)];
    child.kill("SIGTERM");
    await vi.waitFor(async () => expect((await call("/health")).status).toBe(503), 60_000);
    const [response] = await once(sent.end('{"text":"Secret fever."}'), "response");
    expect((await json(response)).mentions).toMatchObject([{ name: "Fever" }]);
    expect(await exit).toEqual([0, null]);
    expect(await log).not.toContain("Secret");
  });

  it("keeps a confirmed label through kill -9, and exports a model that annotate takes", async () => {
    const path = scratch();
    const first = await serve(["--labels", path("labels.db")]);
    await first.ask("/teach/documents?name=a.json", [{ text: "She caught a cold and has a cough." }]);
    const { next } = await first.ask("/teach/next", { term: "cold" });
    await first.ask("/teach/label", { use: next.number, sense: "C0009264" });
    first.child.kill("SIGKILL");

    const second = await serve(["--labels", path("labels.db")]);
    writeFileSync(path("taught.model"), await (await second.call("/teach/model")).text());
    const { stdout } = cuikit(["annotate", "--model", path("taught.model"), "--text", "She caught a cold."]);
    expect(records(stdout)[0].mentions).toMatchObject([{ concept: "C0009264" }]);
  });

  it("refuses what is past each limit, and carries on", async () => {
    const { url, call } = await serve(["--jobs", "1"]);
    const status = async (path, body) => (await call(path, body)).status;
    expect(await status("/annotate", new Array(10_001).fill({ text: "a" }))).toBe(413);
    expect(await status("/annotate", { text: "a".repeat(20_000_001) })).toBe(413);
    expect(await status("/disambiguate", { term: "a", text: "a", senses: times(1001, String) })).toBe(400);

    const open = new Set();
    /** Announces a body, and sends none of it. */
    function announce(bytes: number) {
      const sent = request(`${url}/annotate`, { method: "POST", headers: { "content-length": bytes } });
      open.add(sent.on("error", () => {}));
      sent.flushHeaders();
      return new Promise((resolve) => sent.on("response", ({ statusCode }) => resolve(statusCode)));
    }
    async function withdrawAll() {
      for (const sent of open) sent.destroy();
      await vi.waitFor(async () => expect(await status("/annotate", { text: "a".repeat(99) })).toBe(200), 60_000);
    }
    expect(await announce(32 * 2 ** 20 + 1)).toBe(413);
    expect(await Promise.race(times(9, () => announce(32 * 2 ** 20)))).toBe(503);
    await withdrawAll();
    expect(await Promise.race(times(513, () => announce(1)))).toBe(503);
    await withdrawAll();
  });

  it("completes only names in a vocabulary of very many terms", async () => {
    const { ask } = await serve(["--jobs", "1", "--kb", stored("version-1/kb.db")], await loweredCommand());
    const found = async (query) => (await ask(`/concepts?q=${query}`)).concepts.map(({ term }) => term);
    expect(await found("col")).toEqual(["cold weather", "common cold"]);
  });

  it("does not start under a public name without a token", () => {
    const result = cuikit(["serve", "--port", "0", "--allow-host", "nlp.example.org"], { env: { CUIKIT_TOKEN: "" } });
    expect(result).toEqual({
      status: 1,
      stdout: "",
      stderr: expect.stringMatching(/needs a token\. Set CUIKIT_TOKEN/),
    });
  });
});
