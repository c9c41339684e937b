/** Who may reach the server. Without these checks, any web page that its user visits could. */
import { createHash, timingSafeEqual } from "node:crypto";
import { BlockList, isIP } from "node:net";
import { CuikitError } from "@cuikit/text";
import type { MiddlewareHandler } from "hono";
import { RequestError } from "../api/errors.js";

export interface AccessOptions {
  /** The address to listen on. The default is 127.0.0.1, and any beyond loopback needs a `token`. */
  readonly host?: string;
  /** What clients must send as `Authorization: Bearer TOKEN`. */
  readonly token?: string;
  /** Further names under which a server on loopback is reached, as through a proxy. They need a `token`. */
  readonly allowedHosts?: readonly string[];
}

export const DEFAULT_HOST = "127.0.0.1";
const TOKEN = /^[!-~]{16,}$/;

const LOOPBACK = new BlockList();
LOOPBACK.addSubnet("127.0.0.0", 8);
LOOPBACK.addAddress("::1", "ipv6");

function isLoopback(host: string): boolean {
  const address = host.replace(/^\[(.*)\]$/, "$1");
  const version = isIP(address);
  return version === 0 ? host.toLowerCase() === "localhost" : LOOPBACK.check(address, version === 4 ? "ipv4" : "ipv6");
}

const parsed = (url: string): URL | undefined => (URL.canParse(url) ? new URL(url) : undefined);
const nameIn = (host: string): string => parsed(`http://${host}`)?.hostname ?? "";

/** Refuses a set-up that would let other machines in without a token. */
export function checkAccess({ host = DEFAULT_HOST, token, allowedHosts = [] }: AccessOptions): void {
  const fix = "Set CUIKIT_TOKEN, for one to the output of `openssl rand -hex 24`.";
  if (token === undefined && (!isLoopback(host) || allowedHosts.length > 0)) {
    throw new CuikitError("BAD_OPTION", "Serving any address or name but loopback needs a token.", { fix });
  }
  if (token !== undefined && !TOKEN.test(token)) {
    throw new CuikitError("BAD_OPTION", "A token is at least 16 ASCII characters, without spaces.", { fix });
  }
  const bad = allowedHosts.find((name) => name.includes("/") || nameIn(name) === "");
  if (bad !== undefined) {
    throw new CuikitError("BAD_OPTION", `"${bad}" is not a host name.`, { fix: "Write it as nlp.example.org." });
  }
}

/**
 * Refuses a foreign Host, which is how a rebound DNS name arrives, and a foreign Origin. Beyond loopback the server
 * cannot know its names, and the token does that work.
 */
export function sameSiteOnly({ host = DEFAULT_HOST, allowedHosts = [] }: AccessOptions): MiddlewareHandler {
  const allowed = new Set(allowedHosts.map(nameIn));
  const anyName = !isLoopback(host) && allowed.size === 0;
  return ({ req }, next) => {
    const asked = (req.header("host") ?? "").toLowerCase();
    const name = nameIn(asked);
    if (!(anyName || allowed.has(name) || isLoopback(name))) {
      const fix = "Use localhost, or start the server with --allow-host.";
      throw new RequestError("FOREIGN_HOST", "The server does not go by that name.", { field: "Host", fix });
    }
    const origin = req.header("origin");
    const from = parsed(origin ?? "");
    const isOwn = origin === undefined || from?.host === asked || allowed.has(from?.hostname ?? "");
    // An image or a link on another site sends no Origin. Such a site may link to the page, and no more.
    const isEmbedded = /^(?:cross|same)-site$/.test(req.header("sec-fetch-site") ?? "") && req.path !== "/";
    if (!isOwn || isEmbedded) {
      throw new RequestError("FOREIGN_ORIGIN", "Pages of other sites may not call the server.", { field: "Origin" });
    }
    return next();
  };
}

const digest = (text: string): Buffer => createHash("sha256").update(text).digest();

export function tokenHoldersOnly({ token }: AccessOptions): MiddlewareHandler {
  if (token === undefined) return (_, next) => next();
  const expected = digest(token);
  return ({ req }, next) => {
    const [, given = ""] = /^bearer +(\S+)$/i.exec(req.header("authorization") ?? "") ?? [];
    if (timingSafeEqual(digest(given), expected)) return next();
    const details = { field: "Authorization", fix: "Send it as `Authorization: Bearer TOKEN`." };
    throw new RequestError("UNAUTHORIZED", "The token is missing or wrong.", details);
  };
}
