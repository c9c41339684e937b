import { copyFileSync, existsSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { Annotator, parseModel } from "@cuikit/annotator";
import { decide } from "@cuikit/text";
import Database from "better-sqlite3";
import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { ROUTES } from "../src/api/routes.js";
import { chooseNext } from "../src/index.js";
import { LabelFile } from "../src/teach/label-file.js";
import { passagesOf } from "../src/teach/passages.js";
import { DISCHARGES, jsonLines, scratch, serve } from "./serve.js";

const FORMAT_1 = new URL("fixtures/labels-1.db", import.meta.url);
const term = "discharge";
const senseOf = ({ document }) => DISCHARGES.find(({ id }) => id === document).sense;

describe("teaching", () => {
  it("goes from documents to labels and a model", async () => {
    const server = await serve();
    const post = async (path, body) => (await server.call(`/teach/${path}`, body)).json;
    expect(await post("terms")).toEqual({ file: server.labels, documents: 0, terms: [] });
    expect((await post("model")).error.code).toBe("NO_LABELS");
    expect(existsSync(server.labels)).toBe(false);

    const documents = DISCHARGES.map(({ id, text }) => ({ id, text: `😷 ${text}` }));
    expect(await post("documents?name=a.json", documents)).toMatchObject({ documents: 24, repeated: 0 });
    expect(await post("documents?name=a.json", documents)).toEqual({ documents: 0, repeated: 24, uses: 0 });
    expect(statSync(server.labels).mode & 0o777).toBe(0o600);

    let lesson = await post("next", { term });
    const first = lesson.next;
    expect((await post("label", { use: first.number, sense: "C0009443" })).error.field).toBe("sense");
    expect(await post("label", { use: first.number, sense: null })).toMatchObject({ labelled: 0, skipped: 1 });
    expect(await post("undo", { term })).toEqual(lesson);
    lesson = await post("label", { use: first.number, sense: senseOf(first) });
    expect([lesson.inModel, (await post("model")).error.code]).toEqual([false, "NO_LABELS"]);
    while (lesson.next) lesson = await post("label", { use: lesson.next.number, sense: senseOf(lesson.next) });
    expect(ROUTES.teachLabel.answer.parse(lesson)).toMatchObject({ uses: 24, labelled: 24, majority: 13 / 24 });
    expect(lesson.accuracy).toBeGreaterThan(0.7);

    const exported = jsonLines((await server.call("/teach/instances")).text);
    expect(exported).toMatchObject(DISCHARGES.map(({ start, sense }) => ({ start: start + 2, sense })));
    const model = parseModel((await server.call("/teach/model")).text);
    const taught = await Annotator.open({ kb: server.annotator.kb, model });
    for (const use of DISCHARGES) expect(taught.disambiguate(use).sense).toBe(use.sense);
  });

  it("asks about the closest call, except that it first seeks a second sense", () => {
    const judge = (chances) => ({ disambiguate: ({ id }) => decide(["a", "b"], [chances[id], 1 - chances[id]]) });
    const method = { ...judge([0.9, 0.45, 0.2]), train: () => judge([0.1, 0.99, 0.6]) };
    const open = [{ id: 0 }, { id: 1 }, { id: 2 }];
    expect(chooseNext(method, [], open).place).toBe(1);
    expect(chooseNext(method, [{ sense: "b" }], open).place).toBe(0);
    expect(chooseNext(method, [{ sense: "a" }, { sense: "b" }], open).place).toBe(2);
    expect(chooseNext(method, [], [])).toBeUndefined();
  });

  it("keeps each use of a long document with its context, in text that grows linearly", () => {
    const gap = fc.tuple(fc.constantFrom("word ", "😷", "x"), fc.nat(3000)).map(([unit, count]) => unit.repeat(count));
    const property = fc.property(fc.array(gap, { minLength: 1 }), (gaps) => {
      const text = gaps.join("cold");
      const uses = Array.from(text.matchAll(/cold/g), ({ index }) => ({ start: index, end: index + 4, at: index }));
      const passages = passagesOf(text, uses);
      const kept = passages.flatMap((passage) => passage.uses);
      const around = (whole, at) => whole.slice(Math.max(0, at - 900), at + 900);
      expect(kept.map((use) => around(use.text, use.start))).toEqual(uses.map(({ at }) => around(text, at)));
      expect(passages.reduce((sum, passage) => sum + passage.text.length, 0)).toBeLessThanOrEqual(2 * text.length);
    });
    fc.assert(property);
  });
});

describe("a labels file", () => {
  it("of format 1 opens", async () => {
    const labels = scratch()("labels.db");
    copyFileSync(FORMAT_1, labels);
    const server = await serve({ labels });
    expect((await server.call("/teach/terms")).json.terms).toEqual([
      { term: "cold", uses: 4, labelled: 2, skipped: 1 },
    ]);
    const senses = expect.arrayContaining(["C0009443", "C0009264", "None"]);
    expect(jsonLines((await server.call("/teach/instances")).text)).toMatchObject([
      { text: "😷 She caught a cold.", start: 15, end: 19, senses, sense: "C0009443" },
      { text: "His manner was cold.", senses, sense: "None" },
    ]);
    expect((await server.call("/teach/undo", { term: "Cold" })).json).toMatchObject({
      skipped: 0,
      next: { document: "c" },
    });
  });

  it("that is foreign, newer or cut short is refused and left as it was", () => {
    const path = scratch();
    const changed = (name, sql) => new Database(path(name)).exec(sql).close();
    writeFileSync(path("text"), "Not a database at all.");
    writeFileSync(path("cut"), readFileSync(FORMAT_1).subarray(0, 700));
    changed("other", "CREATE TABLE patient (name)");
    copyFileSync(FORMAT_1, path("newer"));
    changed("newer", "PRAGMA user_version = 2");
    const messages = { text: /not a cuikit labels/, cut: /damaged/, other: /not one of labels/, newer: /Upgrade/ };
    for (const [name, message] of Object.entries(messages)) {
      const before = readFileSync(path(name));
      expect(() => new LabelFile(path(name))).toThrow(message);
      expect(readFileSync(path(name)).equals(before)).toBe(true);
    }
  });
});
