/** A made-up run of any size, with the texture of a real one: for report tests and benchmarks. */
import type { Run } from "../../src/records/run.js";
import type { CallStep, TrialDetail, TrialRecord } from "../../src/formats/record.js";
import { seededRandom, type Random } from "../../src/util/random.js";
import { aDetail, aRecord, aRun, aTurn } from "./builders.js";

const START = Date.parse("2026-01-05T10:00:00Z");
const at = (seconds: number): string => new Date(START + seconds * 1000).toISOString();

export interface Sample {
  tasks: number;
  arms: string[];
  attempts?: number;
  /** Tool calls in a typical trial, and the length of each result. */
  calls?: number;
  resultLength?: number;
  seed?: number;
}

/** Each later arm is faster than the one before. */
export function sampleRecords(sample: Sample): TrialRecord[] {
  const random = seededRandom(sample.seed ?? 1);
  return Array.from({ length: sample.tasks }).flatMap((_, index) => {
    const site = `site-${index % 14}.example`;
    const task = `site-${index % 14}-${["search", "cart", "second-page"][index % 3]}-${index}`;
    const [chance, usual] = [random() < 0.75 ? 0.95 : 0.4, 50 + 150 * random()];
    return Array.from({ length: sample.attempts ?? 1 }).flatMap((_, attempt) =>
      sample.arms.map((arm, rank) => {
        const agentSeconds = (usual * (0.7 + 0.6 * random())) / (1 + 0.4 * rank);
        const total = Math.ceil((sample.calls ?? 8) * (agentSeconds / 100));
        const lastReturnedAt = at(20 + agentSeconds * 0.95);
        return aRecord({
          ...{ arm, task, site, agentSeconds, attempt: attempt + 1 },
          score: random() < chance ? 1 : 0,
          finishedAt: at(25 + agentSeconds),
          costUsd: agentSeconds / 2000,
          calls: { total, byTool: {}, pending: 0, lastReturnedAt },
          detail: sampleDetail(agentSeconds, total, sample.resultLength ?? 200, random),
        });
      }),
    );
  });
}

export function sampleRun(sample: Sample): Run {
  return aRun(sampleRecords(sample));
}

function sampleDetail(seconds: number, count: number, length: number, random: Random): TrialDetail {
  const page = '- link "Desk lamp, $24.00" [ref=e12]\n';
  const calls = Array.from({ length: count }, (_, index): CallStep => {
    return {
      kind: "call",
      via: "mcp",
      server: "kernel",
      tool: "browser_repl",
      arguments: JSON.stringify({ code: `await page.goto("/lamps?page=${index}")` }),
      result: page.repeat(length / page.length + 1).slice(0, length),
      ok: random() > 0.1,
      startedAt: at(20 + (seconds * (index + 0.5)) / count),
      durationMs: (450 * seconds * random()) / count,
    };
  });
  return aDetail({
    facts: ["The lamp's name", "Its price"],
    phases: [
      { name: "environment_setup", startedAt: at(0), finishedAt: at(12) },
      { name: "step_setup", startedAt: at(12), finishedAt: at(20) },
      { name: "agent", startedAt: at(20), finishedAt: at(20 + seconds) },
      { name: "verifier", startedAt: at(20 + seconds), finishedAt: at(25 + seconds) },
    ],
    calls: calls.flatMap((call, index) => [
      aTurn({ at: call.startedAt, message: `I will read page ${index + 1} of the results.` }),
      call,
    ]),
    notes: {
      "finalize.json": { evidence: "Desk lamp, $24.00", reasoning: "Sorted.", outcome: "success" },
    },
  });
}
