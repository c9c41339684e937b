import { bundleCommand } from "../../../.config/bundle.js";

// The tests run the real command, bundled from source so that they need no build of the packages.
export default () => bundleCommand("node_modules/.cache/cuikit");
