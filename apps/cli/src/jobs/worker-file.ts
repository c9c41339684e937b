import { extname } from "node:path";

/** The `filename` of a piscina pool: the bundle of `worker.ts`, which lies beside the one that this is in. */
export const workerFile = (): string => new URL(`worker${extname(import.meta.url)}`, import.meta.url).href;
