import { execFile } from "node:child_process";
import { once } from "node:events";
import { request } from "node:http";
import { json } from "node:stream/consumers";
import { promisify } from "node:util";
import { describe, expect, it, vi } from "vitest";
import { checkAccess } from "../src/http/access.js";
import { ownersIn } from "../src/http/account.js";
import { createApp } from "../src/http/app.js";
import { LIMITS } from "../src/index.js";
import { serve } from "./serve.js";

const token = "0123456789abcdef";
const NOTE = { text: "Fever." };

/** What an app with these options says to a request. Nothing listens, and nothing is sent. */
async function verdict(options, headers, path = "/info") {
  const run = async () => ({ status: 200, body: Buffer.from("{}") });
  const app = createApp({ ...options, limits: LIMITS, run, isStopping: () => false });
  const response = await app.request(path, { headers }, { incoming: {} });
  return (await response.json()).error?.code ?? "served";
}

/** A request that the server has in hand, with its body still to come. */
async function begun(server, headers = {}) {
  const sent = request(`${server.url}/annotate`, { method: "POST", headers: { expect: "100-continue", ...headers } });
  const answer = once(sent, "response").then(([response]) => json(response));
  await once(sent, "continue");
  return { sent, answer };
}

describe("access", () => {
  it("needs a token beyond loopback", () => {
    for (const host of ["0.0.0.0", "::", "", "192.0.2.1", "127.0.0.1.example.org", "example.org"]) {
      expect(() => checkAccess({ host })).toThrow(/needs a token/);
      checkAccess({ host, token });
    }
    for (const host of [undefined, "localhost", "127.0.0.2", "::1"]) checkAccess({ host });
    expect(() => checkAccess({ allowedHosts: ["nlp.example.org"] })).toThrow(/needs a token/);
    expect(() => checkAccess({ token: "short" })).toThrow(/at least 16/);
  });

  it.each([
    [{ host: "localhost:9000", origin: "http://localhost:9000" }, "served"],
    [{ host: "[::1]:8420" }, "served"],
    [{ host: "example.org" }, "FOREIGN_HOST"],
    [{ host: "localhost.example.org" }, "FOREIGN_HOST"],
    [{}, "FOREIGN_HOST"],
    [{ host: "localhost:9000", origin: "http://localhost:3000" }, "FOREIGN_ORIGIN"],
    [{ host: "localhost", origin: "https://example.org" }, "FOREIGN_ORIGIN"],
    [{ host: "localhost", origin: "null" }, "FOREIGN_ORIGIN"],
    [{ host: "localhost", "sec-fetch-site": "cross-site" }, "FOREIGN_ORIGIN"],
  ])("on loopback, %j is %s", async (headers, expected) => {
    expect(await verdict({}, headers)).toBe(expected);
  });

  it("beyond loopback serves only the token's holders, under the allowed names", async () => {
    const open = { host: "0.0.0.0", token };
    const holder = { host: "nlp.example.org", authorization: `Bearer ${token}` };
    expect(await verdict(open, holder)).toBe("served");
    expect(await verdict(open, { ...holder, authorization: `Bearer ${token}0` })).toBe("UNAUTHORIZED");
    expect(await verdict(open, { host: "localhost" }, "/teach/instances")).toBe("UNAUTHORIZED");
    expect(await verdict(open, { host: "nlp.example.org" }, "/health")).toBe("served");
    expect(await verdict(open, { ...holder, origin: "http://example.org" })).toBe("FOREIGN_ORIGIN");
    expect(await verdict({ ...open, allowedHosts: ["other.example.org"] }, holder)).toBe("FOREIGN_HOST");
    expect(await verdict({ token, allowedHosts: ["NLP.example.org"] }, holder)).toBe("served");
  });
});

describe("other accounts", () => {
  it("are told by the row of the connection's far end", () => {
    const row = (from, to, state, uid, inode) =>
      `  0: 0100007F:${from} 0100007F:${to} ${state} 0:0 00:0 0  ${uid}   0 ${inode} 1`;
    const owners = (...rows) => ownersIn(rows.join("\n"), { localPort: 0x20e4, remotePort: 0xa000 });
    expect(owners(row("20E4", "A000", "01", 1000, 7), row("A000", "20E4", "01", 1001, 8))).toEqual([1001]);
    expect(owners(row("A000", "20E4", "05", 0, 0))).toEqual([-1]);
    expect(owners(row("A000", "20E4", "06", 0, 0), "")).toEqual([]);
  });

  // Only root can act as another account.
  it.runIf(process.platform === "linux" && process.geteuid() === 0)(
    "may look concepts up, but not use Teach",
    async () => {
      const { url, call } = await serve();
      const script = `process.setuid(65534); for (const path of ["/info", "/teach/terms"]) console.log((await fetch("${url}" + path)).status)`;
      const { stdout } = await promisify(execFile)(process.execPath, ["--input-type=module", "-e", script]);
      expect(stdout.match(/[2-5]0\d/g)).toEqual(["200", "403"]);
      expect((await call("/teach/terms")).status).toBe(200);
    },
  );
});

describe("a running server", () => {
  it("refuses what is past a limit before it has been sent, and then carries on", async () => {
    const server = await serve({ limits: { bodyBytes: 1000, queuedBytes: 1500, queuedRequests: 2 } });
    const refusal = async ({ sent, answer }) => (await answer.finally(() => sent.destroy())).error.code;
    expect(server.url).toMatch(/^http:\/\/127\.0\.0\.1:\d+$/);
    expect(await refusal(await begun(server, { "content-length": 1001 }))).toBe("TOO_LARGE");
    const chunked = await begun(server);
    chunked.sent.write(" ".repeat(1001));
    expect(await refusal(chunked)).toBe("TOO_LARGE");

    const first = await begun(server, { "content-length": 1000 });
    expect(await refusal(await begun(server, { "content-length": 501 }))).toBe("BUSY");
    const second = await begun(server);
    expect(await server.call("/annotate", NOTE)).toMatchObject({ status: 503, headers: { "retry-after": "1" } });
    expect((await server.call("/health")).status).toBe(200);
    second.answer.catch(() => {});
    second.sent.destroy();
    await vi.waitFor(async () => expect((await server.call("/annotate", NOTE)).status).toBe(200), 60_000);
    first.sent.end(JSON.stringify(NOTE).padEnd(1000));
    expect((await first.answer).mentions).toHaveLength(1);
    await expect(serve({ port: Number(new URL(server.url).port) })).rejects.toThrow(/port is in use/);
  });

  it("answers a short request during a long one, and finishes the long one before it stops", async () => {
    const server = await serve();
    const long = await begun(server);
    await once(long.sent.end(JSON.stringify({ text: "A cold and a cough. ".repeat(10_000) })), "finish");
    expect(await Promise.race([long.answer, server.call("/annotate", NOTE)])).toHaveProperty("status", 200);
    const closed = server.close();
    expect((await server.call("/health")).json.error.code).toBe("STOPPING");
    expect((await long.answer).mentions).toHaveLength(20_000);
    await closed;
    await expect(server.call("/health")).rejects.toThrow();
  });
});
