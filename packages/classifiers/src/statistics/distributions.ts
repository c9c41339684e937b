// @ts-expect-error: jstat ships no types.
import untyped from "jstat";

const jstat: {
  ibeta(x: number, a: number, b: number): number;
  normal: { inv(p: number, mean: number, deviation: number): number };
  studentt: { inv(p: number, degrees: number): number };
} = untyped;

/** The chance that Student's t lies at least as far from 0 as `t`, on either side. */
export function studentTails(t: number, degrees: number): number {
  return jstat.ibeta(degrees / (degrees + t * t), degrees / 2, 0.5);
}

export function studentQuantile(p: number, degrees: number): number {
  return jstat.studentt.inv(p, degrees);
}

export function normalQuantile(p: number): number {
  return jstat.normal.inv(p, 0, 1);
}

/**
 * The standard normal distribution function. It keeps its relative precision far into the lower tail, which Naive
 * Bayes compares across classes and jstat rounds to 0.
 */
export function normalCdf(z: number): number {
  const x = Math.abs(z);
  if (x > 39) return z > 0 ? 1 : 0;
  const density = Math.exp(-0.5 * x * x) / Math.sqrt(2 * Math.PI);
  const tail = x < 3.5 ? 0.5 - density * centralSeries(x) : density / tailFraction(x);
  return z > 0 ? 1 - tail : tail;
}

/** x + x³/3 + x⁵/(3·5) + … */
function centralSeries(x: number): number {
  let total = x;
  for (let odd = 3, term = x; term > 1e-17 * total; odd += 2) {
    term *= (x * x) / odd;
    total += term;
  }
  return total;
}

/** Laplace's continued fraction x + 1/(x + 2/(x + …)), which needs fewer terms as x grows. */
function tailFraction(x: number): number {
  let fraction = x;
  for (let k = Math.ceil(8 + 400 / (x * x)); k > 0; k--) fraction = x + k / fraction;
  return fraction;
}
