/** Every account on a machine can reach its loopback. Linux says whose each socket is, so others can be kept out. */
import { readFile } from "node:fs/promises";
import type { Socket } from "node:net";
import { RequestError } from "../api/errors.js";

const TABLES = ["/proc/net/tcp", "/proc/net/tcp6"];
const TIME_WAIT = "06";
const ROOT = 0;
/** A table that changes while it is read may miss a row. */
const READINGS = 3;

type Ports = Pick<Socket, "localPort" | "remotePort">;

const portIn = (address = ""): number => Number.parseInt(address.split(":")[1], 16);

/** The user ids at the far end of a connection, from the kernel's table. A socket that was closed has no owner: -1. */
export function ownersIn(table: string, { localPort, remotePort }: Ports): number[] {
  return table.split("\n").flatMap((row) => {
    const [, from, to, state, , , , uid, , inode] = row.trim().split(/ +/);
    if (portIn(from) !== remotePort || portIn(to) !== localPort || state === TIME_WAIT) return [];
    return inode === "0" ? -1 : Number(uid);
  });
}

/** True also where the system does not say. Root, which can read any file, relays for virtual machines. */
async function isOwn({ localPort, remotePort }: Ports): Promise<boolean> {
  if (remotePort === undefined) return false;
  for (let i = 0; i < READINGS; i++) {
    const tables = await Promise.all(TABLES.map((path) => readFile(path, "latin1").catch(() => "")));
    const owners = ownersIn(tables.join("\n"), { localPort, remotePort });
    if (owners.length > 0) return owners.every((uid) => uid === process.geteuid?.() || uid === ROOT);
  }
  return true;
}

const verdicts = new WeakMap<Socket, Promise<boolean>>();

export async function refuseOtherAccounts(socket: Socket): Promise<void> {
  if (!verdicts.has(socket)) verdicts.set(socket, isOwn(socket));
  if (await verdicts.get(socket)) return;
  const fix = "To share it, start the server with CUIKIT_TOKEN set.";
  throw new RequestError("FOREIGN_ACCOUNT", "Teach is open only to the account that started the server.", { fix });
}
