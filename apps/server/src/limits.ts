const MIB = 2 ** 20;

export interface Limits {
  /** The most bytes in one request's body. */
  readonly bodyBytes: number;
  /** The most requests that are being read, waiting or running. */
  readonly queuedRequests: number;
  /** The most bytes in their bodies together. */
  readonly queuedBytes: number;
}

export const LIMITS: Limits = { bodyBytes: 32 * MIB, queuedRequests: 512, queuedBytes: 256 * MIB };

/** The most documents, instances or pairs in one request. */
export const MAX_BATCH = 10_000;

/** A larger body runs on threads of its own, so that short requests never wait for it. */
export const LONG_BODY_BYTES = 64 * 1024;
