import { stem as porter2 } from "porter2";

const GREEK_NAMES =
  "alpha beta gamma delta epsilon zeta eta theta iota kappa lambda mu nu xi omicron pi rho sigma sigma tau upsilon phi chi psi omega".split(
    " ",
  );
const LIGATURES: Readonly<Record<string, string>> = { æ: "ae", œ: "oe", ø: "o", ß: "ss", ł: "l", đ: "d", ı: "i" };
const NOT_ASCII = /[^\0-\x7f]/;

/** A word in lower case, without accents, and with Greek letters spelled out. */
export function fold(word: string): string {
  if (!NOT_ASCII.test(word)) return word.toLowerCase();
  return word
    .normalize("NFKD")
    .toLowerCase()
    .replace(/[\p{M}\u00ad]/gu, "")
    .replace(/[α-ω]/g, (letter) => GREEK_NAMES[letter.charCodeAt(0) - 0x3b1])
    .replace(/[æœøßłđı]/g, (letter) => LIGATURES[letter]);
}

/** No English word is longer. Longer tokens are sequences or identifiers, and are their own stems. */
const LONGEST_STEMMED = 64;

/** The Porter2 stem of a word in lower case. */
export function stem(word: string): string {
  return word.length > LONGEST_STEMMED ? word : porter2(word);
}

/** English function words, in lower case. */
export const STOP_WORDS: ReadonlySet<string> = new Set(
  `a about above across after again against all almost along already also although always am among an and another any
  anyone anything are around as at be became because become becomes been before being below beside besides between
  beyond both but by can cannot could did do does doing done down due during each eg either else enough especially et
  etc even ever every except few for from further had has have having he hence her here hers herself him himself his
  how however i ie if in indeed into is it its itself just least less many may me might more moreover most mostly much
  must my myself neither never nevertheless no nobody none nor not nothing now of off often on once one only onto or
  other others otherwise our ours ourselves out over own per perhaps quite rather s same several shall she should since
  so some someone something sometimes still such than that the their theirs them themselves then there thereafter
  thereby therefore these they this those though through throughout thus to together too toward towards under unless
  until up upon us versus very via vs was we well were what whatever when whenever where whereas whereby whether which
  while who whoever whom whose why will with within without would yet you your yours yourself`.split(/\s+/),
);
