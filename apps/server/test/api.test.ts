import { execFile } from "node:child_process";
import { promisify } from "node:util";
import { documentToRecord } from "@cuikit/formats";
import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { errorReply } from "../src/api/errors.js";
import { ROUTE_LIST, ROUTES } from "../src/api/routes.js";
import { MAX_BATCH } from "../src/index.js";
import { example, jsonLines, sharedServer } from "./serve.js";

const server = sharedServer();

describe("POST /annotate", () => {
  it("counts code points, and passes other fields and long ids through", async () => {
    const sent = '{"id":12345678901234567890,"text":"😷 No fever.","__proto__":{"dose":1.0}}';
    const { text, json } = await server.call("/annotate", sent);
    expect(text.startsWith(sent.slice(0, -1))).toBe(true);
    expect(json.mentions).toMatchObject([{ start: 5, end: 10, name: "Fever", negated: true }]);
  });

  it("answers any batch as the library does, in order", async () => {
    const word = fc.oneof(fc.constantFrom("cold", "no", "fever", "MS", ".", "\n"), fc.string({ unit: "grapheme" }));
    const texts = fc.array(fc.array(word).map((words) => words.join(" ")));
    const property = fc.asyncProperty(texts, async (batch) => {
      const { json } = await server.call(
        "/annotate",
        batch.map((text) => ({ text })),
      );
      expect(json).toEqual(
        batch.map((text, i) => documentToRecord(server.annotator.annotate({ id: `${i + 1}`, text }))),
      );
    });
    await fc.assert(property, { numRuns: 30 });
  });

  it("explains and links on request", async () => {
    const document = { text: "A cold with a cough.", mentions: [{ start: 2, end: 6 }] };
    const mentions = async (query) => (await server.call(`/annotate?${query}`, document)).json.mentions;
    expect((await mentions("explain=true"))[0].evidence.length).toBeGreaterThan(0);
    expect((await mentions(""))[0]).not.toHaveProperty("evidence");
    expect(await mentions("linkOnly=true")).toMatchObject([{ concept: "C0009443" }]);
  });
});

describe("concepts", () => {
  const names = async (q) =>
    (await server.call(`/concepts?${new URLSearchParams({ q })}`)).json.concepts.map(({ name }) => name);

  it("are found by the starts of words in any order, by synonym and by id", async () => {
    expect((await names("FIBRILL atr"))[0]).toBe("Atrial Fibrillation");
    expect((await names("heart atta"))[0]).toBe("Myocardial Infarction");
    expect(await names("C0009443")).toEqual(["Common Cold"]);
    for (const q of ["brillation", "%", "__proto__"]) expect(await names(q)).toEqual([]);
  });

  it("have no score in a batch where they are unknown", async () => {
    const pairs = ["tibia", "xyzzy"].map((b) => ({ a: "femur", b, measure: "cdist" }));
    const { json } = await server.call("/similarity?explain=true", pairs);
    expect(json).toMatchObject([{ score: 2 }, { score: null, notes: [expect.stringContaining("xyzzy")] }]);
    expect(json[0].path[1]).toEqual(json[0].subsumer);
  });
});

describe("POST /read", () => {
  it.each([
    ["a.csv", "\ufeffID;Text\r\nn1;Fever.\r\n\r\n"],
    ["a.txt", '{"id":"n1","text":"Fever."}\n'],
    ["n1.txt", "Fever."],
  ])("reads %s", async (name, content) => {
    expect((await server.call(`/read?name=${name}`, content)).json).toEqual([{ id: "n1", text: "Fever." }]);
  });
});

describe("errors", () => {
  it.each([
    ["/annotate", '{"text": Secret}', 400, "BAD_JSON", undefined],
    ["/annotate", "", 400, "BAD_JSON", undefined],
    ["/annotate", '"Secret"', 400, "BAD_REQUEST", undefined],
    ["/annotate", { note: "Secret" }, 400, "BAD_REQUEST", "text"],
    ["/annotate", [{ text: "Secret" }, { text: ["Secret"] }], 400, "BAD_REQUEST", "[1].text"],
    ["/annotate", Buffer.from('{"text":"Secret é"}', "latin1"), 400, "ENCODING", undefined],
    ["/annotate", new Array(MAX_BATCH + 1).fill(0), 413, "TOO_LARGE", undefined],
    ["/annotate", `{"text":"Secret","x":${"[".repeat(5000)}${"]".repeat(5000)}}`, 413, "TOO_LARGE", undefined],
    ["/annotate?explian=true", { text: "Secret" }, 400, "BAD_REQUEST", "explian"],
    ["/annotate", undefined, 405, "WRONG_METHOD", undefined],
    ["/disambiguate", [{ text: "Secret", start: 2, end: 60 }], 400, "BAD_RECORD", "[0]"],
    ["/disambiguate", { text: "Secret", term: "Secret", senses: ["a", true] }, 400, "BAD_REQUEST", "senses[1]"],
    ["/similarity", { a: "hand", b: "xyzzy" }, 404, "UNKNOWN_CONCEPT", "b"],
    ["/similarity", { a: "hand", b: "foot", measure: "constructor" }, 400, "BAD_REQUEST", "measure"],
    ["/read?name=a.pdf", "%PDF-1.7 Secret", 400, "BAD_FORMAT", undefined],
    ["/concepts?q=a&limit=0", undefined, 400, "BAD_REQUEST", "limit"],
    ["/concepts/C9999999", undefined, 404, "UNKNOWN_CONCEPT", "id"],
    ["/read?name=a.txt", " \n", 400, "BAD_FORMAT", undefined],
    ["/page/constructor", undefined, 404, "NOT_FOUND", undefined],
  ])("name the field and quote no text: %s, case %#", async (path, body, status, code, field) => {
    const answer = await server.call(path, body);
    expect([answer.status, answer.json.error]).toEqual([status, { code, field, message: expect.any(String) }]);
    expect(answer.text).not.toContain("Secret");
  });

  it("tell the sender of JSON Lines what a batch is", async () => {
    const { json } = await server.call("/annotate", '{"text":"a"}\r\n{"text":"b"}\r\n');
    expect(json.error.message).toContain("one JSON array");
  });

  it("leave a bug's message out of both the answer and the trace", () => {
    const { status, body, trace } = errorReply(new TypeError("Secret\n    at Secret"));
    expect([status, trace]).toEqual([500, expect.stringMatching(/^TypeError\n {4}at .*api\.test/)]);
    expect(trace + Buffer.from(body)).not.toContain("Secret");
  });
});

describe("the OpenAPI document", () => {
  it("has every route, and every reference in it resolves", async () => {
    const { json, text } = await server.call("/openapi.json");
    for (const [name, { path, method }] of ROUTE_LIST) expect(json.paths[path][method].operationId).toBe(name);
    const references = new Set(Array.from(text.matchAll(/"\$ref": "(.*)"/g), (match) => match[1]));
    expect(references).toEqual(
      new Set(Object.keys(json.components.schemas).map((name) => `#/components/schemas/${name}`)),
    );
    expect(json.components.schemas.Pair.required).toEqual(["a", "b"]);
    expect(json.paths["/concepts/{id}"].get.parameters).toMatchObject([{ name: "id", in: "path", required: true }]);
  });

  it.each([
    ["annotate", "/annotate?explain=true"],
    ["disambiguate", "/disambiguate?explain=true"],
    ["similarity", "/similarity?explain=true"],
    ["search", "/concepts?q=cold"],
    ["concept", "/concepts/C0009443"],
    ["info", "/info"],
  ])("describes all that %s answers to its example", async (name, path) => {
    const { json } = await server.call(path, ROUTES[name].body?.meta().examples[0]);
    expect(ROUTES[name].answer.parse(json)).toEqual(json);
  });
});

it("answers the curl example", async () => {
  const { stdout } = await promisify(execFile)("bash", [example("server/curl.sh"), server.url]);
  const [health, one, batch, decision, score, found, concept] = jsonLines(stdout);
  expect([health.status, one.mentions[0].name, batch[1].id, decision.sense]).toEqual(["ok", "Fever", "n3", "C0009443"]);
  expect([score.score, found.concepts[0].name, concept.name]).toEqual([1 / 3, "Atrial Fibrillation", "Common Cold"]);
});
