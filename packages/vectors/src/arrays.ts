export type NumberArray = Int8Array | Uint8Array | Uint16Array | Int32Array | Uint32Array | Float32Array | Float64Array;

/** A compiled structure as named typed arrays: the form in which it is stored, and shared between threads. */
export type Arrays = Readonly<Record<string, NumberArray>>;

/** The arrays of one part of a larger structure, each renamed `prefix.name`. */
export function nest(prefix: string, arrays: Arrays): Arrays {
  return Object.fromEntries(Object.entries(arrays).map(([name, array]) => [`${prefix}.${name}`, array]));
}

/** The inverse of {@link nest}. */
export function unnest(prefix: string, arrays: Arrays): Arrays {
  const own = Object.entries(arrays).filter(([name]) => name.startsWith(`${prefix}.`));
  return Object.fromEntries(own.map(([name, array]) => [name.slice(prefix.length + 1), array]));
}

/** The array called `name`, checked to be of the given kind. */
export function arrayOf<T extends NumberArray>(arrays: Arrays, name: string, kind: new (length: number) => T): T {
  const array = arrays[name];
  if (array instanceof kind) return array;
  throw new TypeError(`The stored array "${name}" is missing or is not a ${kind.name}.`);
}
