/** The special functions behind the intervals and tests. DLMF is dlmf.nist.gov. */

/** Every interval is a 95% interval. */
export const ALPHA = 0.05;
/** The standard normal quantile at 1 - ALPHA / 2. */
export const Z = 1.959963984540054;

/** Stirling's series (DLMF 5.11.1), after the recurrence has raised x to where it is accurate. */
export function logGamma(x: number): number {
  let product = 1;
  for (; x < 15; x++) product *= x;
  const y = 1 / (x * x);
  const series = (1 / 12 - y * (1 / 360 - y * (1 / 1260 - y * (1 / 1680 - y / 1188)))) / x;
  return (x - 0.5) * Math.log(x) - x + Math.log(2 * Math.PI) / 2 + series - Math.log(product);
}

export function logChoose(n: number, k: number): number {
  return logGamma(n + 1) - logGamma(k + 1) - logGamma(n - k + 1);
}

/** The regularised incomplete beta function: the continued fraction DLMF 8.17.22, by Lentz's method. */
export function betaCdf(x: number, a: number, b: number): number {
  if (x <= 0) return 0;
  if (x >= 1) return 1;
  if (x > (a + 1) / (a + b + 2)) return 1 - betaCdf(1 - x, b, a);
  const tiny = 1e-300;
  let [fraction, c, d] = [1, 1, 0];
  for (let step = 1; step < 10_000; step++) {
    const m = Math.floor(step / 2);
    const numerator = step % 2 === 0 ? m * (b - m) : -(a + m) * (a + b + m);
    const term = (numerator * x) / ((a + step - 1) * (a + step));
    d = 1 / (1 + term * d || tiny);
    c = 1 + term / c || tiny;
    fraction *= c * d;
    if (Math.abs(c * d - 1) < 1e-15) break;
  }
  const logBeta = logGamma(a) + logGamma(b) - logGamma(a + b);
  return Math.exp(a * Math.log(x) + b * Math.log1p(-x) - logBeta) / (a * fraction);
}

/** The chance that Student's t lies further from zero than `t`, on either side. */
export function tTwoSided(t: number, degrees: number): number {
  return betaCdf(degrees / (degrees + t * t), degrees / 2, 0.5);
}

/** The t at which `tTwoSided` is `alpha`, by bisection. */
export function tCritical(degrees: number, alpha = ALPHA): number {
  let [low, high] = [0, 2];
  while (tTwoSided(high, degrees) > alpha) high *= 2;
  while (high - low > 1e-11 * high) {
    const middle = (low + high) / 2;
    if (tTwoSided(middle, degrees) > alpha) low = middle;
    else high = middle;
  }
  return high;
}
