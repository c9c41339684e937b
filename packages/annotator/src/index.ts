export { CuikitError } from "@cuikit/text";
export * from "./files/index.js";
export { type BuildOptions, type BuildProgress, buildKnowledgeBase } from "./knowledge-base/build.js";
export { type FoundKnowledgeBase, findKnowledgeBase, installedKnowledgeBasePath } from "./knowledge-base/open.js";
export * from "./similarity/index.js";
