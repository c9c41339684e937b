export { CuikitError } from "@cuikit/text";
