import { logChoose, Z } from "./distributions.js";
import type { Sides } from "./permutation.js";

export interface Share {
  hits: number;
  total: number;
}

/** The 95% score interval of Wilson (1927). For independent trials: one attempt at each task. */
export function wilson(hits: number, total: number): { low: number; high: number } | null {
  if (total === 0) return null;
  const centre = (hits + (Z * Z) / 2) / (total + Z * Z);
  const reach = (Z * Math.sqrt((hits * (total - hits)) / total + (Z * Z) / 4)) / (total + Z * Z);
  return { low: hits === 0 ? 0 : centre - reach, high: hits === total ? 1 : centre + reach };
}

/** Fisher's exact test, one-sided: the chance of so few hits in `head` if both had one rate. */
export function fisherLower({ base, head }: Sides<Share>): number {
  const hits = base.hits + head.hits;
  const ways = logChoose(base.total + head.total, hits);
  let p = 0;
  for (let k = Math.max(0, hits - base.total); k <= head.hits; k++) {
    p += Math.exp(logChoose(head.total, k) + logChoose(base.total, hits - k) - ways);
  }
  return Math.min(1, p);
}

/** The lowest value that `fisherLower` could take with these totals and this many hits in all. */
export function fisherFloor({ base, head }: Sides<Share>): number {
  const hits = base.hits + head.hits;
  const most = Math.min(hits, base.total);
  return fisherLower({ base: { ...base, hits: most }, head: { ...head, hits: hits - most } });
}
