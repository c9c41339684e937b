/** `value` as C's `%.nf` prints it. An exact half goes to the even digit, where `toFixed` rounds it up. */
export function toDecimals(value: number, decimals: number): string {
  const isHalf = Math.abs(value * 2 ** (decimals + 1)) % 2 === 1;
  const cut = isHalf ? value.toFixed(decimals + 1).replace(/\.?5$/, "") : "";
  return /[02468]$/.test(cut) ? cut : value.toFixed(decimals);
}
