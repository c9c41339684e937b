/** Probabilities in proportion to the exponentials of `logits`. */
export function softmax(logits: ArrayLike<number>): number[] {
  let top = -Infinity;
  for (let i = 0; i < logits.length; i++) top = Math.max(top, logits[i]);
  const shares = new Array<number>(logits.length);
  let total = 0;
  for (let i = 0; i < logits.length; i++) {
    shares[i] = logits[i] === top ? 1 : Math.exp(logits[i] - top);
    total += shares[i];
  }
  for (let i = 0; i < shares.length; i++) shares[i] /= total;
  return shares;
}
