export { MIN_ADAPT_USES } from "./default/adapt.js";
export { SIGNAL_WEIGHTS, type SignalWeights } from "./default/profile-method.js";
export { ADAPT_SAMPLE, unsupervised } from "./default/unsupervised.js";
