/** How a concept holds a source code, weakest first. */
export const CODE_CLAIMS = ["reference", "shared", "owned"] as const;

/**
 * `owned`: the code is this concept's id in its source. `shared`: the source files the concept under it, perhaps
 * with others. `reference`: a cross-reference, which may point to something broader.
 */
export type CodeClaim = (typeof CODE_CLAIMS)[number];

export interface ClaimedCode {
  readonly code: string;
  readonly claim: CodeClaim;
}

/** Other spellings of the UMLS's source abbreviations. */
const PREFIXES: ReadonlyMap<string, string> = new Map([
  ["MESH", "MSH"],
  ["MSH", "MSH"],
  ["UMLS", "UMLS"],
  ["UMLS_CUI", "UMLS"],
  ["NCIT", "NCI"],
  ["MIM", "OMIM"],
  ["SCTID", "SNOMEDCT_US"],
  ["SNOMEDCT", "SNOMEDCT_US"],
]);

export const isCui = (id: string): boolean => /^C\d{7}$/.test(id);

/**
 * One spelling for each code: `MESH:D003139` and `D003139` are `MSH:D003139`, and `HPO:HP:0001945` is `HP:0001945`.
 * Any other code without a prefix stays as it is, since many sources could have it.
 */
export function canonicalCode(code: string): string {
  const colon = code.indexOf(":");
  if (colon < 0) return /^[CD]\d{6}(\d{3})?$/.test(code) ? `MSH:${code}` : isCui(code) ? `UMLS:${code}` : code;
  const prefix = code.slice(0, colon).toUpperCase();
  const rest = code.slice(colon + 1);
  if (rest.startsWith(prefix === "HPO" ? "HP:" : `${prefix}:`)) return rest;
  const usual = prefix.startsWith("SNOMEDCT_US") ? "SNOMEDCT_US" : PREFIXES.get(prefix);
  return usual ? `${usual}:${rest}` : code;
}

/** The CUI that a code such as `UMLS:C0009443` names. */
export const cuiInCode = (code: string): string | undefined => (code.startsWith("UMLS:") ? code.slice(5) : undefined);
