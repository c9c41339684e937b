export { writeAtomically } from "./atomic.js";
export { errorCode, fileError } from "./file-errors.js";
export { refuseBinary } from "./not-text.js";
export { type OpenOptions, openText } from "./open.js";
