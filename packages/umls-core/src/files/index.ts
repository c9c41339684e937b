export { type OpenVocabularyOptions, openVocabulary } from "./open.js";
