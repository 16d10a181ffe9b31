/** The three workflows that `bench init` writes. */
import { join, relative } from "node:path";

export interface Caller {
  benchmark: string;
  /** The one that the gate runs at both commits. */
  arm: string;
  secrets: string[];
  allowLocalAgents: boolean;
  /** Where the benchmark lies, from the repository's root. Empty at the root. */
  folder: string;
}

/** These two spend money unasked, so each waits for its repository variable to be `true`. */
export const SWITCHES = { gate: "BENCH_GATE", weekly: "BENCH_WEEKLY" };

function call(file: string, caller: Caller, more: string[] = []): string {
  const { benchmark, folder, allowLocalAgents, secrets } = caller;
  const inputs = [
    `benchmark: ${benchmark}`,
    ...(folder ? [`working-directory: ${JSON.stringify(folder)}`] : []),
    // A hosted runner is thrown away after the job.
    ...(allowLocalAgents ? ["allow-local-agents: true"] : []),
    ...more,
  ];
  const below = (lines: string[]): string => lines.map((line) => `\n      ${line}`).join("");
  return `    uses: kernel/benchmarks/.github/workflows/${file}@v1 # zizmor: ignore[unpinned-uses]
    with:${inputs.length === 1 ? ` { ${inputs[0]} }` : below(inputs)}
    secrets:${below(secrets.map((name) => `${name}: \${{ secrets.${name} }}`))}
`;
}

const dispatch = (caller: Caller): string => `name: Benchmark
on: workflow_dispatch
permissions: { contents: read }
jobs:
  benchmark:
${call("_run.yml", caller)}`;

const gate = (caller: Caller): string => `name: Benchmark gate
on:
  pull_request:
    types: [opened, synchronize, reopened, labeled]
  merge_group:
permissions: {}
jobs:
  gate:
    if: >-
      vars.${SWITCHES.gate} == 'true' &&
      (github.event.action != 'labeled' || github.event.label.name == 'benchmark-accepted')
    # On the job, so that another label does not cancel a gate that is running.
    concurrency:
      group: benchmark-gate-\${{ github.event.number || github.ref }}
      cancel-in-progress: true
    permissions: { contents: read, checks: write, pull-requests: write }
${call("_gate.yml", caller, [`arm: ${caller.arm}`])}`;

const ALARM = ["history-branch: bench-history", "tracking-issue: true", "fail-on: regression"];

const weekly = (caller: Caller): string => `name: Weekly benchmark
on:
  schedule: [{ cron: "23 6 * * 1" }]
  workflow_dispatch:
permissions: {}
concurrency: weekly-benchmark
jobs:
  benchmark:
    if: \${{ vars.${SWITCHES.weekly} == 'true' }}
    permissions: { contents: write, issues: write }
${call("_run.yml", caller, ALARM)}`;

/** By path from the benchmark's folder. GitHub reads workflows only at the repository's root. */
export function workflows(caller: Caller): Record<string, string> {
  const pathOf = (name: string): string =>
    relative(join("/", caller.folder), `/.github/workflows/${name}.yml`);
  return {
    [pathOf("benchmark")]: dispatch(caller),
    [pathOf("benchmark-gate")]: gate(caller),
    [pathOf("benchmark-weekly")]: weekly(caller),
  };
}
