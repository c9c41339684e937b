import type { Failure } from "../src/api/responses.js";

export class ApiError extends Error {
  constructor(
    readonly code: string,
    message: string,
  ) {
    super(message);
  }
}

const TOKEN_KEY = "cuikit token";

/** The token is kept until the tab closes. */
export const setToken = (token: string): void => sessionStorage.setItem(TOKEN_KEY, token);
export const hasToken = (): boolean => sessionStorage.getItem(TOKEN_KEY) !== null;

async function send(path: string, body?: BodyInit): Promise<Response> {
  const headers = hasToken() ? { authorization: `Bearer ${sessionStorage.getItem(TOKEN_KEY)}` } : undefined;
  const response = await fetch(path, { method: body === undefined ? "GET" : "POST", headers, body }).catch(() => {
    throw new ApiError("UNREACHABLE", "The server does not answer. Check that cuikit serve is still running.");
  });
  if (response.ok) return response;
  const { error }: Failure = await response.json().catch(() => ({
    error: { code: "HTTP", message: `The server answered with the status ${response.status}.` },
  }));
  throw new ApiError(error.code, error.message);
}

export const get = async <T>(path: string): Promise<T> => (await send(path)).json();

export const post = async <T>(path: string, body: unknown): Promise<T> =>
  (await send(path, JSON.stringify(body))).json();

export const upload = async <T>(path: string, file: File): Promise<T> =>
  (await send(`${path}?${new URLSearchParams({ name: file.name })}`, file)).json();

/** A plain link could not carry the token. */
export async function download(path: string, name: string): Promise<void> {
  const href = URL.createObjectURL(await (await send(path)).blob());
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}
