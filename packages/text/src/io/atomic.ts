import { randomBytes } from "node:crypto";
import { rmSync } from "node:fs";
import { chmod, mkdir, open, realpath, rename, rm, stat } from "node:fs/promises";
import { basename, dirname, join } from "node:path";
import { fileError } from "./file-errors.js";

/**
 * Makes `path` appear whole or not at all. `write` fills a hidden file beside it, which is flushed to the disk
 * and renamed. On an error or `process.exit` the hidden file is removed and an existing file stays as it was.
 * A replaced file keeps its permissions, and a symbolic link keeps pointing to it.
 */
export async function writeAtomically<T>(path: string, write: (temporary: string) => T | Promise<T>): Promise<T> {
  const target = await realpath(path).catch(() => path);
  const temporary = join(dirname(target), `.${basename(target)}.${randomBytes(4).toString("hex")}.partial`);
  const discard = (): void => rmSync(temporary, { force: true });
  process.on("exit", discard);
  try {
    await mkdir(dirname(target), { recursive: true });
    const existing = await stat(target).catch(() => undefined);
    if (existing && !existing.isFile()) throw Object.assign(new Error("Not a file"), { code: "EISDIR" });
    const file = await open(temporary, "wx", existing && existing.mode | 0o200);
    try {
      const result = await write(temporary);
      await file.sync();
      if (existing) await chmod(temporary, existing.mode);
      await rename(temporary, target);
      return result;
    } finally {
      await file.close();
    }
  } catch (error) {
    await rm(temporary, { force: true }).catch(() => {});
    throw fileError(error, path);
  } finally {
    process.off("exit", discard);
  }
}
