/** The demo under `bench run` and under plain `harbor run`, and how full the slots were kept. */
import { readdirSync } from "node:fs";
import { join } from "node:path";
import { execa } from "execa";
import { harborAgent } from "../../../src/harbor/driver/agents.js";
import { ensureChromium } from "../../../src/environments/browsers/chromium/install.js";
import { ensureHarbor, harborEnv } from "../../../src/harbor/driver/install.js";
import type { Run } from "../../../src/records/run.js";
import { loadRun } from "../../../src/records/store.js";
import { sum } from "../../../src/stats/summary.js";
import { readJson, writeJson } from "../../../src/util/files.js";
import { benchEnv, DIST, inScratch, section, timeInTurns } from "../measure.js";

const ROUNDS = 3;

/** The share of slot time in use from the first trial's start to the last one's. */
function slotsInUse({ trials, plan }: Run): number {
  const spans = trials.map(({ record }) =>
    [record?.startedAt, record?.finishedAt].map((at) => Date.parse(at ?? "")),
  );
  const starts = spans.map(([start = NaN]) => start);
  const [from, to] = [Math.min(...starts), Math.max(...starts)];
  const busy = sum(spans.map(([start = NaN, end = NaN]) => Math.min(end, to) - start));
  return busy / ((to - from) * (plan?.waves[0]?.slots ?? NaN));
}

export default function (): Promise<string> {
  return inScratch(async (cwd) => {
    const env = benchEnv(cwd);
    const host = { env, cwd, log: console };
    const bench = (...args: string[]): Promise<unknown> =>
      execa(process.execPath, [`${DIST}/bench.js`, ...args], { cwd, env, extendEnv: false });
    const lastRun = (): Run =>
      loadRun(
        join(
          cwd,
          "runs",
          readdirSync(join(cwd, "runs"))
            .filter((name) => /^\d/.test(name))
            .sort()
            .at(-1) ?? "",
        ),
      );

    // This first run installs what is missing, and is not timed.
    await bench("run", "demo", "--tasks", "cart-remove");
    await bench("prepare", "demo", "--out", "tasks");
    const { arms = [], waves = [] } = lastRun().plan ?? {};
    const slots = waves[0]?.slots;
    const kwargs = {
      chromium: await ensureChromium(host),
      node: process.execPath,
      cache_dir: env.BENCH_CACHE_DIR,
    };
    writeJson(join(cwd, "job.json"), {
      jobs_dir: "plain",
      n_concurrent_trials: slots,
      agents: arms.slice(0, 1).map(harborAgent),
      environment: { import_path: "bench_harbor.local_env:LocalEnvironment", kwargs },
      datasets: arms.map(({ name }) => ({ path: `tasks/${name}` })),
    });
    const harbor = join(await ensureHarbor(host), "bin/harbor");
    const plain = (): Promise<unknown> =>
      execa(harbor, ["run", "--config", "job.json", "--yes"], {
        cwd,
        env: { ...env, ...harborEnv() },
        extendEnv: false,
      });

    const [theirs = NaN, ours = NaN] = await timeInTurns(ROUNDS, [
      plain,
      () => bench("run", "demo"),
    ]);
    const run = lastRun();
    for (const job of readdirSync(join(cwd, "plain"))) {
      const { stats } = readJson(join(cwd, "plain", job, "result.json")) as {
        stats: Record<string, number>;
      };
      const whole = stats.n_completed_trials === run.trials.length && stats.n_errored_trials === 0;
      if (!whole)
        throw new Error("Plain Harbor did not finish the same trials, so it is no baseline.");
    }
    const seconds = (ms: number): string => `${(ms / 1000).toFixed(1)} s`;
    return section(
      "Harness",
      `The demo's ${run.trials.length} trials, ${slots} at once; median of ${ROUNDS} runs in turn.`,
      [
        ["Work", "Baseline", "Ours", "Result", "Target"],
        [
          "`bench run` against `harbor run`",
          seconds(theirs),
          seconds(ours),
          `${(ours / theirs).toFixed(2)}×`,
          "1.05×",
        ],
        [
          "Slots in use while trials wait",
          "100%",
          "",
          `${(100 * slotsInUse(run)).toFixed(1)}%`,
          "97%",
        ],
      ],
    );
  });
}
