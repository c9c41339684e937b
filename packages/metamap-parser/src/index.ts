export { detectMetaMapFormat, METAMAP_FORMATS, type MetaMapFormat } from "./detect.js";
export {
  type MetaMapOptions,
  metaMapDocument,
  parseMetaMap,
  readMetaMapDocuments,
  readMetaMapRecords,
} from "./read.js";
export type * from "./records.js";
