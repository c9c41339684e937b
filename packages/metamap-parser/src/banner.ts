const BANNER_LINE = new RegExp(
  `^(?:${[
    /\S*(?:SKRrun|[Mm]eta[Mm]ap\w{0,8}\.BINARY)/,
    /#{3,} /,
    /Berkeley DB database/,
    /Static variants will come/,
    /Derivational Variants:/,
    /Accessing lexicon/,
    /Variant generation mode:/,
    /Established connection/,
    /MetaMap \(\d/,
    /Control options:/,
    / {2}[A-Za-z]\w+(?:=|$)/,
    /Beginning to process /,
    /Batch processing is finished/,
    /\|: *$/,
  ]
    .map((pattern) => pattern.source)
    .join("|")})`,
);

/** Whether a line is blank or one of the notices that MetaMap prints to standard output among its results. */
export function isBanner(line: string): boolean {
  return line.trim() === "" || BANNER_LINE.test(line);
}
