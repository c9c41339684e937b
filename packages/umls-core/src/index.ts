export type * from "./knowledge-base.js";
