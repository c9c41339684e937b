export { AnalysedText, type TokenRange } from "./analysed-text.js";
export { BagCounter, countOf, featureOf } from "./bags.js";
export { ConceptProfiles, flattened, PROFILE_WEIGHTS, type ProfileWeights } from "./concept-profiles.js";
export {
  CORPUS_ATTACHMENT,
  CorpusBuilder,
  type CorpusScan,
  type StoredCorpus,
  scanCorpusText,
  storedCorpus,
} from "./corpus.js";
export type { Corpus } from "./corpus-view.js";
export { contentStem, soleConcept } from "./features.js";
export { type BlockWeights, instanceRow } from "./instance-features.js";
export { mergeLearned, restoreLearned, saveLearned } from "./learned-json.js";
export type { Passage } from "./passage.js";
export { RelatednessVectors } from "./relatedness.js";
export { evenSample } from "./sample.js";
export { Space } from "./space.js";
export { Target } from "./target.js";
export { decideWithModels, type Learned, meanDense, priorScores, type TermModel } from "./term-models.js";
export type { WordVectors } from "./word-vectors.js";
