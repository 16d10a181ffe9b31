/** The slowest shard over the lower bound, for our plan and for round-robin. */
import { lowerBound, simulate } from "../../../src/plan/balance.js";
import { limitsOf } from "../../../src/plan/settings.js";
import { planShards } from "../../../src/plan/shards.js";
import { mean } from "../../../src/stats/summary.js";
import { seededRandom } from "../../../src/util/random.js";
import { section } from "../measure.js";

const DRAWS = 20;
const ARMS = 3;
const SHAPES = [
  { tasks: 129, shards: 4, concurrency: 1 },
  { tasks: 129, shards: 16, concurrency: 1 },
  { tasks: 129, shards: 4, concurrency: 4 },
  { tasks: 129, shards: 4, concurrency: 10 },
  { tasks: 42, shards: 6, concurrency: 2 },
  { tasks: 1000, shards: 20, concurrency: 5 },
];

function ratios(
  { tasks: count, shards, concurrency }: (typeof SHAPES)[number],
  draw: number,
): number[] {
  const random = seededRandom([count, draw]);
  const normal = (): number =>
    Math.sqrt(-2 * Math.log(1 - random())) * Math.cos(2 * Math.PI * random());
  const tasks = Array.from({ length: count }, (_, index) => {
    const estimatedSeconds = Math.min(1800, 240 * Math.exp(normal()));
    return { id: `t${index}`, site: null, timeLimitSeconds: 1800, estimatedSeconds };
  });
  const planned = planShards({
    blocks: tasks.map(({ id }) => ({ task: id, attempt: 1 })),
    tasks,
    arms: ARMS,
    limits: limitsOf({}, ARMS, { concurrency }),
    overheadSeconds: 0,
    budgetUsd: null,
    count: shards,
  });
  const jobs = tasks.map((task) => ({ seconds: task.estimatedSeconds, trials: ARMS }));
  const dealt = planned.shards.map((_, shard) =>
    jobs.filter((_, index) => index % shards === shard),
  );
  return [
    planned.shards.map((shard) => shard.estimatedSeconds),
    dealt.map((shard) => simulate(shard, planned.slots).end),
  ].map((ends) => Math.max(...ends) / lowerBound(jobs, shards, planned.slots));
}

export default function (): Promise<string> {
  const rows = SHAPES.map((shape) => {
    const draws = Array.from({ length: DRAWS }, (_, draw) => ratios(shape, draw));
    const cells = [0, 1].map((column) => {
      const values = draws.map((draw) => draw[column] ?? NaN);
      return `${mean(values)?.toFixed(3)}× (${Math.max(...values).toFixed(3)}×)`;
    });
    return [...Object.values(shape).map(String), ...cells];
  });
  const method =
    `Slowest shard over the lower bound; target 1.05×. Mean (and worst) of ${DRAWS} seeded draws of ` +
    "log-normal durations (median 240 s, log spread 1, capped at 1,800 s), under three arms.";
  const head = ["Tasks", "Shards", "Concurrency", "Our plan", "Round-robin"];
  return Promise.resolve(section("Shard balance", method, [head, ...rows]));
}
