/** What a word shares with its adjective, its noun and its Latin or Greek twin: "renal", "kidney" and "nephro-". */
import { wordMap, wordSet } from "./lemma.js";

/** Words that no suffix rule leads to their noun. */
const NOUNS = wordMap(`renal:kidney hepatic:liver cardiac:heart pulmonary,pulmonic:lung gastric:stomach
  cerebral:brain ocular,ophthalmic:eye cutaneous,dermal,dermatologic:skin oral:mouth nasal:nose dental:tooth
  osseous,bony:bone muscular:muscle articular:joint venous:vein arterial:artery thoracic,thorax:chest
  abdominal:abdomen ovarian:ovary uterine:uterus testicular:testis pancreatic:pancreas splenic:spleen vesical:bladder
  esophageal:esophagus laryngeal:larynx pharyngeal:pharynx lingual:tongue aural,otic:ear facial:face pelvic:pelvis
  femoral:femur humeral:humerus spinal:spine cranial:skull ventricular:ventricle valvular:valve cellular:cell
  fetal:fetus viral:virus fungal:fungus bacterial:bacterium febrile,pyrexia:fever epileptic:epilepsy
  diabetic:diabetes syncopal:syncope nauseous,nauseated:nausea infectious:infection depressed:depression
  anxious:anxiety obese:obesity pregnant:pregnancy painful,ache:pain dizzy:dizziness comatose:coma delirious:delirium
  demented:dementia confused,confusional:confusion constipated:constipation jaundiced:jaundice edematous:edema
  inflammatory,inflamed:inflammation bleeding,bleed:hemorrhage tumor,cancer,malignancy,neoplasia,neoplastic:neoplasm
  disorder,illness:disease infarct:infarction deficient:deficiency insufficient:insufficiency injured:injury
  fractured:fracture ruptured:rupture enlarged:enlargement impaired:impairment damaged:damage swollen:swelling
  neurologic,neurological:nervous auditory:hearing visual:vision cognitive:cognition mental:psychiatric rectal:rectum aortic:aorta tibial:tibia anal:anus
  allergic:allergy manic:mania hereditary,inherited,heritable:hereditary overdosage:overdose
  ii:2 iii:3 iv:4 v:5 vi:6 vii:7 viii:8 ix:9 xi:11 xii:12 xiii:13 i:1`);

/** Participles that say what ails the noun after them: a "ruptured spleen" is a rupture. */
export const AILING = wordSet("impaired fractured ruptured enlarged inflamed swollen");

/** Combining forms that name a part of the body. */
const SITES = wordMap(`nephr,ren:kidney hepat:liver cardi:heart pneum,pulm:lung gastr:stomach encephal:brain
  ocul,ophthalm:eye derm,dermat:skin oste:bone my:muscle arthr:joint splen:spleen ot:ear retin:retina neur:nervous 
  hemat,hem:hematologic vascul,angi:vascular enter:intestine`);

/** Endings that name what is wrong with the part. */
const AILMENTS = wordMap("otoxicity,otoxic:toxicity opathy,opathic:disease algia:pain omegaly:enlargement");
const COMPOUND = new RegExp(`^(${[...SITES.keys()].join("|")})(${[...AILMENTS.keys()].join("|")})$`);

/** Each pair of noun and adjective endings is cut back to the same letters. The first rule that fits is used. */
const ENDINGS: readonly (readonly [RegExp, string])[] = [
  [/(?<=..)(?:osis|otic)$/, "ot"],
  [/(?<=..)(?:ysis|ytic)$/, "yt"],
  [/(?<=..)(?:itis|itic)$/, "itis"],
  [/(?<=..)(?:stasis|static)$/, "stat"],
  [/(?<=..)(?:plasia|plastic)$/, "plas"],
  [/(?<=..)(?:esia|esis|etic)$/, "et"],
  [/(?<=..)(?:matous|matic)$/, "m"],
  [/(?<=...[st])(?:ion|ive)$/, "iv"],
  [/(?<=....)(?:icity|ical|ism|iac|ial|ic|ia|ium|al|ous|um|us|[aey])$/, ""],
];

const ADJECTIVE = /(?:ic|ical|al|ive|ous|ar|ary|ory|ile|ine|ian|ant|ent|ed|ful|iac)$/;
const OTHER_ADJECTIVES = wordSet("obese dizzy comatose bony swollen");

const headsLike = (heads: string, ...broader: string[]) => [...wordSet(heads)].map((head) => [head, broader] as const);

/** Heads that can give way to broader ones, best first, where the vocabulary has no term with the head itself. */
export const BROADER_HEADS: ReadonlyMap<string, readonly string[]> = new Map([
  ...headsLike(
    "dysfunction impairment disturbance deficit decline deterioration difficulty problem complication involvement",
    "disease",
  ),
  ...headsLike("lesion injury", "disease"),
  ...headsLike("damage trauma", "injury", "disease"),
  ...headsLike("toxicity", "poisoning", "disease"),
  ...headsLike("defect anomaly malformation", "abnormality", "disease"),
  ...headsLike("abnormality", "defect", "disease"),
  ...headsLike("carcinoma adenocarcinoma", "neoplasm"),
]);

export interface Root {
  /** Whether it comes from another word, and not from cutting an ending. */
  readonly isOther: boolean;
  readonly root: string;
  /** The root of the first part of a compound: that of "kidney" for "nephrotoxicity". */
  readonly site?: string;
}

/** Passes every word that has one of the endings, at less cost than trying each. */
const MAY_HAVE_ENDING = /(?:[aey]|[iu]s|[ia]c|ion|[su]m|al)$/;

function cutEnding(word: string): string {
  if (!MAY_HAVE_ENDING.test(word.slice(-3))) return word;
  for (const [ending, replacement] of ENDINGS) if (ending.test(word)) return word.replace(ending, replacement);
  return word;
}

export function rootOf(lemma: string): Root {
  const noun = NOUNS.get(lemma);
  const compound = lemma.length > 6 ? COMPOUND.exec(lemma) : null;
  if (compound === null) return { root: cutEnding(noun ?? lemma), isOther: noun !== undefined };
  return {
    root: cutEnding(AILMENTS.get(compound[2]) ?? ""),
    site: cutEnding(SITES.get(compound[1]) ?? ""),
    isOther: true,
  };
}

export const looksAdjectival = (lemma: string): boolean =>
  ADJECTIVE.test(lemma.slice(-4)) || OTHER_ADJECTIVES.has(lemma);
