import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { cuikit, records, scratch } from "./run.js";

const line = (text: string, sense?: string): string => {
  const start = text.indexOf("cold");
  return `${JSON.stringify({ id: text, term: "cold", text, start, end: start + 4, sense })}\n`;
};
const USES = [
  line("A cold with fever and cough.", "illness"),
  line("Her cold brought a cough."),
  line("The fever of a cold."),
  line("Snow, ice and cold.", "weather"),
  line("The cold turned snow to ice."),
].join("");

test("cluster shows each cluster's sense and telling words", () => {
  const { stdout } = cuikit(["cluster", "-"], { input: USES });
  expect(stdout).toContain("cold: 5 instances in 2 clusters; accuracy 100.0%");
  expect(stdout).toMatch(/1 +2 +weather +snow, ice/);
});

test("cluster assigns new instances, and never overwrites them", () => {
  const path = scratch({ "uses.jsonl": USES, "new.jsonl": line("A cold day of snow.") });
  const args = ["cluster", path("uses.jsonl"), "--assign", path("new.jsonl"), "--json"];
  const { terms, assigned } = JSON.parse(cuikit(args).stdout);
  expect(terms[0].instances.map(({ cluster }) => cluster)).toEqual([0, 0, 0, 1, 1]);
  expect(assigned).toMatchObject([{ cluster: 1, sense: "weather" }]);
  expect(cuikit([...args, "--out", path("new.jsonl")]).status).not.toBe(0);
  expect(readFileSync(path("new.jsonl"), "utf8")).toBe(line("A cold day of snow."));
});

test("cluster names the choices of a wrong setting", () => {
  const { status, stderr } = cuikit(["cluster", "-", "--clusters", "best"], { input: USES });
  expect(status).not.toBe(0);
  expect(stderr).toContain("pk2");
});

test.each([
  "acui --representation CUI,PAR --order 2 --metric dice --stop-words day --fallback none --frequency-cutoff 0",
  "acui --features concepts --measure wup --similarity-cutoff 0.5 --weighted",
  "senserelate --measure lin --window 5 --restrict --distance-weighted --aggregator sum",
])("annotate --method %s chooses for every word", (flags) => {
  const text = "A cold with influenza, pneumonia and cough.";
  const [{ mentions }] = records(cuikit(["annotate", "--text", text, "--method", ...flags.split(" ")]).stdout);
  expect(mentions.map(({ name }) => name)).toEqual(["Common Cold", expect.any(String), "Pneumonia", "Cough"]);
});
