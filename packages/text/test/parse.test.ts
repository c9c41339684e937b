import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { childText, parseJson, readTable, readXml, splitJsonArrays, textOf } from "../src/parse/index.js";

function input(text: string, size = 1 << 16) {
  async function* chunks() {
    for (let at = 0; at < text.length; at += size) yield text.slice(at, at + size);
  }
  return { name: "f", chunks: chunks() };
}

async function drain(batches, pick) {
  const items = [];
  try {
    for await (const batch of batches) items.push(...pick(batch));
  } catch (error) {
    items.push(`${error.code}@${error.line}`);
  }
  return items;
}

describe("readTable", () => {
  const required = { id: ["id", "doc id"], text: ["text"] };
  const read = (text: string, options = {}, size = undefined) =>
    drain(readTable(input(text, size), { required, ...options }), ({ rows, columns }) =>
      rows.map(({ line, cells }) => [line, cells[columns.id], cells[columns.text]]),
    );

  test.each([
    ["id,text\n1,a b\n", 2],
    ["Text;DOC_ID\r\na b;1\r\n", 2],
    ['id, text\n1, "a b"\n', 2],
    ["id, text\n1,a b\n", 2],
    ["sep=|\nid|text\n1|a b", 3],
    ['My "notes, 2020\n\nid\ttext\t\n\t\t\n1\ta b\t\n', 5],
    ['"id","text"\r"1","a b",,\r', 2],
  ])("reads %j", async (text, line) => expect(await read(text)).toEqual([[line, "1", "a b"]]));

  test("keeps a quoted cell whole in a row that is spaced only in part", async () => {
    expect(await read('id, text, ward\n1,"a, b", A\n')).toEqual([[2, "1", "a, b"]]);
  });

  test("takes bare quotes in tab-separated text as text", async () => {
    expect(await read('id\ttext\n1\t"Cold" again\n2\t"open\n3\t5" up\n4\t"a\n""b"""\n5\t"last')).toEqual([
      [2, "1", '"Cold" again'],
      [3, "2", '"open'],
      [4, "3", '5" up'],
      [5, "4", 'a\n"b"'],
      [7, "5", '"last'],
    ]);
  });

  test.each(['2,"open\n3,c\n', "2,b,c\n", "2\n", '2,"b"c\n'])("gives the rows before %j, then fails", async (bad) => {
    expect(await read(`id,text\n1,a\n${bad}`)).toEqual([[2, "1", "a"], "BAD_RECORD@3"]);
  });

  test("reads a quoted note with tabs in it, and does not guess where it could be rows", async () => {
    expect(await read('id\ttext\n1\t"a\nBP\t120\nb"\n')).toEqual([[2, "1", "a\nBP\t120\nb"]]);
    expect(await read('id\ttext\n1\t"a\nBP\t120"\n')).toEqual(["BAD_RECORD@2"]);
  });

  test("skips bad rows on request", async () => {
    const lines = [];
    expect(await read("id,text\n1,a,b\n2,c\n", { onBad: (error) => lines.push(error.line) })).toEqual([[3, "2", "c"]]);
    expect(lines).toEqual([2]);
  });

  test.each([
    ['1,a\n2,"b\n3,c\n4,d\n5,"e, f"\n6,g\n', "1 6", "3-6"],
    ['1,"a 5" scar.\nCough, asthma\nNo rash, no pain"\n2,b\n', "2", "2 3-4"],
    ['1,"a 5", scar.\nCough, asthma\n"\n2,b\n', "2", "2 3-4"],
    ['1,"a 5" scar\n"Ouch", she said\nCough, 6" long\nx, y"\n2,"b"\n', "2", "2 3-5"],
    ['1,"a\nb 5" scar\nCough, asthma"\n2,b\n', "2", "2-3 4"],
    ['1,"a\n2,b\n3,c",d\n4,e\n', "4", "2-4"],
    ['1,a\n2,"b\n3,c\n', "1", "3-4"],
    ['1,"a" b\n2,c\n3,"d" e\n4,f', "2 4", "2 4"],
    ['1,"a 5" scar"\n2,b\n3,"c\nd"\n4,"e"\n', "2 3 4", "2"],
    ['"1","a 5" scar"\n"2","b\nc"\n"3","d"\n', "2 3", "2"],
    ['1,"a",extra\n2,b\n3,""\n4,"""c"" d"\n5,e\n', "2 3 4 5", "2"],
    ['"1" a,b\n"2" c,d\n3,e\n', "3", "2 3"],
  ])("reads or reports each line of %j, and makes no row of a cell's text", async (body, ids, skipped) => {
    const ranges = [];
    const onBad = ({ line, problem }) => ranges.push(/lines (\d+) to (\d+)/.exec(problem)?.slice(1).join("-") ?? line);
    const rows = await read(`id,text\n${body}`, { onBad }, 5);
    expect([rows.map((row) => row[1]).join(" "), ranges.join(" ")]).toEqual([ids, skipped]);
  });

  test("gives the rows between a skipped one and a break in the input", async () => {
    async function* chunks() {
      yield 'id,text\n1,"a" b\n2,c\n';
      throw { code: "ENCODING", line: 4 };
    }
    const table = readTable({ name: "f", chunks: chunks() }, { required, onBad() {} });
    expect(await drain(table, ({ rows }) => rows)).toEqual([{ line: 3, cells: ["2", "c"] }, "ENCODING@4"]);
  });

  test("needs one clear header, unless told otherwise", async () => {
    expect(await read("")).toEqual([]);
    expect(await read("1,a\n")).toEqual(["BAD_HEADER@1"]);
    expect(await read("id,text,text\n")).toEqual(["BAD_HEADER@1"]);
    expect(await read("\n1, 2\ta\n", { headerless: true })).toEqual([[2, "1, 2", "a"]]);
    expect(await read("Title\nid,text\n1,a\n", { headerless: true })).toEqual([[3, "1", "a"]]);
    expect(await read("1,a\nid,text\n", { headerless: true })).toHaveLength(2);
  });

  test("returns any quoted cell exactly, however the file is cut into chunks", async () => {
    const cell = fc.string({ unit: fc.constantFrom("a", '"', ",", ";", "\n", "\r", " ") });
    const property = fc.asyncProperty(fc.array(cell), fc.integer({ min: 1, max: 9 }), async (cells, size) => {
      const text = `id,text\r\n${cells.map((c) => `1,"${c.replaceAll('"', '""')}"\r\n`).join("")}`;
      expect((await read(text, {}, size)).map((row) => row[2])).toEqual(cells);
    });
    await fc.assert(property);
  });
});

describe("readXml", () => {
  const read = (text: string, options = {}, size = undefined) =>
    drain(readXml(input(text, size), { records: ["r"], ...options }), (records) => records.map(textOf));

  test("builds each record's tree", async () => {
    const xml = '<s n="1">\n<r><a> x </a><big>y<a/></big><![CDATA[<z>]]></r></s>';
    const [record] = await drain(readXml(input(xml), { records: ["r"], skip: ["big"] }), (batch) => batch);
    expect([childText(record, "a"), textOf(record), record.line]).toEqual(["x", " x <z>", 2]);
    expect(record.parent.attributes.n).toBe("1");
  });

  test.each([1, 7, 1000])("reads documents in a row after a banner, in chunks of %i", async (size) => {
    const one = '<?xml version="1.0"?>\n<!DOCTYPE s SYSTEM "s.dtd">\n<s><r>a</r></s>\n';
    expect(await read(one + one, {}, size)).toEqual(["a", "a"]);
    expect(await read(`run < in & out\n\n${one}${one}</s>\n'EOT'.`, { banner: true }, size)).toEqual(["a", "a"]);
  });

  test.each(["<r>b", "<r>b</s>", "<r><i>b</r></s>", "<r>&x;</r></s>"])("fails at %j", async (bad) => {
    expect(await read(`<s><r>a</r>\n${bad}`)).toEqual(["a", "BAD_XML@2"]);
  });

  test("expands no declared entity, and limits nesting", async () => {
    expect(await read('<!DOCTYPE r [<!ENTITY e "x">]><r>&e;</r>')).toEqual(["BAD_XML@1"]);
    expect(await read("<a>".repeat(300))).toEqual(["TOO_LARGE@1"]);
    expect(await read("<html/>", { roots: ["s"] })).toEqual(["BAD_FORMAT@1"]);
  });

  test("skips damaged records on request", async () => {
    let bad = 0;
    const xml = "<s><r><i>a</r><r>b</r><r>c<r>d</r><r>&x;</r><r>e</r></s>";
    expect(await read(xml, { onBad: () => bad++ })).toEqual(["b", "d", "e"]);
    expect(bad).toBeGreaterThanOrEqual(3);
  });
});

describe("JSON", () => {
  const split = (text: string, options = {}, size = undefined) =>
    drain(splitJsonArrays(input(text, size), options), (items) => items.map((item) => JSON.parse(item.text)));

  test.each(['{"a": secret}', '{"secret"\n 1}', '{"secret'])("an error does not quote %j", (text) => {
    expect(() => parseJson(text, { file: "f", line: 3 })).toThrow(/^f:[34]: (?!.*secret)/);
  });

  test("splits any array, however the file is cut into chunks", async () => {
    const values = fc.array(fc.jsonValue({ maxDepth: 3 }));
    const property = fc.asyncProperty(values, fc.integer({ min: 1, max: 9 }), async (docs, size) => {
      const text = JSON.stringify({ other: ["docs", [1]], docs }, null, size % 2);
      expect(await split(text, { keys: ["docs"] }, size)).toEqual(JSON.parse(text).docs);
    });
    await fc.assert(property);
  });

  test("passes over a banner, and reports a cut", async () => {
    expect(await split('run "x [y]\n[1]\n[2]', { banner: true })).toEqual([1, 2]);
    expect(await split('[1,\n{"a"')).toEqual([1, "BAD_JSON@2"]);
  });
});

test("fully quoted rows give their cells, whatever they hold", async () => {
  const cell = fc.string({ unit: fc.constantFrom("a", ",", '"', " ", "\n") }).map((text) => `x${text}`);
  await fc.assert(
    fc.asyncProperty(fc.array(fc.tuple(cell, cell)), async (rows) => {
      const lines = [["id", "text"], ...rows].map((row) => row.map((it) => `"${it.replaceAll('"', '""')}"`).join(","));
      const table = readTable(input(lines.join("\n")), { required: { text: ["text"] } });
      expect(await drain(table, (batch) => batch.rows.map(({ cells }) => cells))).toEqual(rows);
    }),
  );
});

describe("what readXml leaves out", () => {
  const shape = (node) => (typeof node === "string" ? node : { [node.name]: node.content.map(shape) });
  const read = (xml: string, options) =>
    drain(readXml(input(xml), { records: ["r"], ...options }), (it) => it.map(shape));

  test("indentation, but not a blank value", async () => {
    const xml = "<r>\n <a> </a>\n <b>x<![CDATA[y]]></b>\n <c/>\n</r>";
    expect(await read(xml, { mixed: false })).toEqual([{ r: [{ a: [" "] }, { b: ["x", "y"] }, { c: [] }] }]);
  });

  test("an element within one parent only", async () => {
    const xml = "<r><a><b>1</b></a><b>2</b></r>";
    expect(await read(xml, { skip: ["a/b"] })).toEqual([{ r: [{ a: [] }, { b: ["2"] }] }]);
  });

  test("nothing for a name that objects have", async () => {
    expect(await read("<r><__proto__>1</__proto__></r>", {})).toEqual([{ r: [{ ["__proto__"]: ["1"] }] }]);
  });
});
