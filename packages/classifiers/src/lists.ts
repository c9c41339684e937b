/** 0, 1, … up to but not including `length`. */
export function range(length: number, numbers: Int32Array = new Int32Array(length)): Int32Array {
  for (let i = 0; i < length; i++) numbers[i] = i;
  return numbers;
}

/** On short lists this is several times quicker than `fill`. */
export function filled(length: number, value: number): number[] {
  const list = new Array<number>(length);
  // A fraction makes the engine hold floating-point numbers from the start, and not convert each list later.
  if (length > 0) list[0] = 0.5;
  for (let i = 0; i < length; i++) list[i] = value;
  return list;
}

export function zeros(length: number): number[] {
  return new Array<number>(length).fill(0);
}

/** A plain array, which JSON can hold. It is several times quicker than `Array.from`. */
export function plain(values: ArrayLike<number>): number[] {
  const copy = new Array<number>(values.length);
  for (let i = 0; i < values.length; i++) copy[i] = values[i];
  return copy;
}

export function sum(values: ArrayLike<number>): number {
  let total = 0;
  for (let i = 0; i < values.length; i++) total += values[i];
  return total;
}

/** `sum` for plain arrays alone, which keeps it quick on short ones. */
export function totalOf(amounts: readonly number[]): number {
  let total = 0;
  for (let i = 0; i < amounts.length; i++) total += amounts[i];
  return total;
}

/** The place of the largest value. The first wins a tie. */
export function argmax(values: ArrayLike<number>): number {
  let best = 0;
  for (let i = 1; i < values.length; i++) if (values[i] > values[best]) best = i;
  return best;
}

/** Raises to the largest amount, in place, those that miss it only by rounding error. The first of them then wins. */
export function levelTies(amounts: number[]): number[] {
  let top = 0;
  for (let i = 0; i < amounts.length; i++) if (amounts[i] > top) top = amounts[i];
  for (let i = 0; i < amounts.length; i++) if (amounts[i] > top * (1 - 1e-9)) amounts[i] = top;
  return amounts;
}

/** Scales amounts to sum to 1, in place. Where all are 0 they get equal shares. */
export function toShares(amounts: number[]): number[] {
  const total = totalOf(amounts);
  for (let i = 0; i < amounts.length; i++) amounts[i] = total > 0 ? amounts[i] / total : 1 / amounts.length;
  return amounts;
}

/** The first place from `low` up to `high` where `sorted` holds at least `value`, or `high`. It beats `firstWhere`. */
export function lowerBound(sorted: ArrayLike<number>, value: number, low = 0, high = sorted.length): number {
  while (low < high) {
    const middle = (low + high) >>> 1;
    if (sorted[middle] < value) low = middle + 1;
    else high = middle;
  }
  return low;
}

/** Zeros in a plain array that the engine holds as floating-point numbers from the start. */
export function reals(length: number): number[] {
  const list = [0.5];
  list.pop();
  for (let i = 0; i < length; i++) list.push(0);
  return list;
}
