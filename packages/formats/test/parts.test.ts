import { expect, test } from "vitest";
import { formatNamed } from "../src/index.js";

test.each(["jsonl", "json"])("%s writes a long record in pieces that join to the whole", (name) => {
  const mentions = Array.from({ length: 5000 }, (_, i) => ({ start: 5 * i, end: 5 * i + 4, concept: "C1" }));
  const document = { id: "long", text: "cold ".repeat(5000), mentions };
  const writer = formatNamed(name).documentWriter();
  const parts = [];
  writer.writeParts(document, (part) => parts.push(part));
  expect(parts.length).toBeGreaterThan(2);
  expect(parts.join("")).toBe(writer.write(document));
  expect(JSON.parse(parts.join("")).mentions).toHaveLength(5000);
});
