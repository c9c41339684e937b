import { type Arrays, arrayOf, IntList } from "@cuikit/vectors";

/** The stored form of an array that is mostly zeros. */
export function withoutZeros(array: Float32Array | Float64Array): Arrays {
  const places = new IntList();
  for (let i = 0; i < array.length; i++) if (array[i] !== 0) places.push(i);
  return { length: Int32Array.of(array.length), places: places.toArray(), values: array.filter((x) => x !== 0) };
}

export function withZeros<T extends Float32Array | Float64Array>(arrays: Arrays, Kind: new (length: number) => T): T {
  const array = new Kind(arrayOf(arrays, "length", Int32Array)[0]);
  const [places, values] = [arrayOf(arrays, "places", Int32Array), arrayOf(arrays, "values", Kind)];
  for (let i = 0; i < places.length; i++) array[places[i]] = values[i];
  return array;
}
