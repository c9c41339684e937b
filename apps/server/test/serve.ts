import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { request } from "node:http";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { text } from "node:stream/consumers";
import { fileURLToPath } from "node:url";
import { Annotator } from "@cuikit/annotator";
import { starterKnowledgeBase } from "@cuikit/umls-core/starter";
import { afterAll, beforeAll, onTestFinished } from "vitest";
import { startServer } from "../src/index.js";

const worker = new URL("../node_modules/.cache/server/worker.mjs", import.meta.url);

export const example = (name) => fileURLToPath(new URL(`../../../examples/${name}`, import.meta.url));

export const jsonLines = (lines) =>
  lines
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line));

/** The uses of "discharge", each with its sense. */
export const DISCHARGES = jsonLines(readFileSync(example("labelled.jsonl"), "utf8"));

export function scratch(afterwards = onTestFinished) {
  const folder = mkdtempSync(join(tmpdir(), "cuikit-"));
  afterwards(() => rmSync(folder, { recursive: true, force: true }));
  return (name) => join(folder, name);
}

/** Unlike `fetch`, it sends any header. A body that is no string or buffer goes as JSON. */
function call(url, body, headers = {}) {
  return new Promise((resolve, reject) => {
    const sent = request(url, { method: body === undefined ? "GET" : "POST", headers }, async (response) => {
      const content = await text(response);
      const json = response.headers["content-type"]?.includes("json") ? JSON.parse(content) : undefined;
      resolve({ status: response.statusCode, headers: response.headers, text: content, json });
    });
    sent.on("error", reject).end(typeof body === "object" && !Buffer.isBuffer(body) ? JSON.stringify(body) : body);
  });
}

/** A server on a free port of loopback, with the starter vocabulary unless `options` has an annotator. */
export async function serve(options = {}, afterwards = onTestFinished) {
  const annotator = options.annotator ?? (await Annotator.open({ kb: await starterKnowledgeBase() }));
  const labels = options.labels ?? scratch(afterwards)("data/labels.db");
  const server = await startServer({ port: 0, jobs: 1, worker, ...options, annotator, labels });
  afterwards(server.close);
  return { ...server, labels, annotator, call: (path, body, headers) => call(server.url + path, body, headers) };
}

/** One server for all the tests of a file. */
export function sharedServer() {
  const server = {};
  const cleanUps = [];
  beforeAll(async () => void Object.assign(server, await serve({}, (cleanUp) => cleanUps.unshift(cleanUp))));
  afterAll(async () => {
    for (const cleanUp of cleanUps) await cleanUp();
  });
  return server;
}
