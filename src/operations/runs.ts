/** The runs on this machine, newest first. */
import { basename } from "node:path";
import { mostAttempts } from "../formats/waves.js";
import { runFolders } from "../records/find.js";
import { succeeded } from "../records/run.js";
import { loadRun } from "../records/store.js";
import { messageOf } from "../util/errors.js";
import { columns } from "../util/text.js";
import type { Host } from "../util/host.js";

export interface RunRow {
  /** The name of its folder in runs/, which any command takes as RUN. */
  id: string;
  benchmark: string;
  createdAt: string;
  environment: string;
  tasks: number;
  attempts: number;
  trials: number;
  graded: number;
  arms: { name: string; graded: number; success: number }[];
}

/** A run that cannot be opened is left out, with a warning. */
export function listRuns(host: Host): RunRow[] {
  return runFolders(host).flatMap((dir) => {
    try {
      return rowOf(dir);
    } catch (error) {
      host.log.warn(messageOf(error));
      return [];
    }
  });
}

function rowOf(dir: string): RunRow {
  const run = loadRun(dir);
  const { benchmark, createdAt, environment, tasks, waves } = run.plan!;
  const graded = run.trials.filter(({ status }) => status === "graded");
  return {
    id: basename(dir),
    benchmark: benchmark.name,
    createdAt,
    environment,
    tasks: tasks.length,
    attempts: mostAttempts(waves),
    trials: run.trials.length,
    graded: graded.length,
    arms: run.arms.map((name) => {
      const own = graded.filter(({ arm }) => arm === name);
      return { name, graded: own.length, success: own.filter(succeeded).length };
    }),
  };
}

export function renderRuns(runs: RunRow[]): string {
  if (runs.length === 0) return 'This folder has no runs yet: try "bench run".';
  const rows = runs.map(({ id, benchmark, environment, trials, graded, arms }) => [
    id,
    benchmark,
    environment,
    `${graded}/${trials}`,
    arms.map((arm) => `${arm.name} ${arm.success}/${arm.graded}`).join(", "),
  ]);
  return columns([["Run", "Benchmark", "Environment", "Graded", "Successes"], ...rows]).join("\n");
}
