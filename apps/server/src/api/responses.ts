/** The schemas that describe answers. The page takes its types from them. */
import { z } from "zod";

const texts = z.array(z.string()).readonly();
const id = z.union([z.string(), z.number()]);
const confidence = z.number().min(0).max(1);
const span = { start: z.int(), end: z.int() };
const named = z.object({ id: z.string(), name: z.string() });

const evidence = z
  .array(
    z.object({
      kind: z.enum(["word", "concept", "pattern"]),
      text: z.string(),
      concept: z.string().optional(),
      weight: z.number(),
    }),
  )
  .optional()
  .describe("With `explain`: what decided, strongest first.");

const mention = z
  .looseObject({
    ...span,
    text: z.string(),
    concept: z.string(),
    name: z.string(),
    codes: texts,
    semanticTypes: texts,
    confidence,
    negated: z.boolean(),
    uncertain: z.literal(true).optional(),
    historical: z.literal(true).optional(),
    otherPerson: z.literal(true).optional(),
    alternatives: z.array(z.looseObject({ concept: z.string(), name: z.string().optional(), confidence })),
    evidence,
  })
  .meta({ id: "Mention", description: "Offsets count code points, and the end is exclusive." });

const unlinked = z.looseObject(span).describe("With `linkOnly`: a span that fits no concept.");

export const annotated = z
  .looseObject({ id, text: z.string(), mentions: z.array(z.union([mention, unlinked])) })
  .meta({ id: "AnnotatedDocument" });

export const decision = z
  .object({
    id: z.string(),
    sense: z.string().nullable().describe("Null where no sense of the term is known."),
    confidence,
    alternatives: z.array(z.object({ sense: z.string(), confidence })),
    evidence,
  })
  .meta({ id: "Decision" });

export const score = z
  .object({
    a: z.string(),
    b: z.string(),
    measure: z.string(),
    score: z.number().nullable().describe("Null where there is none."),
    concepts: z.array(named).optional().describe("The two concepts that were compared."),
    notes: texts.describe("Retired ids, chosen senses and, in a batch, unknown concepts."),
    subsumer: named.optional(),
    path: z.array(named).optional(),
    shared: texts.optional(),
  })
  .meta({ id: "Score" });

const summary = named.extend({ codes: texts, semanticTypes: texts, semanticGroups: texts });

export const found = z.object({
  concepts: z.array(summary.extend({ term: z.string().describe("The term that matched.") })),
});

export const concept = summary
  .extend({
    terms: z.array(z.object({ text: z.string(), source: z.string(), type: z.string().optional() })).readonly(),
    definitions: z.array(z.object({ text: z.string(), source: z.string() })).readonly(),
    parents: texts,
    children: texts,
  })
  .meta({ id: "Concept" });

export const health = z.object({ status: z.literal("ok") });

export const info = z.object({
  knowledgeBase: z.object({ concepts: z.int(), sources: texts, fingerprint: z.string() }),
  measures: z.array(z.object({ name: z.string(), family: z.string(), kind: z.string(), citation: z.string() })),
  semanticTypes: z.array(named.extend({ group: z.string().optional() })),
  semanticGroups: z.array(named),
});

export const documents = z.array(z.object({ id: z.string(), text: z.string() }));

const counts = { term: z.string(), uses: z.int(), labelled: z.int(), skipped: z.int() };

export const teachTerms = z.object({
  file: z.string().describe("Where the labels are kept."),
  documents: z.int(),
  terms: z.array(z.object(counts)),
});

export const added = z.object({ documents: z.int(), repeated: z.int(), uses: z.int() });

export const lesson = z
  .object({
    ...counts,
    inModel: z.boolean().describe("Whether the term has enough labels to be in the exported model."),
    accuracy: z.number().optional().describe("Cross-validated on the labels, once two senses have some."),
    majority: z.number().optional().describe("The share of the commonest label."),
    next: z
      .object({
        number: z.int(),
        document: z.string(),
        before: z.string(),
        text: z.string(),
        after: z.string(),
        senses: z.array(named.extend({ definition: z.string().optional(), confidence, labelled: z.int() })),
      })
      .optional()
      .describe("The use to label next. It is absent when none is left."),
  })
  .meta({ id: "Lesson" });

export const failure = z
  .object({ error: z.object({ code: z.string(), field: z.string().optional(), message: z.string() }) })
  .meta({ id: "Error" });

export type Mention = z.infer<typeof mention>;
export type Score = z.infer<typeof score>;
export type Found = z.infer<typeof found>;
export type Concept = z.infer<typeof concept>;
export type Info = z.infer<typeof info>;
export type Documents = z.infer<typeof documents>;
export type TeachTerms = z.infer<typeof teachTerms>;
export type Added = z.infer<typeof added>;
export type Lesson = z.infer<typeof lesson>;
export type Failure = z.infer<typeof failure>;
