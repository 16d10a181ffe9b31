/** Places jobs on shards so that the slowest shard ends early. Pure, and the same every time. */
import { seededRandom } from "../util/random.js";

export interface Job {
  /** How long each of its trials is expected to take. */
  seconds: number;
  trials: number;
}

/** A shard's slots, by the time at which each comes free. */
class Pool {
  private readonly freeAt: number[];

  constructor(slots: number) {
    this.freeAt = new Array<number>(slots).fill(0);
  }

  get nextFree(): number {
    return this.freeAt[0] ?? 0;
  }

  get end(): number {
    return this.freeAt.at(-1) ?? 0;
  }

  /** Starts each trial as soon as a slot is free, as a shard does. Returns when the last starts. */
  add({ seconds, trials }: Job): number {
    let start = 0;
    for (let trial = 0; trial < trials; trial++) {
      start = this.freeAt.shift() ?? 0;
      const end = start + seconds;
      this.freeAt.splice(this.freeAt.findLastIndex((time) => time <= end) + 1, 0, end);
    }
    return start;
  }
}

/** When each job's last trial starts, and when the shard ends, if jobs start in the order given. */
export function simulate(jobs: readonly Job[], slots: number): { starts: number[]; end: number } {
  const pool = new Pool(slots);
  return { starts: jobs.map((job) => pool.add(job)), end: pool.end };
}

function longestFirst<T extends Job>(jobs: readonly T[]): T[] {
  return jobs.toSorted((a, b) => b.seconds - a.seconds);
}

/** Graham's rule: each job, longest first, goes where a slot comes free soonest. */
export function place<T extends Job>(jobs: readonly T[], count: number, slots: number): T[][] {
  const shards = Array.from({ length: count }, () => ({ pool: new Pool(slots), jobs: [] as T[] }));
  for (const job of longestFirst(jobs)) {
    const best = shards.reduce((a, b) =>
      (a.pool.nextFree - b.pool.nextFree || a.jobs.length - b.jobs.length) <= 0 ? a : b,
    );
    best.pool.add(job);
    best.jobs.push(job);
  }
  return shards.map((shard) => shard.jobs);
}

/** Bounds the search by trials simulated, so that a large plan stays quick. */
const SEARCH_WORK = 1_000_000;
const SEARCH_STEPS = 20_000;

/**
 * Graham's rule can end a third late when there are few jobs per slot. This trades jobs between the
 * slowest shard and others at random, keeping each trade that does not make the slowest slower.
 */
export function improve<T extends Job>(placed: T[][], slots: number): T[][] {
  if (placed.length < 2) return placed;
  const random = seededRandom("balance");
  const below = (count: number): number => Math.floor(random() * count);
  const measured = (jobs: T[]): { jobs: T[]; end: number } => ({
    jobs,
    end: simulate(jobs, slots).end,
  });
  const shards = placed.map(measured);
  const trials = placed.flat().reduce((sum, job) => sum + job.trials, 0);
  const steps = Math.min(SEARCH_STEPS, (SEARCH_WORK * placed.length) / (2 * trials));
  const slowestEnd = (): number => Math.max(...shards.map((shard) => shard.end));
  const before = slowestEnd();

  for (let step = 0; step < steps; step++) {
    const slowest = shards.reduce((a, b) => (b.end > a.end ? b : a));
    const other = shards[below(shards.length)];
    if (!other || other === slowest) continue;
    const [mine, theirs] = [[...slowest.jobs], [...other.jobs]];
    const given = mine.splice(below(mine.length), 1);
    // An index past the end takes nothing back, which makes the trade a move.
    const taken = theirs.splice(below(theirs.length + 1), 1);
    const a = measured(longestFirst([...mine, ...taken]));
    const b = measured(longestFirst([...theirs, ...given]));
    if (a.jobs.length === 0 || Math.max(a.end, b.end) > slowest.end) continue;
    Object.assign(slowest, a);
    Object.assign(other, b);
  }
  return slowestEnd() < before ? shards.map((shard) => shard.jobs) : placed;
}

/** No placement ends sooner than the longest job, or than all work spread evenly over all slots. */
export function lowerBound(jobs: readonly Job[], count: number, slots: number): number {
  const longest = jobs.reduce((most, job) => Math.max(most, job.seconds), 0);
  return Math.max(longest, workOf(jobs) / (count * slots));
}

export function workOf(jobs: readonly Job[]): number {
  return jobs.reduce((sum, job) => sum + job.seconds * job.trials, 0);
}
