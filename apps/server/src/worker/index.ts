/** The entry of the server's threads. */
import { workerData } from "piscina";
import { errorReply, type Reply, reply } from "../api/errors.js";
import { HANDLERS } from "./handlers.js";
import { checkParameters } from "./input.js";
import { openServices, type Services } from "./services.js";
import type { Task } from "./task.js";

let services: Promise<Services> | undefined;

export async function serveTask(task: Task): Promise<Reply> {
  try {
    checkParameters(task);
    services ??= openServices(workerData);
    return reply(await HANDLERS[task.route](await services, task));
  } catch (error) {
    return errorReply(error);
  }
}
