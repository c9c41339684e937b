/** At most `count` of `items`, evenly spaced. */
export function evenSample(items: Int32Array, count: number): Int32Array {
  if (items.length <= count) return items;
  return Int32Array.from({ length: count }, (_, i) => items[Math.floor((i * items.length) / count)]);
}
