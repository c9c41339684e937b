import { CuikitError } from "@cuikit/text";

/** A fault in a request. `field` is a path into its body, as `[3].text`, or the name of a parameter or header. */
export class RequestError extends CuikitError {
  constructor(
    code: string,
    problem: string,
    readonly details: { field?: string; fix?: string } = {},
  ) {
    super(code, problem, details);
  }
}

/** What a request is answered with. It is plain data, so that it can cross between threads. */
export interface Reply {
  readonly status: number;
  readonly body: Uint8Array<ArrayBuffer>;
  /** What the operator should see of a bug. */
  readonly trace?: string;
}

const STATUSES = new Map(
  Object.entries({
    UNAUTHORIZED: 401,
    FOREIGN_HOST: 403,
    FOREIGN_ORIGIN: 403,
    FOREIGN_ACCOUNT: 403,
    NOT_FOUND: 404,
    UNKNOWN_CONCEPT: 404,
    WRONG_METHOD: 405,
    NO_LABELS: 409,
    RETIRED_CONCEPT: 410,
    TOO_LARGE: 413,
    UNSUPPORTED_ENCODING: 415,
    FILE: 500,
    BAD_LABELS: 500,
    NEWER_FORMAT: 500,
    DAMAGED_KNOWLEDGE_BASE: 500,
    BUSY: 503,
    STOPPING: 503,
  }),
);

const encoder = new TextEncoder();

export const reply = (text: string, status = 200): Reply => ({ status, body: encoder.encode(text) });

/** An error's kind and frames. Its message is left out, since it may quote the request. */
function traceOf(error: unknown): string {
  if (!(error instanceof Error)) return "Unknown error";
  const { name, message, stack = "" } = error;
  const at = stack.indexOf(message);
  return name + (at < 0 ? "" : stack.slice(stack.indexOf("\n", at + message.length)));
}

export function errorReply(error: unknown): Reply {
  if (!(error instanceof CuikitError)) {
    const failure = { code: "INTERNAL", message: "The server failed. Its standard error says where." };
    return { ...reply(JSON.stringify({ error: failure }), 500), trace: traceOf(error) };
  }
  const field = error instanceof RequestError ? error.details.field : undefined;
  const { code, message } = error;
  return reply(JSON.stringify({ error: { code, field, message } }), STATUSES.get(code) ?? 400);
}

/** Runs `work`, and puts a fault that it finds in the request down to `field`. */
export function inField<T>(field: string, work: () => T): T {
  try {
    return work();
  } catch (error) {
    if (!(error instanceof CuikitError) || STATUSES.get(error.code) === 500) throw error;
    const inner = error instanceof RequestError ? error.details.field : undefined;
    const path = [field, inner].filter(Boolean).join(".");
    throw new RequestError(error.code, error.problem, { field: path || undefined, fix: error.fix });
  }
}
