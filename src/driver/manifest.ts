/** jobs/run-<id>.json: where a run's raw output is, and the browser settings each task had. */
import { chmodSync } from "node:fs";
import { EXIT } from "../util/errors.js";
import type { Plan } from "../formats/plan.js";
import type { Run } from "../records/run.js";
import { writeJson } from "../util/files.js";
import type { RunLayout } from "../records/layout.js";

/** Without `run`, the run is still going, and each exit status is null. */
export function writeManifest(layout: RunLayout, plan: Plan, run?: Run): void {
  const exitStatusOf = (arm: string): number | null => {
    if (!run) return null;
    const ungraded = run.trials.some((trial) => trial.arm === arm && trial.status !== "graded");
    return ungraded ? EXIT.incomplete : EXIT.done;
  };
  writeJson(layout.manifest, {
    format: "kernel-benchmarks/run",
    version: 1,
    id: plan.runId,
    benchmark: plan.benchmark.name,
    runDir: layout.dir,
    arms: plan.arms.map(({ name }) => ({
      name,
      jobDir: layout.jobDir(name),
      exitStatus: exitStatusOf(name),
      tasks: Object.entries(plan.settings[name] ?? {}).map(
        ([id, { instructionHash, ...settings }]) => ({ id, ...settings }),
      ),
    })),
  });
  chmodSync(layout.manifest, 0o600);
}
