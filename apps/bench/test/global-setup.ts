import { bundleBench } from "../bundle.js";

// The tests run the real app, bundled from source.
export default () => bundleBench("node_modules/.cache/bench");
