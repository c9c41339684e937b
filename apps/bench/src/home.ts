import { existsSync } from "node:fs";
import { dirname, join } from "node:path";
import { fileURLToPath } from "node:url";

function packageAround(folder: string): string {
  return existsSync(join(folder, "package.json")) || folder === dirname(folder)
    ? folder
    : packageAround(dirname(folder));
}

const HOME = packageAround(dirname(fileURLToPath(import.meta.url)));

/** A path within the app's own folder, whether it runs from source or from a bundle. */
export const inApp = (...parts: string[]): string => join(HOME, ...parts);
