import { Annotator } from "@cuikit/annotator";
import { knowledgeBaseAt, termsAt } from "./loaded.js";
import type { Material } from "./trial.js";

export interface Found {
  readonly term: string;
  readonly instances: number;
  /** The targets that a mention covers, and those of them that it links to their sense. */
  readonly found: number;
  readonly right: number;
}

/**
 * Annotates each instance's whole text, with no word of where the target is.
 *
 * @param overlaps - Whether mentions inside longer ones are kept. The shortest that covers the target then counts.
 */
export async function throughAnnotate({ kb, path }: Material, overlaps: boolean): Promise<Found[]> {
  const annotator = await Annotator.open({ kb: knowledgeBaseAt(kb), ...(overlaps && { overlaps }) });
  return (await termsAt(path, true)).map((uses) => {
    const links = uses.flatMap(({ text, start, end, sense }) => {
      const covering = annotator.annotate(text).mentions.filter((it) => it.start <= start && it.end >= end);
      const mention = covering.at(overlaps ? -1 : 0);
      return mention ? [mention.concept === sense] : [];
    });
    return { term: uses[0].term, instances: uses.length, found: links.length, right: links.filter(Boolean).length };
  });
}
