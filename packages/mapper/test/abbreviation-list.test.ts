import { inputFromText } from "@cuikit/text";
import { expect, test } from "vitest";
import { readAbbreviations } from "../src/index.js";

const read = async (text: string) => Object.fromEntries(await readAbbreviations(inputFromText(text, "uda.txt")));

test.each([
  "HF|heart failure\nAF|C0004238\n",
  "\ufeff# Cardiology, ward 3\r\nheart failure | HF\r\n\r\nC0004238|AF",
  "HF\theart failure\nAF\tC0004238\n",
  "Ward list\nLong form;Abbreviation;Note\nheart failure;HF;x\nC0004238;AF;\n",
])("reads %j", async (text) => expect(await read(text)).toEqual({ HF: "heart failure", AF: "C0004238" }));

test("a long form may hold a comma", async () => {
  expect(await read("T2DM|diabetes, type 2")).toEqual({ T2DM: "diabetes, type 2" });
});

test.each([
  ["HF|heart failure\nAF|\n", /uda.txt:2: .*missing/],
  ["HF|heart failure\nAF\n", /uda.txt:2/],
  ["HF|heart failure\nHF|hay fever\n", /uda.txt:2: .*second meaning/],
  ["HF,heart failure\nDM,diabetes, type 2\n", /uda.txt:2: .*more than two/],
])("refuses %j", (text, message) => expect(read(text)).rejects.toThrow(message));
