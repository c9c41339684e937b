import { readMetaMapDocuments } from "../src/index.js";

export async function documentsOf(input, options) {
  const documents = [];
  for await (const batch of readMetaMapDocuments(input, options)) documents.push(...batch);
  return documents;
}

export const conceptsOf = (mention) =>
  mention.concept ? [mention.concept, ...mention.alternatives.map(({ concept }) => concept)] : [];

/** The text as an input that arrives `size` characters at a time. */
export function inPieces(text, size) {
  async function* chunks() {
    for (let at = 0; at < text.length; at += size) yield text.slice(at, at + size);
  }
  return { name: "out.txt", chunks: chunks() };
}
