/** More neighbours of one kind than this are sampled. */
export const MAX_NEIGHBOURS = 100;

/** At most `count` of `items`, evenly spaced. */
export function evenSample(items: Int32Array, count: number): Int32Array {
  if (items.length <= count) return items;
  const sample = new Int32Array(count);
  for (let i = 0; i < count; i++) sample[i] = items[Math.floor((i * items.length) / count)];
  return sample;
}
