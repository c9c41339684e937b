import type { KnowledgeBase } from "@cuikit/umls-core";
import { Option } from "commander";
import { refuseOverwritingInput } from "./destination.js";
import { note } from "./output.js";

export interface KbFlags {
  kb?: string;
  /** The command's output, which must not replace the knowledge base. */
  out?: string;
}

export function kbOption(): Option {
  return new Option("--kb <file>", "the knowledge base (default: CUIKIT_KB, the one from `kb fetch`, or the starter)");
}

/** Opens the knowledge base that the flags mean, and says which it is where the user named none. */
export async function openKb(flags: KbFlags): Promise<KnowledgeBase> {
  const { findKnowledgeBase } = await import("@cuikit/annotator");
  const { kb, origin, path } = await findKnowledgeBase(flags.kb);
  await refuseOverwritingInput(flags.out, [path]);
  if (origin === "installed") note(`Using the installed knowledge base, ${path}. Choose another with --kb.`);
  if (origin === "starter") {
    note(`Using the starter vocabulary of ${kb.size} concepts. For all of MeSH, run: cuikit kb fetch mesh`);
  }
  return kb;
}
