const ESCAPES = new Map(Object.entries({ "&": "&amp;", "<": "&lt;", ">": "&gt;", '"': "&quot;" }));
const UNSAFE = /[&<>"\p{Cc}\p{Cs}\ufffe\uffff]/gu;

/** Text for an XML element. Characters that XML cannot hold become spaces, so that offsets stay right. */
export function escapeXml(text: string): string {
  return text.replace(UNSAFE, (character) => {
    if (character === "\n" || character === "\t" || /[\x7f-\x9f]/.test(character)) return character;
    return ESCAPES.get(character) ?? (character === "\r" ? "&#13;" : " ");
  });
}

export function escapeAttribute(text: string): string {
  return escapeXml(text).replaceAll("\n", "&#10;").replaceAll("\t", "&#9;");
}

/** XML's own entities, and those of the British National Corpus that Senseval's files use without declaring. */
const ENTITIES = new Map(
  Object.entries({
    ...{ amp: "&", lt: "<", gt: ">", quot: '"', apos: "'", "#9": "\t", "#10": "\n", "#13": "\r" },
    ...{ bquo: "“", equo: "”", mdash: "—", ndash: "–", hellip: "…", pound: "£", dollar: "$", percnt: "%" },
    ...{ lsqb: "[", rsqb: "]", times: "×", deg: "°", frac12: "½", eacute: "é", egrave: "è", agrave: "à" },
  }),
);

/** Replaces the entities that are known. Any other `&` is text. */
export function decodeEntities(text: string): string {
  return text.includes("&") ? text.replace(/&(#?\w{1,8});/g, (whole, name) => ENTITIES.get(name) ?? whole) : text;
}

/** The name of an XML document's root, if the text starts like one. */
export function rootElement(head: string): string | undefined {
  const prolog = /\s*(?:<\?[^>]*>|<!--[\s\S]*?-->|<!DOCTYPE[^>[]*(?:\[[^\]]*\]\s*)?>)/y;
  let at = 0;
  while (prolog.test(head)) at = prolog.lastIndex;
  return /^\s*<([\w:-]+)[\s>/]/.exec(head.slice(at))?.[1];
}

/** Text for one line of a line-based format, of the same length. */
export const oneLine = (text: string): string => text.replace(/[\t\n\v\f\r\x85\u2028\u2029]/g, " ");
