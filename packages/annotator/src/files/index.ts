export { readAllDocuments, readDocumentFile, readDocuments } from "./documents.js";
export {
  dataSetReader,
  inputKind,
  listInstanceFiles,
  readInstanceFile,
  readInstances,
  readInstancesAsListed,
  streamInstances,
  streamInstancesAsListed,
} from "./instances.js";
export { type InputFile, listInputs } from "./list.js";
export { mmiRanker } from "./mmi.js";
export { type FileOptions, INPUT_FORMATS } from "./open.js";
