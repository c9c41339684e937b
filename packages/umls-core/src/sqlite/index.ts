export { isSqliteFile } from "./connection.js";
export { type KnowledgeBaseFile, type OpenKnowledgeBaseOptions, openKnowledgeBase, type SharedArrays } from "./open.js";
export { knowledgeBaseSource } from "./source.js";
export { type ImportProgress, type WriteOptions, writeKnowledgeBase } from "./write.js";
