// Tests of flags that give 1 or 0. Joined by `&` and `|`, they have no branch to mispredict. The top bit is no flag.

export const any = (flags: number, bits: number): number => (0 - (flags & bits)) >>> 31;
export const none = (flags: number, bits: number): number => ((flags & bits) - 1) >>> 31;
