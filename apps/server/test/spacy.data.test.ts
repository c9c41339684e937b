import { execFile } from "node:child_process";
import { promisify } from "node:util";
import { expect, it } from "vitest";
import { example, serve } from "./serve.js";

const python = process.env.CUIKIT_PYTHON;

it("answers the spaCy component", async ({ skip }) => {
  skip(!python, "Set CUIKIT_PYTHON to an interpreter that has spaCy.");
  const token = "0123456789abcdef";
  const { url } = await serve({ token });
  const env = { ...process.env, CUIKIT_TOKEN: token };
  const { stdout } = await promisify(execFile)(python, [example("server/spacy_component.py"), url], { env });
  expect(stdout.trim().split("\n")).toEqual([
    "fever\tC0015967\tFever\tTrue",
    "cold\tC0009443\tCommon Cold\tFalse",
    "Asthma\tC0004096\tAsthma\tFalse",
  ]);
});
