import type { z } from "zod";
import * as requests from "./requests.js";
import * as responses from "./responses.js";

/** A set of threads. `concepts` and `teach` have one each, so that what they build and cache exists once. */
export type Lane = "short" | "long" | "concepts" | "teach";

export interface Route {
  readonly method: "get" | "post";
  /** As in OpenAPI: `/concepts/{id}`. */
  readonly path: string;
  readonly summary: string;
  readonly lane: Lane;
  /** Those of the path and the query. */
  readonly parameters?: z.ZodObject;
  /** The schema of a JSON body, or `file` for bytes as they are. */
  readonly body?: z.ZodType | "file";
  /** Whether an array of bodies is answered by an array. */
  readonly batch?: true;
  /** The schema of a JSON answer, or the name of a file to save. */
  readonly answer: z.ZodType | string;
}

/** What the workers answer. The HTTP routes, the checks and the OpenAPI document all come from this table. */
export const ROUTES = {
  annotate: {
    method: "post",
    path: "/annotate",
    summary: "Find the concepts in a document, and choose the sense of each",
    lane: "short",
    parameters: requests.annotateParameters,
    body: requests.documentIn,
    batch: true,
    answer: responses.annotated,
  },
  disambiguate: {
    method: "post",
    path: "/disambiguate",
    summary: "Choose the sense of one use of a term",
    lane: "short",
    parameters: requests.explainParameters,
    body: requests.instanceIn,
    batch: true,
    answer: responses.decision,
  },
  similarity: {
    method: "post",
    path: "/similarity",
    summary: "Score how close two concepts are",
    lane: "concepts",
    parameters: requests.explainParameters,
    body: requests.pairIn,
    batch: true,
    answer: responses.score,
  },
  search: {
    method: "get",
    path: "/concepts",
    summary: "Search for concepts",
    lane: "concepts",
    parameters: requests.searchParameters,
    answer: responses.found,
  },
  concept: {
    method: "get",
    path: "/concepts/{id}",
    summary: "Look a concept up",
    lane: "short",
    parameters: requests.conceptParameters,
    answer: responses.concept,
  },
  info: {
    method: "get",
    path: "/info",
    summary: "Describe the knowledge base, the measures and the semantic types",
    lane: "short",
    answer: responses.info,
  },
  read: {
    method: "post",
    path: "/read",
    summary: "Give the documents of a UTF-8 file, in any format that the command reads",
    lane: "short",
    parameters: requests.readParameters,
    body: "file",
    answer: responses.documents,
  },
  teachTerms: {
    method: "get",
    path: "/teach/terms",
    summary: "List the ambiguous terms of the documents to label",
    lane: "teach",
    answer: responses.teachTerms,
  },
  teachDocuments: {
    method: "post",
    path: "/teach/documents",
    summary: "Store the uses of ambiguous terms in a UTF-8 file of documents",
    lane: "teach",
    parameters: requests.readParameters,
    body: "file",
    answer: responses.added,
  },
  teachNext: {
    method: "post",
    path: "/teach/next",
    summary: "Give a term's least certain use",
    lane: "teach",
    body: requests.termIn,
    answer: responses.lesson,
  },
  teachLabel: {
    method: "post",
    path: "/teach/label",
    summary: "Store a label, retrain, and give the next use",
    lane: "teach",
    body: requests.labelIn,
    answer: responses.lesson,
  },
  teachUndo: {
    method: "post",
    path: "/teach/undo",
    summary: "Take back a term's last label or skip, and give that use again",
    lane: "teach",
    body: requests.termIn,
    answer: responses.lesson,
  },
  teachInstances: {
    method: "get",
    path: "/teach/instances",
    summary: "Export the labelled uses, as JSON Lines for `cuikit train`",
    lane: "teach",
    answer: "labels.jsonl",
  },
  teachModel: {
    method: "get",
    path: "/teach/model",
    summary: "Export a model of the terms with enough labels, for `cuikit annotate --model`",
    lane: "teach",
    answer: "taught.model",
  },
} as const satisfies Record<string, Route>;

export type RouteName = keyof typeof ROUTES;

export const ROUTE_LIST = Object.entries(ROUTES) as [RouteName, Route][];
