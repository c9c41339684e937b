import { isJsonObject, type JsonObject } from "@cuikit/text/parse";
import { Fault } from "../faults.js";
import type { Tree } from "./analysis.js";

const isString = (value: unknown): value is string => typeof value === "string";

function scalar(value: unknown, name: string): string {
  if (typeof value === "string") return value;
  if (typeof value === "number") return String(value);
  throw new Fault(`${name} is not a string or a number.`);
}

export function asObject(value: unknown, name: string): JsonObject {
  if (!isJsonObject(value)) throw new Fault(`${name} is missing, or is not an object.`);
  return value;
}

function items(node: JsonObject, name: string): unknown[] | undefined {
  const value = node[name];
  if (value === undefined || Array.isArray(value)) return value;
  throw new Fault(`${name} is not an array.`);
}

/** Checked access to parsed JSON. */
export const jsonTree: Tree<JsonObject> = {
  text(node, name) {
    const value = node[name];
    return value === undefined ? undefined : scalar(value, name);
  },
  texts(node, name) {
    const list = items(node, name);
    return list?.every(isString) ? list : list?.map((item) => scalar(item, name));
  },
  child: (node, name) => (node[name] === undefined ? undefined : asObject(node[name], name)),
  children: (node, name) => items(node, name)?.map((item) => asObject(item, name)),
  optionValue: (node) => (Array.isArray(node.OptValue) ? jsonTree.texts : jsonTree.text)(node, "OptValue"),
  counts: () => undefined,
  line: () => undefined,
};
