/** Runs of base and head, built from what each side's trials are like. */
import { gateResult } from "../../src/analysis/gate/result.js";
import type { Gate, TaskReplay } from "../../src/formats/gate.js";
import type { TrialRecord } from "../../src/formats/record.js";
import { aCall, aDetail, aPageTool, aPlan, aRecord, aRun } from "./builders.js";

export type Fields = (attempt: number, task: number) => Partial<TrialRecord>;
export const same: Fields = () => ({});

function recordsOf(base: Fields, head: Fields, { tasks = 1, attempts = 10 }) {
  return Object.entries({ base, head }).flatMap(([arm, fields]) =>
    Array.from({ length: tasks * attempts }, (_, index) => {
      const [task, attempt] = [Math.floor(index / attempts), (index % attempts) + 1];
      const agentSeconds = 50 + 2 * attempt;
      return aRecord({ arm, task: `t${task}`, attempt, agentSeconds, ...fields(attempt, task) });
    }),
  );
}

/** Trials that no gate planned. */
export function runOf(base: Fields, head: Fields, size = {}) {
  return aRun(recordsOf(base, head, size));
}

/** A gate in waves, after its first unless `attempts` says more. */
export function gateOf(
  base: Fields,
  head: Fields,
  { tasks = 1, attempts = 4, ...asked }: { tasks?: number; attempts?: number } & Partial<Gate> = {},
) {
  const records = recordsOf(base, head, { tasks, attempts });
  const scope = {
    ...{ base: "a".repeat(40), head: "b".repeat(40) },
    ...{ tasks: [], tools: null, uncovered: [], problems: [] },
  };
  const gate = { scope, margin: null, firstWave: 4, requestHash: "", replays: [], ...asked };
  return aRun(records, { plan: aPlan(records, { gate }) });
}

export function aReplay(fields: Partial<TaskReplay> = {}): TaskReplay {
  const played = { fault: null, calls: 2, compared: 2, costUsd: 0, differences: [], skipped: [] };
  return { task: "t0", source: "t0__base-1", ...played, ...fields };
}

export const failed = (...given: Parameters<typeof gateResult>) =>
  gateResult(...given).regressions.map(({ test, subject }) => `${test} ${subject ?? "all"}`);

export function siteTool(calls: number, failures: number, result = "error: no such button") {
  const call = aCall({ via: "page", server: "shop.test", tool: "search", result, ok: false });
  return (): Partial<TrialRecord> => ({
    ...aPageTool("shop.test/search", calls, failures),
    detail: aDetail({ calls: Array(failures).fill(call) }),
  });
}
