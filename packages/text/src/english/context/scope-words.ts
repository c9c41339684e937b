/** The words that end a trigger's scope or carry it on. */
import { wordClasses } from "../word-lists.js";

/** Ends every scope. */
export const TERMINATOR = 1 << 0;
/** Ends the scope of a trigger that governs a noun phrase. */
export const VERB = 1 << 1;
/** Stands between a subject and the trigger that follows it. */
export const LINKING = 1 << 2;
/** What follows it is a circumstance, outside the scope until the list goes on. */
export const PREPOSITION = 1 << 3;
export const AND = 1 << 4;
export const OR = 1 << 5;
/** Passes the scope on to its complement: "no evidence of". */
export const CARRIER = 1 << 6;
/** After a comma, shows that the item is a finding of its own. */
export const AFFIRMING = 1 << 7;
/** Returns from the past to the present. */
export const PRESENT = 1 << 8;
/** Returns from someone else to the patient. */
export const PATIENT = 1 << 9;
export const ARTICLE = 1 << 10;
export const VERSUS = 1 << 11;
/** Ends the scope of any trigger but a person. */
export const RELATIVE_PRONOUN = 1 << 12;

/** After an item, shows that it is a finding of its own: "no fever, cough present". */
export const STATE = 1 << 13;

/** May stand for the patient or for a relative just named. */
export const PRONOUN = 1 << 14;

/** The words that tell a patient who is a parent from a patient's parent. */
export const PARENT = 1 << 15;
export const AGE = 1 << 16;
export const OF = 1 << 17;
export const COUNT = 1 << 18;
export const HAVING = 1 << 19;
export const INTRODUCING = 1 << 20;

/** The first word of a label that belongs to the visit, and of one that may also head a part of a past history. */
export const VISIT_LABEL = 1 << 21;
export const SYSTEM_LABEL = 1 << 22;
/** Reports what a test found. */
export const FINDING = 1 << 23;

/** Announces a list, and names what it holds: "the following symptoms". */
export const ANNOUNCING = 1 << 24;
export const LISTED = 1 << 25;
/** Gives a diagnosis as the cause of a finding, alone or with a preposition. */
export const CAUSING = 1 << 26;
/** After a comma, begins an instruction: "if fever develops, stop the drug". */
export const ORDERING = 1 << 27;
/** Shows that a "versus" later in the sentence compares, and offers no rival diagnoses. */
export const COMPARING = 1 << 28;

const AUXILIARIES =
  "is are was were has have had be been did does do could can will should must may might would remains remained";

export const SCOPE_WORDS = wordClasses([
  [
    TERMINATOR,
    `but however although though yet except apart aside besides other whereas while because despite nevertheless
    only still therefore thus so hence when until unless since positive given`,
  ],
  [RELATIVE_PRONOUN, "which who whom whose that where than"],
  [
    VERB,
    `${AUXILIARIES} reports reported endorses admits complains complained complaining presents presented presenting shows
    showed reveals revealed demonstrates demonstrated indicates indicated suggests suggested confirmed occurred occurs
    develop developed develops underwent show became showing received takes taking started start continue continues continued persists persisted
    improved improves leads led causes caused produced resulted admitted came returned treated requires required exists`,
  ],
  [
    LINKING,
    `${AUXILIARIES} also now all both still again since then clinically subsequently came returned back test tests testing screen
    screening serology status isn wasn weren aren hasn haven didn doesn couldn n considered thought felt seems appears`,
  ],
  [
    PREPOSITION,
    `in on at with after before during following among between by from to for under within into through throughout over
    upon around near against via due secondary as`,
  ],
  [AND, "and &"],
  [OR, "or nor /"],
  [VERSUS, "versus vs"],
  [
    CARRIER,
    `evidence sign signs symptom symptoms history episode episodes case cases finding findings feature features
    complaint complaints suggest indicate suspicion concern need indication`,
  ],
  [AFFIRMING, "mild moderate severe small large slight some ongoing persistent stable just new + a an"],
  [STATE, "present improving worsening unchanged persisting better worse controlled managed"],
  [PRESENT, "now currently current today new presents presented presenting admitted complains complaining here acute"],
  [PATIENT, "patient pt he she"],
  [PRONOUN, "he she"],
  [ARTICLE, "a an the any his her"],
  [PARENT, "mother father mom mum dad grandmother grandfather"],
  [AGE, "old yo"],
  [OF, "of"],
  [COUNT, "one two three four five six twins"],
  [HAVING, "his her their my whose s has have had with for"],
  [INTRODUCING, "a an this"],
  [VISIT_LABEL, "o a i gen general vs bp temp cxr ecg ekg ct mri echo ultrasound ua cbc bmp"],
  [SYSTEM_LABEL, "heent neck chest lungs cv abdomen abd ext extremities skin neuro"],
  [FINDING, "shows showed reveals revealed demonstrates demonstrated"],
  [ORDERING, "please stop take hold give discontinue call go seek apply"],
  [COMPARING, "risk risks rates odds groups incidence prevalence mortality deaths outcomes"],
  [ANNOUNCING, "following"],
  [LISTED, "symptoms signs findings features complaints conditions problems diagnoses diseases illnesses medications"],
  [
    CAUSING,
    "due secondary consistent compatible represent represents reflect reflects favor favour etiology aetiology",
  ],
]);
