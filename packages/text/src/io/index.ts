export { writeAtomically } from "./atomic.js";
export { errorCode, fileError } from "./file-errors.js";
export { type OpenOptions, openText } from "./open.js";
