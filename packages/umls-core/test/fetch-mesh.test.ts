import { readdirSync } from "node:fs";
import { createServer } from "node:http";
import { gzipSync } from "node:zlib";
import { expect, onTestFinished, test } from "vitest";
import { fetchMesh, openVocabulary } from "../src/files/index.js";
import { load, MESH_XML, scratch } from "./samples.js";

const YEAR = new Date().getFullYear();
const GZIPPED = gzipSync(MESH_XML);
const whole = (response) => response.end(GZIPPED);
const webPage = (response) => response.end("<!DOCTYPE html><html><body>Sorry</body></html>");

/** Options for a loopback server that answers each file name by its handler, and any other with 404. */
async function mirror(handlers) {
  const server = createServer((request, response) => {
    const handler = handlers[request.url.replace("/mesh/", "")];
    if (handler) handler(response);
    else response.writeHead(404).end();
  });
  await new Promise((resolve) => server.listen(0, "127.0.0.1", resolve));
  onTestFinished(() => void server.close().closeAllConnections());
  return { baseUrl: `http://127.0.0.1:${server.address().port}/mesh`, folder: scratch()() };
}

test("the newest year that exists is fetched, past a missing one and an error page", async () => {
  const options = await mirror({
    [`desc${YEAR}.gz`]: webPage,
    [`desc${YEAR - 1}.gz`]: whole,
    [`supp${YEAR - 1}.gz`]: whole,
    [`desc${YEAR - 2}.gz`]: whole,
  });
  const seen = [];
  const { year, paths } = await fetchMesh({
    ...options,
    supplementary: true,
    onProgress: (progress) => seen.push(progress),
  });
  expect([year, readdirSync(options.folder)]).toEqual([YEAR - 1, [`desc${YEAR - 1}.gz`, `supp${YEAR - 1}.gz`]]);
  expect(seen.at(-1)).toEqual({ file: `supp${YEAR - 1}.gz`, bytes: GZIPPED.length, total: GZIPPED.length });
  expect((await load(openVocabulary(paths[0]))).concept("D003139").name).toBe("Common Cold");
});

test("a file that the server labels as encoded is read too", async () => {
  const options = await mirror({ "desc2001.gz": (response) => whole(response.setHeader("content-encoding", "gzip")) });
  const { paths } = await fetchMesh({ ...options, year: 2001 });
  expect((await load(openVocabulary(paths[0]))).concept("D003139").name).toBe("Common Cold");
});

const partly = (then) => (response) =>
  response
    .writeHead(200, { "content-length": 5000 })
    .write(Buffer.concat([GZIPPED, GZIPPED, GZIPPED]), () => then(response));

test.each([
  ["a cut connection", partly((response) => setTimeout(() => response.destroy(), 20)), /connection was cut/, {}],
  ["silence", partly(() => {}), /stopped answering/, { timeoutMs: 200 }],
  ["over 2 GB", (response) => response.writeHead(200, { "content-length": 2 ** 31 + 1 }).write(GZIPPED), /2 GB/, {}],
  ["a server error", (response) => response.writeHead(503).end(), /status 503/, {}],
])("%s is an error that keeps nothing, rather than a step to an older year", async (_, handler, message, more) => {
  const options = await mirror({ [`desc${YEAR}.gz`]: handler, [`desc${YEAR - 1}.gz`]: whole });
  await expect(fetchMesh({ ...options, ...more })).rejects.toThrow(message);
  expect(readdirSync(options.folder)).toEqual([]);
});

test("a server without MeSH, or without the supplement, is reported", async () => {
  await expect(fetchMesh(await mirror({ [`desc${YEAR}.gz`]: webPage }))).rejects.toThrow(
    /any year.*404, or a web page/,
  );
  await expect(fetchMesh({ ...(await mirror({ [`desc${YEAR}.gz`]: whole })), supplementary: true })).rejects.toThrow(
    `no supp${YEAR}.gz`,
  );
  await expect(fetchMesh({ folder: scratch()(), baseUrl: "not an address" })).rejects.toMatchObject({
    code: "BAD_OPTION",
  });
});
