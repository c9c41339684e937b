import { formatNamed, writeAll } from "../src/index.js";

export function input(text: string, name = "f", size = 1 << 16) {
  async function* chunks() {
    for (let at = 0; at < text.length; at += size) yield text.slice(at, at + size);
  }
  return { name, chunks: chunks() };
}

export async function all(batches) {
  const records = [];
  for await (const batch of batches) records.push(...batch);
  return records;
}

export const documents = (format: string, text: string, options = {}) =>
  all(formatNamed(format).readDocuments(input(text), options));
export const instances = (format: string, text: string, options = {}, name = "f") =>
  all(formatNamed(format).readInstances(input(text, name), options));
export const written = (format: string, records, options = {}) =>
  writeAll(formatNamed(format).documentWriter({ first: records[0], ...options }), records);
export const target = ({ text, start, end }) => text.slice(start, end);
