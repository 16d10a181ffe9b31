/** A run as one row of a list of runs. */
import { basename } from "node:path";
import { mostAttempts } from "../formats/waves.js";
import { succeeded, type Run } from "./run.js";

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
  arms: { name: string; graded: number; success: number; undecided: number }[];
}

export function runRow(dir: string, run: Run): RunRow {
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
      const undecided = run.trials.filter((trial) => trial.arm === name && trial.undecided).length;
      return { name, graded: own.length, success: own.filter(succeeded).length, undecided };
    }),
  };
}
