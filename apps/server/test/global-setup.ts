import { bundle } from "../../../.config/bundle.js";

// A thread cannot run TypeScript, so the tests' threads run a bundle of the sources.
export default () => bundle({ worker: "src/worker/index.ts" }, "node_modules/.cache/server");
