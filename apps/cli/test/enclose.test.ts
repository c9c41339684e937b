import { expect, test } from "vitest";
import { enclosed } from "../../../.config/enclose.js";

const load = (chunk) => import(`data:text/javascript,${encodeURIComponent(enclosed(chunk))}`);

test("an enclosed chunk exports the same, wherever its imports stand", async () => {
  const chunk = `var help = \`\nimport { a } from "b";\nvar help\`;
import { basename as base, sep } from "node:path";
function name(path) { return base(path, ending); }
var ending = ".txt";
export { help, name as nameOf, sep };`;
  const { help, nameOf, sep } = await load(chunk);
  expect([help, nameOf("notes/a.txt"), sep.length]).toEqual(['\nimport { a } from "b";\nvar help', "a", 1]);
});

test("an export that changes is an error, and is not left stale", async () => {
  const { raise } = await load("var count = 0; function raise() { count++; } export { count, raise };");
  expect(raise).toThrow("Assignment to constant variable");
});
