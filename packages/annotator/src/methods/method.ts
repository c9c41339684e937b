import type { Disambiguator } from "@cuikit/text";
import type { KnowledgeBase } from "@cuikit/umls-core";

/** A method's settings by name. They are plain JSON, since a model file records them. */
export type MethodOptions = Readonly<Record<string, string | number | boolean | readonly string[] | undefined>>;

/** An entry in the table of disambiguation methods. */
export interface Method {
  readonly description: string;
  /** The names of the settings that it takes. */
  readonly options?: readonly string[];
  /** The method before it has learned anything. It throws `BAD_OPTION` on a setting's wrong value. */
  create(kb: KnowledgeBase, options: MethodOptions): Disambiguator | Promise<Disambiguator>;
}
