import { expect, test } from "vitest";
import { Annotator } from "../src/index.js";

test.each([
  ["Pneumonia vs. asthma.", true],
  ["Aspirin vs. warfarin.", undefined],
])("the concepts' types tell whether %j is a differential", async (text, uncertain) => {
  const { mentions } = (await Annotator.open()).annotate(text);
  expect(mentions.map((mention) => mention.uncertain)).toEqual([uncertain, uncertain]);
});
