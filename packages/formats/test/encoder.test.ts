import fc from "fast-check";
import { expect, test } from "vitest";
import { Encoder, formatNamed } from "../src/index.js";

const textOf = (encoder) => Buffer.from(encoder.take()).toString();

test("strings and numbers are encoded as JSON writes them", () => {
  const encoder = new Encoder();
  const text = fc.oneof(
    fc.string({ unit: "binary", maxLength: 80 }),
    fc.string({ maxLength: 80 }),
    fc.constant("\ud800"),
  );
  const fraction = fc.nat(10_000).map((digits) => digits / 10_000);
  const numbers = fc.oneof(fc.integer(), fc.nat(120), fc.nat(20_000), fc.nat(2e8), fraction, fc.double());
  fc.assert(
    fc.property(text, numbers, (string, number) => {
      encoder.add('["');
      encoder.addEscaped(string);
      encoder.add('",');
      encoder.addNumber(number);
      expect(`${textOf(encoder)}]`).toBe(JSON.stringify([string, number]));
    }),
  );
});

test("every confidence of four decimals is encoded as JSON writes it", () => {
  const encoder = new Encoder();
  const all = Array.from({ length: 10_001 }, (_, digits) => digits / 10_000);
  for (const value of all) {
    encoder.addNumber(value);
    encoder.add(",");
  }
  expect(textOf(encoder)).toBe(`${all.join()},`);
});

test("bytes that were taken stay as they are while more are added", () => {
  const encoder = new Encoder();
  const pieces = Array.from({ length: 40 }, (_, i) => `é${i}`.repeat(i * 997));
  // One buffer grows and is kept, and one is given away.
  pieces.splice(20, 0, "é".repeat(1e6), "a", "ü".repeat(6e6));
  const taken = pieces.map((piece) => {
    encoder.add(piece);
    return encoder.take();
  });
  expect(Buffer.concat(taken).toString() === pieces.join("")).toBe(true);
});

test.each(["jsonl", "json"])("%s encodes a record that outgrows a buffer", (name) => {
  const linked = { text: "cold", name: "Cold", codes: [], semanticTypes: [], negated: false, alternatives: [] };
  const mentions = Array.from({ length: 20_000 }, (_, i) => ({
    start: 5 * i,
    end: 5 * i + 4,
    concept: `C${i % 7000}`,
    confidence: 0.5,
    ...linked,
  }));
  const encoder = new Encoder();
  formatNamed(name)
    .documentWriter()
    .encode({ id: "long", text: "cold ".repeat(20_000), mentions }, encoder);
  expect(JSON.parse(textOf(encoder)).mentions).toEqual(mentions);
});
