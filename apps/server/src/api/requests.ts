/** The schemas that check requests. The OpenAPI document is made from them. */
import { MEASURES } from "@cuikit/annotator";
import { stringifyRecord } from "@cuikit/formats";
import { isJsonObject } from "@cuikit/text/parse";
import { z } from "zod";

const MAX_SENSES = 1000;

/** A number such as `17.0` or a 64-bit id is parsed into a holder of its digits. This checks the number itself. */
const numeric = <T extends z.ZodType>(schema: T) =>
  z.preprocess((value) => (isJsonObject(value) ? JSON.parse(stringifyRecord(value)) : value), schema);

/** A list whose length is checked before its items are, so that a huge one is refused at once. */
const listOf = <T extends z.ZodType>(item: T, most: number) => z.array(z.any()).max(most).pipe(z.array(item).max(most));

const identifier = numeric(z.union([z.string(), z.number()], "Expected a string or a number"));
const offset = numeric(z.int().min(0)).describe("In code points, from 0. An end is exclusive.");
const name = z.string().min(1).max(1000);
const flag = z.enum(["true", "false"]).optional();

export const documentIn = z
  .looseObject({
    id: identifier.optional().describe("The default is its place in the batch, from 1."),
    text: z.string().optional().describe("Without it, `title` and `abstract` are joined by one space."),
  })
  .refine((record) => Object.keys(record).some((key) => /^(?:text|title|abstract)$/i.test(key)), {
    path: ["text"],
    error: "The document has no text",
  })
  .meta({ id: "Document", description: "Other fields pass through.", examples: [{ id: "n1", text: "No fever." }] });

const senseDescription = z.looseObject({
  id: identifier,
  name: z.string().nullish(),
  semanticTypes: listOf(z.string(), MAX_SENSES).nullish(),
  definition: z.string().nullish(),
});

export const instanceIn = z
  .looseObject({
    id: identifier.nullish(),
    term: z.string().nullish(),
    text: z.string(),
    start: offset.nullish(),
    end: offset.nullish(),
    senses: listOf(z.union([identifier, senseDescription], "Expected an id, or an object with one"), MAX_SENSES)
      .nullish()
      .describe("The default is the senses that the model or the vocabulary has for the term."),
  })
  .meta({
    id: "Instance",
    description: "One use of an ambiguous term. The offsets may be left out if the text holds the term once.",
    examples: [{ id: "n1.17", term: "cold", text: "No fever, only a cold.", start: 17, end: 21 }],
  });

export const pairIn = z
  .strictObject({
    a: name.describe("An id, a source code or a term. Of a term's senses, the closest to the other is used."),
    b: name,
    measure: z
      .enum([...MEASURES.keys()])
      .optional()
      .describe("The default is `relatedness`."),
    ic: z
      .enum(["seco", "sanchez", "corpus"])
      .optional()
      .describe("The information content of res, lin, jcn and faith."),
    virtualRoot: z.boolean().optional().describe("Joins the roots, so that concepts of different trees have a score."),
  })
  .meta({ id: "Pair", examples: [{ a: "hand", b: "foot", measure: "path" }] });

export const noParameters = z.strictObject({});
export const explainParameters = z.strictObject({ explain: flag.describe("Adds what each answer rests on.") });
export const annotateParameters = explainParameters.extend({
  linkOnly: flag.describe("Finds concepts for the document's own `mentions`, and no others."),
});
export const conceptParameters = z.strictObject({ id: name.describe("An id or a source code.") });
export const searchParameters = z.strictObject({
  q: z.string().trim().min(1).max(200).describe("An id, a code, or the starts of a term's words."),
  limit: z.coerce.number().int().min(1).max(100).optional().describe("The default is 20."),
});
export const readParameters = z.strictObject({
  name: name.describe("The file's name. Its ending hints at its format."),
});

export const termIn = z.strictObject({ term: name });
export const labelIn = z.strictObject({
  use: z.int().describe("The `number` of the use."),
  sense: name.nullable().describe("One of its senses, `None` for none of them, or null to skip it."),
});
