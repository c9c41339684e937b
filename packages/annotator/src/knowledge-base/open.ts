import { existsSync } from "node:fs";
import { join } from "node:path";
import type { KnowledgeBase } from "@cuikit/umls-core";
import { openKnowledgeBase } from "@cuikit/umls-core/sqlite";
import envPaths from "env-paths";

/** Where `cuikit kb fetch` installs its knowledge base: under CUIKIT_HOME, else in the user's data folder. */
export function installedKnowledgeBasePath(): string {
  return join(process.env.CUIKIT_HOME || envPaths("cuikit", { suffix: "" }).data, "default.db");
}

export interface FoundKnowledgeBase {
  readonly kb: KnowledgeBase;
  /** `named` is by the caller or by CUIKIT_KB. */
  readonly origin: "named" | "installed" | "starter";
  /** Absent for the starter vocabulary. */
  readonly path?: string;
}

/** Opens the file at `path`, else the one that CUIKIT_KB names, else the installed one, else the starter vocabulary. */
export async function findKnowledgeBase(path?: string): Promise<FoundKnowledgeBase> {
  const named = path ?? (process.env.CUIKIT_KB || undefined);
  if (named !== undefined) return { kb: openKnowledgeBase(named), origin: "named", path: named };
  const installed = installedKnowledgeBasePath();
  if (existsSync(installed)) return { kb: openKnowledgeBase(installed), origin: "installed", path: installed };
  const { starterKnowledgeBase } = await import("@cuikit/umls-core/starter");
  return { kb: await starterKnowledgeBase(), origin: "starter" };
}
