/** `mmi` is the fielded output of both MetaMap and MetaMapLite. */
export const METAMAP_FORMATS = ["xml", "json", "prolog", "mmi", "human", "lite-json"] as const;

export type MetaMapFormat = (typeof METAMAP_FORMATS)[number];

/** How much of a file {@link detectMetaMapFormat} looks at. */
export const HEAD_LENGTH = 4096;

/** Each needs the start of a line and more than one mark of its format, so that text about MetaMap is not claimed. */
const SIGNS: readonly (readonly [MetaMapFormat, RegExp])[] = [
  [
    "xml",
    /^(?:<\?xml[^>]*>\s*)?(?:<![^>]*>\s*){0,3}(?:<MMOs>\s*(?:<MMO>|<\/MMOs>)|<MMO>\s*<(?:Args|CmdLine|AAs|Utt))/m,
  ],
  ["json", /^\{\s*"(?:AllDocuments"\s*:\s*\[|Document"\s*:\s*\{\s*"CmdLine")/m],
  ["prolog", /^(?:\|: )?(?:args\('[^\n]*',\[\w+-|args\('\S*metamap|utterance\('[^\n]*\.\w+\.\d+',")/im],
  ["mmi", /^(?:\|: )?[^|\n"<]*\|(?:MMI?\|-?[\d.,]+\|[^\n]*\|[A-Z]{1,3}\d+\|\[|[AU]A\|[^|\n]+\|[^|\n]+(?:\|\d+){4})/m],
  ["human", /^(?:\|: )?Processing [^\n]*?\.(?:tx|ti|ab)\.\d+: /m],
];

const LITE_OPENING = /^\s*\[\s*\{\s*"(?:matchedtext|evlist|negated|docid|fieldid|start|length|id)"/;
const OTHER_MARKUP = /^\s*[<[{]/;

/** The format of MetaMap output that begins with `head`, banner or not, or `undefined` if it is something else. */
export function detectMetaMapFormat(head: string): MetaMapFormat | undefined {
  const text = head.slice(0, HEAD_LENGTH).replace("\ufeff", "").replace(/\r\n?/g, "\n").trimStart();
  if (LITE_OPENING.test(text) && text.includes('"evlist"') && text.includes('"conceptinfo"')) return "lite-json";
  const [first] = SIGNS.map(([format, sign]) => ({ format, at: text.search(sign) }))
    .filter(({ at }) => at >= 0)
    .sort((a, b) => a.at - b.at);
  // Another tool's XML or JSON may quote MetaMap's output.
  return first && (first.at === 0 || !OTHER_MARKUP.test(text)) ? first.format : undefined;
}
