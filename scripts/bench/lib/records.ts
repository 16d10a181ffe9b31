/** Synthetic runs of any size, and a way to time work on them in fresh processes. */
import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { build } from "esbuild";
import { execa } from "execa";
import type { TrialRecord } from "../../../src/formats/record.js";
import { bundleDir } from "../../../src/util/paths.js";
import { seededRandom } from "../../../src/util/random.js";
import { aCall, aDetail, aPlan, aRecord, aTally, aTurn } from "../../../tests/support/builders.js";
import { anException, aResult, timing } from "../../../tests/support/harbor-output.js";
import type { Work } from "./records-child.js";

const ARMS = ["base", "head"];
const ATTEMPTS = 10;
const ROUNDS = 3;

export interface Measured {
  trials: number;
  seconds: number;
  /** Of all threads. Other work on the machine moves it less. */
  cpuSeconds: number;
  peakMb: number;
}

/** The quickest of three rounds and the highest peak of each piece of work, taken in turn. */
export async function measure(cases: [Work, dir: string, trials: number][]): Promise<Measured[]> {
  // Inside the bundle's folder, where the HTML report finds its page script.
  const child = join(bundleDir(), "core", "records-child.js");
  const entryPoints = [fileURLToPath(new URL("records-child.ts", import.meta.url))];
  const target = { platform: "node", format: "esm", packages: "external" } as const;
  await build({ entryPoints, outfile: child, bundle: true, ...target });
  const best = cases.map(([, , trials]) => ({
    trials,
    seconds: Infinity,
    cpuSeconds: Infinity,
    peakMb: 0,
  }));
  for (let round = 0; round < ROUNDS; round++) {
    for (const [index, [work, dir, trials]] of cases.entries()) {
      const { stdout } = await execa(process.execPath, [child, work, dir]);
      const [one, kept] = [JSON.parse(stdout) as Measured, best[index]!];
      if (one.trials !== trials) throw new Error(`${work} read ${one.trials} of ${trials} trials`);
      kept.seconds = Math.min(kept.seconds, one.seconds);
      kept.cpuSeconds = Math.min(kept.cpuSeconds, one.cpuSeconds);
      kept.peakMb = Math.max(kept.peakMb, one.peakMb);
    }
  }
  return best;
}

/** Two arms, ten attempts, five tasks a site; 80% pass and 2% time out. */
function trialsOf(count: number): TrialRecord[] {
  const random = seededRandom(count);
  return Array.from({ length: count }, (_, index) => {
    const task = Math.floor(index / (ARMS.length * ATTEMPTS));
    return aRecord({
      arm: ARMS[index % ARMS.length],
      task: `task-${task}`,
      attempt: (Math.floor(index / ARMS.length) % ATTEMPTS) + 1,
      site: `site-${Math.floor(task / 5)}.test`,
      score: random() < 0.8 ? 1 : 0,
      agentSeconds: 20 + Math.round(random() * 100_000) / 1000,
      timedOut: random() < 0.02,
    });
  });
}

/** A run's folder whose records each hold five turns and five calls, about 7 kB. */
export function writeRun(dir: string, count: number): string {
  const [at, tool, steps] = ["2026-01-05T10:00:30.000Z", "browser_click", [1, 2, 3, 4, 5]];
  const exchange = { arguments: '{"ref":"e5"}', result: '- link "A lamp" [ref=e9]\n'.repeat(32) };
  const tokens = { input: 9000, cached: 8000, output: 60 };
  const detail = aDetail({
    calls: steps.flatMap(() => [
      aTurn({ at, message: "I will open the next page.", costUsd: 0.01, tokens }),
      aCall({ server: "web", tool, startedAt: at, durationMs: 400, ...exchange }),
    ]),
  });
  const byTool = { [tool]: aTally({ calls: steps.length }) };
  const calls = { total: steps.length, byTool, pending: 0, lastReturnedAt: at };
  const records = trialsOf(count);
  mkdirSync(join(dir, "records"), { recursive: true });
  writeFileSync(join(dir, "plan.json"), JSON.stringify(aPlan(records)));
  for (const record of records) {
    const path = join(dir, "records", `${record.id}.json`);
    writeFileSync(path, JSON.stringify({ ...record, calls, detail }));
  }
  return dir;
}

/** A Harbor job directory per arm, with a result.json for each trial. */
export function writeJobs(dir: string, count: number): string {
  for (const { id, arm, task, score, agentSeconds, timedOut } of trialsOf(count)) {
    const result = aResult({
      task_name: task,
      verifier_result: { rewards: { reward: score } },
      agent_execution: timing(20, 20 + agentSeconds!),
      exception_info: timedOut ? anException("AgentTimeoutError") : null,
    });
    mkdirSync(join(dir, arm, id), { recursive: true });
    writeFileSync(join(dir, arm, id, "result.json"), JSON.stringify(result, null, 4));
  }
  return dir;
}
