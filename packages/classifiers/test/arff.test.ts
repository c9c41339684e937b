import { CuikitError, inputFromText } from "@cuikit/text";
import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { readArff, writeArff } from "../src/index.js";

async function read(text, options?, rows = []) {
  const file = await readArff(inputFromText(text, "a.arff"), options);
  for await (const batch of file.batches) rows.push(...batch);
  return { ...file, rows, table: rows.map(file.valuesOf) };
}

const HEAD = "@relation r\n@attribute n numeric\n@attribute s string\n@attribute c {a,'b c'}\n@data\n";

describe("ARFF", () => {
  it("reads quotes, comments, missing values, sparse rows and weights", async () => {
    const { table, rows } = await read(`${HEAD}-1.5 ,'?',, a % note\r\n\n?,"it\\'s\\n5\\%",'b c',{2}\n{0 1e3}\n{}`);
    expect(table).toEqual([
      [-1.5, "?", "a"],
      [null, "it's\n5%", "b c"],
      [1000, "?", "a"],
      [0, "?", "a"],
    ]);
    expect(rows[1]).toMatchObject({ weight: 2, line: 8 });
  });

  it("reads and writes every type, in any letter case", async () => {
    const file = await read(
      "@RELATION 'a b'\n@Attribute i INTEGER [1,9]\n@attribute d date 'yyyy MM'\n@attribute __proto__ relational\n@attribute i real\n@end __proto__\n@DATA",
    );
    expect(file.attributes).toEqual([
      { name: "i", type: "numeric" },
      { name: "d", type: "date", format: "yyyy MM" },
      { name: "__proto__", type: "relational", attributes: [{ name: "i", type: "numeric" }] },
    ]);
    expect((await read([...writeArff(file, [])].join(""))).attributes).toEqual(file.attributes);
  });

  it.each([
    ["", 1, "ends before @data"],
    ["title\n@relation r", 1, "starts with @relation"],
    ["@relation r\n@attribute a real\n@attribute a real", 3, "same name"],
    ["@relation r\n@attribute a {x,x}", 2, "repeats"],
    ["@relation r\n@attribute a b real", 2, "no known type"],
    [`${HEAD}1,secret`, 6, "Attribute 3 of 3 has no value"],
    [`${HEAD}0x10,secret,a`, 6, "not a number"],
    [`${HEAD}1,x,secret`, 6, "not declared"],
    [`${HEAD}1,'secret,a`, 6, "not closed"],
    [`${HEAD}1,x,a,secret`, 6, "more values"],
    [`${HEAD}{1 secret,0 1}`, 6, "bad index"],
    [`${HEAD}1,x,a,{-1}`, 6, "weight"],
  ])("names the line and cause in %j", async (text, line, cause) => {
    const error = await read(text).catch((thrown) => thrown);
    expect(error).toMatchObject({ code: "BAD_ARFF", file: "a.arff", line, message: expect.stringContaining(cause) });
    expect(error.message).not.toContain("secret");
  });

  it("gives the rows before a fault, or skips it", async () => {
    const text = `${HEAD}1,x,a\nbad\n2,y,a`;
    const before = [];
    await expect(read(text, {}, before)).rejects.toThrow(CuikitError);
    expect(before).toHaveLength(1);
    const lines = [];
    expect((await read(text, { onBad: (error) => lines.push(error.line) })).rows).toHaveLength(2);
    expect(lines).toEqual([7]);
  });

  it("reads back whatever it writes", async () => {
    const text = fc.string({ unit: fc.constantFrom(..."ab?,{}%'\"\\ \t\n\r\u001e\u0001é😀nu") });
    const number = fc.oneof(
      fc.double({ noNaN: true, noDefaultInfinity: true }).map((value) => value + 0),
      fc.integer().map((value) => value / 1000),
    );
    await fc.assert(
      fc.asyncProperty(text, fc.array(fc.tuple(fc.option(number), fc.option(text))), async (name, table) => {
        const attributes = [
          { name, type: "numeric" },
          { name: `${name}2`, type: "string" },
        ];
        const rows = table.map((values, i) => (i % 2 ? { values } : { values, indices: [0, 1] }));
        const file = await read([...writeArff({ relation: name, attributes }, rows)].join(""));
        expect(file).toMatchObject({ relation: name, attributes, table });
      }),
    );
  });

  it("answers any damage with rows or a message", async () => {
    const whole = `${HEAD}1.5,'x y',a\n{0 2,2 'b c'},{3}\n`;
    await fc.assert(
      fc.asyncProperty(fc.nat(whole.length), fc.nat(5), fc.string({ maxLength: 3 }), async (at, cut, added) => {
        const result = await read(whole.slice(0, at) + added + whole.slice(at + cut)).catch((error) => error);
        expect(result instanceof CuikitError || Array.isArray(result.rows)).toBe(true);
      }),
      { numRuns: 500 },
    );
  });
});
