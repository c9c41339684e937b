import { expect, test } from "vitest";
import { allCommands, argumentsOf, parseOnly } from "./commands.js";
import { cuikit, stored } from "./run.js";

test.each(allCommands().map((command) => [command.name(), command]))("the help of %s has examples", (name, command) => {
  let help = "";
  command.configureOutput({ writeOut: (text) => (help += text) }).outputHelp();
  const examples = help.split(/^Examples?:$/m)[1].match(/(?<=^ {2})cuikit .*/gm);
  expect(examples[0].split(" ")).toContain(name);
  for (const example of examples) parseOnly(argumentsOf(example));
});

test("a flag has one short form in every command, and a short form one meaning", () => {
  const spellings = new Set(
    allCommands().flatMap(({ options }) =>
      options.filter(({ hidden }) => !hidden).map(({ long, short }) => `${long} ${short ?? ""}`),
    ),
  );
  const parts = [...spellings].flatMap((spelling) => spelling.trim().split(" "));
  expect(parts.filter((part, i) => parts.indexOf(part) < i)).toEqual([]);
});

test.each([
  ["anotate", "annotate"],
  ["kb imprt", "import"],
  ["annotate --modle x", "--model"],
  ["annotate --text a --method leks", "lesk"],
  ["annotate --text a --to jsnol", "jsonl"],
  ["annotate - --from pubtater", "pubtator"],
  ["similarity X4 X5 --measure relatednes", "relatedness"],
  ["umls-similarity X4 X5 --measure wupp", "wup"],
  ["cluster labelled.jsonl --method kmeans", "k-means"],
  ["evaluate labelled.jsonl --method kcui --learner svn", "svm"],
])("%s suggests %s", (line, name) => {
  const { status, stderr } = cuikit(line.split(" "), { cwd: stored(""), env: { CUIKIT_KB: "version-1/kb.db" } });
  expect([status, stderr]).toEqual([1, expect.stringMatching(new RegExp(`Did you mean "?${name}"?\\?`))]);
});
