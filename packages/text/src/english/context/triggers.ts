/**
 * The phrases that put mentions in context. Commas and line ends separate them, and `(a|b|)` stands for `a`, `b` or
 * nothing. Letter case is ignored, `not` stands for `n't` too, `yyyy` for a year of the last century,
 * and the longest phrase at each place wins.
 */
import { HISTORICAL, NEGATED, OTHER_PERSON, UNCERTAIN } from "./flags.js";

/**
 * - `forward`, `backward`: governs what follows, or what precedes. A phrase listed as both governs what follows
 *   unless nothing that could be its object does.
 * - `adjacent`: governs only a mention that follows at once.
 * - `prefix`: governs only a mention of one word that it is written on to.
 * - `opening`: governs what follows, but only where it opens a sentence or an item.
 * - `answer`: governs the label before it, as in "Fever: no".
 * - `between`: governs the mentions on both sides, where they are rival diagnoses.
 * - `pseudo`: looks like a trigger and is none.
 */
type Governing = "forward" | "backward" | "adjacent" | "prefix" | "opening" | "answer" | "between" | "pseudo";
/**
 * Conditions on a phrase's other roles.
 * - `direct`: a mention must be its object. "Does not seem to have helped the pain" denies no pain.
 * - `ofDisorder`: the next mention must be a disorder. "Call the office for biopsy results" doubts no biopsy.
 */
export type Role = Governing | "direct" | "ofDisorder";

const RELATIVE = `(mother|father|mom|mum|dad|parents|sister|sisters|brother|brothers|sibling|siblings|son|sons|daughter|
  daughters|aunt|aunts|uncle|uncles|cousin|cousins|niece|nephew|grandmother|grandfather|grandparent|grandparents|grandma|
  grandpa|grandson|granddaughter|wife|husband|spouse|partner|boyfriend|girlfriend|roommate|friend|coworker|relatives|
  family member|family members)`.replace(/\n\s*/g, "");
const HISTORY = "(history|hx|h/o)";
const PERIODS = "(hour|hours|day|days|week|weeks|wk|month|months)";
const FULLY = "(entirely|completely|definitely|definitively|totally|)";
const IF_ANYONE_HAS = "if (you|he|she|the patient|patient) (has|have|develop|develops|experience|experiences|notice)";
const DENIES_HAVING = `not (found|noted|appear|seem) to have, not (been|) any, not (think|believe) (he|she|the patient) has
  (denies|denied) (that|) (he|she) (has|had|has had), (denies|denied) (ever|) having had`;
const CALL_FOR = "call (your|the) (doctor|office) for";
const SEEN = `(seen|observed|found|noted|detected|identified|present|evident|visible|visualized|visualised|appreciated|
  demonstrated|reported|palpable|elicited|encountered|apparent|documented|isolated)`.replace(/\n\s*/g, "");
const SHOW =
  `(have|has|had|having|show|shown|reveal|demonstrate|develop|developed|experience|experienced|exhibit|report|
  notice|noticed|endorse|describe|complain of|complained of|suffer from|cause|produce|induce|find|detect|identify|see|
  observe|take|taking|taken|use|using|receive|received|require|need|undergo|suggest|indicate|feel)`.replace(
    /\n\s*/g,
    "",
  );

export const TRIGGERS: readonly (readonly [role: Role, flag: number, phrases: string])[] = [
  [
    "forward",
    NEGATED,
    `no, without, w/o, neither, nor, nil, deny, denies, denied, denying, absent, absence of, lacking, lacks, lacked
    (negative|neg|-ve|unremarkable) for, free (of|from), clear of, devoid of, resolution of, rather than, instead of
    (not|never|no longer) (yet|ever|currently|) ${SHOW}, (fail|fails|failed) to (show|reveal|demonstrate|detect|identify)
    (ruled|rules) out, not (think|believe) (this|it) is, not (consistent with|suggestive of|accompanied by|suspicious for)
    ${DENIES_HAVING}
    none (had|has|have|developed|showed|experienced)
    none of (the|these|our) (patients|subjects|children|cases) (had|has|have|developed|showed|experienced)
    no (patient|patients|subject|child|one) (had|has|developed|showed|experienced)`,
  ],
  ["direct", NEGATED, DENIES_HAVING],
  ["prefix", NEGATED, "non-"],
  ["opening", NEGATED, "(-), (pertinent|) (neg|negative|negatives) :"],
  ["adjacent", NEGATED, "not, never, no longer, not (in|on), lack of"],
  [
    "backward",
    NEGATED,
    `(not|never|no longer) (be|been|) ${SEEN}, not (occur|recur|develop), ruled out, excluded, absent, denied, resolved
    not (recurred|suspected), (went|gone) away, (negative|neg) (:|), -ve, (-), -free, undetectable`,
  ],
  ["answer", NEGATED, "no, none, never, nil, denies, denied, absent, negative, neg, nkda, nka"],
  [
    "pseudo",
    NEGATED,
    `(no|without) (significant|statistically significant|appreciable|further|) (interval|) (change|changes|increase|decrease)
    (no|without) (significant|) (improvement|reduction|relief|worsening|progression|benefit|response)
    no (significant|statistically significant|) (difference|differences|effect|effects|correlation|association|relation)
    no (significant|) (relationship|influence|impact), no (doubt|consensus|matter|more than|less than|cause|role)
    (+), c/o, not (only|just|necessarily|without|all), no longer than, whether or not, with (and|or) without, without (difficulty|doubt|delay|regard)
    (gram|false|true|triple|coagulase|dominant) (-|) negative, excluded from, not (yet|fully|completely|) resolved
    (partially|partly|nearly) resolved, (partial|incomplete) resolution of, (presence or|presence and) absence of
    (never|not|almost|nearly|partly|mostly) (really|quite|fully|completely|) (went|gone) away, (went|gone) away (on|to|for)
    (was|were|had) not (been|) suspected, not suspected (until|before)`,
  ],
  [
    "forward",
    UNCERTAIN,
    `possible, possibly, probable, probably, likely, perhaps, presumed, presumably, presumptive, questionable, question of
    suspect, suspected, (suspicion|suspicious) (of|for), (concern|concerns|concerning|concerned|worrisome) (for|about)
    suggestive of, (equivocal|indeterminate) for, rule out, r/o, to exclude, (evaluate|assess|evaluation) for, query
    (not|unable to) ${FULLY} (exclude|rule out), differential (diagnosis|diagnoses|) (also|) (includes|include|is|:), ddx
    (may|might|could) (represent|reflect|indicate), (he|she|patient|pt) (may|might|could) have
    may have had, (which|this|it) (may|might|could) be
    (unclear|uncertain|unsure|not sure|not clear) (whether|if) (he|she|the patient|there|this|it|) (has|had|is|was|)
    (is|are|was|were|) (most|) (likely|probably|possibly) (due to|secondary to|from|represents|reflects|had|has), ?
    (return|call|seek care) if, (return|call|seek care|) ${IF_ANYONE_HAS}, (watch|monitor) for
    return precautions (given|reviewed|discussed|) for, return for worsening, ${CALL_FOR}`,
  ],
  ["ofDisorder", UNCERTAIN, CALL_FOR],
  ["direct", UNCERTAIN, "consider"],
  ["between", UNCERTAIN, "vs, versus"],
  ["opening", UNCERTAIN, "doubt, consider, less likely"],
  ["opening", UNCERTAIN, "if, if (he|she|the patient|patient|you|there) (has|have|develops|develop|is|are)"],
  [
    "backward",
    UNCERTAIN,
    `not ${FULLY} (be|been|) ${FULLY} (excluded|ruled out), (be|being) (ruled out|excluded|considered)
    suspected, possible, probable, likely, unlikely, questionable, doubtful, equivocal, a possibility
    less likely (.|;|given), in the differential (.|;), (is|are|remain|remains|also|still|high) on the differential (.|;)`,
  ],
  [
    "pseudo",
    UNCERTAIN,
    `(as|if|when|whenever|where) possible, (more|less|as|equally) likely, (likely|probable) (explanation|mechanism), possible risk
    (possible|likely|unlikely) (to|that), (return|call|) if you have (any|) (further|other|) (questions|concerns) (about|regarding)
    possible (explanation|role|mechanism|mechanisms|relationship|association|effect|effects|use), (make|makes|made) possible`,
  ],
  [
    "forward",
    HISTORICAL,
    `${HISTORY} of, h/o, hx, past (medical|surgical|) history (includes|of|significant for|is significant for|notable for)
    (pmh|pmhx) (of|significant for|includes), history (is|) (significant|notable|remarkable) for, s/p, status post
    (medical|surgical) history includes, previously (had|undergone|underwent|diagnosed with|treated for)`,
  ],
  ["adjacent", HISTORICAL, "prior, previous, past, former, remote, old, childhood, healed, ex-"],
  [
    "backward",
    HISTORICAL,
    "(year|years|yrs|months|decades) (ago|earlier|previously), in the past, as a child, in yyyy",
  ],
  [
    "pseudo",
    HISTORICAL,
    `${PERIODS} ('|'s|) ${HISTORY} (of|), (natural|social|interval) ${HISTORY} (of|), history of (the|) (present|presenting), prior to
    (year|years|yr|month|months|week|weeks|day|days) (-|) old, the past, c/o, p/w, a/w`,
  ],
  [
    "forward",
    OTHER_PERSON,
    `${RELATIVE}, mothers with, (family|fam) ${HISTORY} (of|), family medical history (of|includes), (fh|fhx) of`,
  ],
  [
    "backward",
    OTHER_PERSON,
    `in (his|her|a|an|the|my|both|two|) (maternal|paternal|) ${RELATIVE}, (run|runs|) in (the|his|her|my) family`,
  ],
  [
    "pseudo",
    OTHER_PERSON,
    `${RELATIVE} (reports|reported|states|stated|says|said|notes|noted|noticed|denies|describes|called|brought|found)
    (by|with|per|to) (his|her|the|) ${RELATIVE}, (sister|daughter) (chromatid|chromatids|cell|cells), (binding|interaction) partner
    (relatives|parents|siblings) of`,
  ],
];
