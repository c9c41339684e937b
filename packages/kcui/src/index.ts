export { SUPERVISED_BLOCKS, supervised } from "./default/supervised.js";
