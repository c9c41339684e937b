import type { IncomingMessage } from "node:http";
import { type Context, Hono } from "hono";
import { errorReply, type Reply, RequestError, reply } from "../api/errors.js";
import { openApiDocument } from "../api/openapi.js";
import { ROUTE_LIST, type Route } from "../api/routes.js";
import type { Limits } from "../limits.js";
import type { Task } from "../worker/task.js";
import { type AccessOptions, sameSiteOnly, tokenHoldersOnly } from "./access.js";
import { refuseOtherAccounts } from "./account.js";
import { Queue, type Upload } from "./queue.js";

type Env = { Bindings: { incoming: IncomingMessage } };

export interface AppOptions extends AccessOptions {
  readonly limits: Limits;
  run(task: Task): Promise<Reply>;
  isStopping(): boolean;
  onFailure(trace: string): void;
}

const COMMON_HEADERS = {
  "content-type": "application/json; charset=utf-8",
  "content-security-policy": "default-src 'none'; frame-ancestors 'none'",
  "cache-control": "no-store",
  "x-content-type-options": "nosniff",
  "referrer-policy": "same-origin",
  "cross-origin-resource-policy": "same-origin",
};

const HEADERS_BY_STATUS = new Map<number, Record<string, string>>([
  [401, { "www-authenticate": "Bearer" }],
  [503, { "retry-after": "1" }],
]);

const respond = ({ status, body }: Reply, headers?: Record<string, string>): Response =>
  new Response(body, { status, headers: { ...COMMON_HEADERS, ...HEADERS_BY_STATUS.get(status), ...headers } });

const fileHeaders = (name: string): Record<string, string> => ({
  "content-type": "application/octet-stream",
  "content-disposition": `attachment; filename="${name}"`,
});

function uploadOf({ req, env }: Context<Env>, { body }: Route): Upload {
  if (body === undefined) return { declared: 0, chunks: [] };
  if ((req.header("content-encoding") ?? "identity") !== "identity") {
    const details = { field: "Content-Encoding", fix: "Send it as it is." };
    throw new RequestError("UNSUPPORTED_ENCODING", "The server does not decompress bodies.", details);
  }
  // Destroying the request part of the way through would close the connection before the refusal is sent.
  const chunks = env.incoming.iterator({ destroyOnReturn: false });
  return { declared: Number(req.header("content-length") ?? 0), chunks };
}

async function pageFile({ req }: Context<Env>): Promise<Response> {
  const { PAGE_POLICY, PAGE_FILES } = await import("../page/index.js");
  const file = PAGE_FILES.get(req.path);
  if (file === undefined) throw new RequestError("NOT_FOUND", "The page has no such file.");
  return respond(reply(file.text), { "content-type": file.type, "content-security-policy": PAGE_POLICY });
}

function addRoutes(app: Hono<Env>, { limits, run, onFailure, token }: AppOptions): void {
  const queue = new Queue(limits);
  for (const [name, route] of ROUTE_LIST) {
    const path = route.path.replace(/\{(\w+)\}/, ":$1");
    app[route.method](path, async (context) => {
      if (route.lane === "teach" && token === undefined) await refuseOtherAccounts(context.env.incoming.socket);
      const parameters = { ...context.req.query(), ...context.req.param() };
      const answer = await queue.admit(uploadOf(context, route), (body) => run({ route: name, parameters, body }));
      if (answer.trace) onFailure(answer.trace);
      return respond(
        answer,
        answer.status === 200 && typeof route.answer === "string" ? fileHeaders(route.answer) : {},
      );
    });
    app.all(path, () => {
      const allow = route.method.toUpperCase();
      return respond(errorReply(new RequestError("WRONG_METHOD", `This path takes ${allow}.`)), { allow });
    });
  }
}

/** The HTTP side: it checks who asks and how much, and leaves even parsing to the workers. */
export function createApp(options: AppOptions): Hono<Env> {
  const app = new Hono<Env>();
  app.use(sameSiteOnly(options), (_, next) => {
    if (options.isStopping()) throw new RequestError("STOPPING", "The server is stopping.");
    return next();
  });
  app.get("/", pageFile);
  app.get("/page/*", pageFile);
  app.get("/health", () => respond(reply(JSON.stringify({ status: "ok" }))));
  app.get("/openapi.json", () => respond(reply(JSON.stringify(openApiDocument(), undefined, 2))));
  app.use(tokenHoldersOnly(options));
  addRoutes(app, options);
  app.notFound(() =>
    respond(errorReply(new RequestError("NOT_FOUND", "There is no such path.", { fix: "See /openapi.json." }))),
  );
  app.onError((error, { env }) => {
    const answer = errorReply(error);
    const clientLeft = error === env.incoming.errored;
    if (answer.trace && !clientLeft) options.onFailure(answer.trace);
    return respond(answer);
  });
  return app;
}
