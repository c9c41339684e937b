import { CuikitError } from "../model/errors.js";

const DAMAGED_GZIP = ["The gzip data is cut short or damaged.", "Download or compress the file again."] as const;
const NOT_PERMITTED = ["Permission is denied.", "Check the permissions of the file and its folder."] as const;
const DISK_FULL = ["The disk is full.", "Free some space, or write to another disk."] as const;

const KNOWN: Readonly<Record<string, readonly [problem: string, fix: string]>> = {
  ENOENT: ["There is no such file or folder.", "Check the path."],
  ENOTDIR: ["Part of the path is not a folder.", "Check the path."],
  EEXIST: ["Part of the path is not a folder.", "Check the path."],
  EISDIR: ["This is a folder.", "Name a file."],
  EACCES: NOT_PERMITTED,
  EPERM: NOT_PERMITTED,
  EROFS: ["The disk is read-only.", "Write somewhere else."],
  ENOSPC: DISK_FULL,
  EDQUOT: DISK_FULL,
  SQLITE_FULL: DISK_FULL,
  EFBIG: ["The file is larger than the system allows.", "Write to another disk, or raise the limit."],
  Z_BUF_ERROR: DAMAGED_GZIP,
  Z_DATA_ERROR: DAMAGED_GZIP,
};

/** The `code` of a system error. */
export function errorCode(error: unknown): string | undefined {
  return error instanceof Error && "code" in error && typeof error.code === "string" ? error.code : undefined;
}

/** A system error that the user can mend, in plain words. Any other error is returned as it is. */
export function fileError(error: unknown, file: string, line?: number): unknown {
  const known = KNOWN[errorCode(error) ?? ""];
  return known ? new CuikitError("FILE", known[0], { file, line, fix: known[1], cause: error }) : error;
}
