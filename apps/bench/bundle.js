import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { bundle, bundleCommand } from "../../.config/bundle.js";

/** Bundles the app from source, with the `cuikit` command that it times in `cli`. `outdir` lies within the app. */
export async function bundleBench(outdir) {
  const entries = ["main", "worker", "probe"].map((name) => fileURLToPath(new URL(`src/${name}.ts`, import.meta.url)));
  await bundle(entries, outdir);
  await bundleCommand(join(outdir, "cli"));
}
