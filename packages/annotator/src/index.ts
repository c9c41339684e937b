export { CuikitError } from "@cuikit/text";
export * from "./files/index.js";
