import { once } from "node:events";
import { createServer, type Server, type ServerResponse } from "node:http";
import type { AddressInfo } from "node:net";
import { availableParallelism } from "node:os";
import { dirname, join, resolve } from "node:path";
import { setTimeout } from "node:timers/promises";
import { type Annotator, installedKnowledgeBasePath } from "@cuikit/annotator";
import { CuikitError } from "@cuikit/text";
import { errorCode } from "@cuikit/text/io";
import { getRequestListener } from "@hono/node-server";
import type { Failure } from "./api/responses.js";
import { type AccessOptions, checkAccess, DEFAULT_HOST } from "./http/access.js";
import { createApp } from "./http/app.js";
import { Workers } from "./http/workers.js";
import { LIMITS, type Limits } from "./limits.js";
import { LabelFile } from "./teach/label-file.js";

export interface ServerOptions extends AccessOptions {
  readonly annotator: Annotator;
  /** The default is 8420, and 0 picks a free one. */
  readonly port?: number;
  /** How many short requests run at once, and how many long ones. The default is one for each core, up to 8. */
  readonly jobs?: number;
  /** The SQLite file that Teach keeps its labels in. The default is `labels.db` in the user's data folder. */
  readonly labels?: string;
  readonly limits?: Partial<Limits>;
  /** For a bundled program: its module that re-exports `serveTask` from `@cuikit/server/worker`. */
  readonly worker?: URL;
  /** Hears of bugs, as a stack trace that holds nothing of the request. The default writes to standard error. */
  readonly onFailure?: (trace: string) => void;
}

export interface RunningServer {
  readonly url: string;
  /** Refuses new requests, gives those in hand a minute to finish, and stops the threads. */
  close(): Promise<void>;
}

const DEFAULT_PORT = 8420;
const MAX_DEFAULT_JOBS = 8;
const GRACE_MS = 60_000;
/** Longer than clients and proxies keep an idle connection, so that they never write to one that is closing. */
const KEEP_ALIVE_MS = 75_000;

const NO_ADDRESS = "This machine has no such address. Check --host.";
const LISTEN_FAULTS = new Map([
  ["EADDRINUSE", "The port is in use. Choose another with --port, or a free one with --port 0."],
  ["EACCES", "Listening on this port is not permitted. Choose one above 1023."],
  ["EADDRNOTAVAIL", NO_ADDRESS],
  ["ENOTFOUND", NO_ADDRESS],
  ["EAI_AGAIN", NO_ADDRESS],
]);

/** Gives the server's URL. */
async function listen(server: Server, { host = DEFAULT_HOST, port = DEFAULT_PORT }: ServerOptions): Promise<string> {
  await once(server.listen(port, host), "listening").catch((cause) => {
    const problem = LISTEN_FAULTS.get(errorCode(cause) ?? "");
    throw problem ? new CuikitError("CANNOT_LISTEN", `${host}:${port}: ${problem}`, { cause }) : cause;
  });
  const { address, family, port: chosen } = server.address() as AddressInfo;
  return `http://${family === "IPv6" ? `[${address}]` : address}:${chosen}`;
}

/** Gives a function that waits until every answer that is in hand has been sent in full. */
function trackAnswers(server: Server): () => Promise<unknown> {
  const open = new Set<ServerResponse>();
  server.on("request", (_, response) => open.add(response.once("close", () => open.delete(response))));
  return () => Promise.allSettled(Array.from(open, (response) => once(response, "close")));
}

/** Answers one request, which loads the indexes and shows that the threads can start. */
async function warmUp(workers: Workers): Promise<void> {
  const body = new TextEncoder().encode('{"text":"A cold."}');
  const answer = await workers.run({ route: "annotate", parameters: {}, body });
  if (answer.status === 200) return;
  const { error }: Failure = JSON.parse(new TextDecoder().decode(answer.body));
  throw answer.trace ? new Error(answer.trace) : new CuikitError(error.code, error.message);
}

/** Starts the HTTP API and the page. It is ready for requests when the promise resolves. */
export async function startServer(options: ServerOptions): Promise<RunningServer> {
  checkAccess(options);
  const { jobs = Math.min(availableParallelism(), MAX_DEFAULT_JOBS), onFailure = console.error } = options;
  const labels = resolve(options.labels ?? join(dirname(installedKnowledgeBasePath()), "labels.db"));
  if (options.labels !== undefined) LabelFile.openIfPresent(labels)?.close();
  const setup = { annotator: options.annotator.forWorkers(), labels };
  const workers = new Workers(options.worker ?? new URL("./worker.js", import.meta.url), setup, jobs);
  let stopped: Promise<void> | undefined;
  const app = createApp({
    ...options,
    limits: { ...LIMITS, ...options.limits },
    run: (task) => workers.run(task),
    isStopping: () => stopped !== undefined,
    onFailure,
  });
  const server = createServer({ keepAliveTimeout: KEEP_ALIVE_MS });
  const answered = trackAnswers(server);
  server.on("request", getRequestListener(app.fetch, { overrideGlobalObjects: false }));
  async function stop(): Promise<void> {
    await Promise.race([answered(), setTimeout(GRACE_MS, undefined, { ref: false })]);
    server.close().closeAllConnections();
    await workers.close();
  }
  try {
    await warmUp(workers);
    return { url: await listen(server, options), close: () => (stopped ??= stop()) };
  } catch (error) {
    await workers.close();
    throw error;
  }
}
