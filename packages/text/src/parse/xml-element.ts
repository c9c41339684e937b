import { appended } from "./fields.js";

export interface XmlElement {
  /** With its prefix, as `mml:math`. */
  name: string;
  attributes: Readonly<Record<string, string | undefined>>;
  /** Text and elements, in order. */
  content: readonly (XmlElement | string)[];
  line: number;
  /** Elements around a record have their name and attributes, but no content. */
  parent: XmlElement | undefined;
}

function firstChild(element: XmlElement, name: string): XmlElement | undefined {
  for (const node of element.content) if (typeof node !== "string" && node.name === name) return node;
  return undefined;
}

/** The element reached by taking the first child of each name in turn. */
export function child(element: XmlElement | undefined, ...path: string[]): XmlElement | undefined {
  let found = element;
  for (let i = 0; found && i < path.length; i++) found = firstChild(found, path[i]);
  return found;
}

/** The child elements with this name, or all of them. */
export function children(element: XmlElement | undefined, name?: string): XmlElement[] {
  let found: XmlElement[] | undefined;
  const content = element?.content ?? [];
  for (let i = 0; i < content.length; i++) {
    const node = content[i];
    if (typeof node !== "string" && (name === undefined || node.name === name)) found = appended(found, node);
  }
  return found ?? [];
}

/** The outermost elements with this name, at any depth. */
export function descendants(element: XmlElement | undefined, name: string): XmlElement[] {
  return children(element).flatMap((node) => (node.name === name ? node : descendants(node, name)));
}

/** All the text within an element, as written. */
export function textOf(element: XmlElement | undefined): string {
  const content = element?.content ?? [];
  if (content.length === 1 && typeof content[0] === "string") return content[0];
  let text = "";
  for (const node of content) text += typeof node === "string" ? node : textOf(node);
  return text;
}

/** The trimmed text of `child(element, ...path)`, or `undefined` if there is no such element. */
export function childText(element: XmlElement | undefined, ...path: string[]): string | undefined {
  const found = child(element, ...path);
  return found && textOf(found).trim();
}
