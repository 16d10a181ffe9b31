/** The three workflows that `bench init` writes. */
import { join, relative } from "node:path";
import { BENCHMARK, type Choices } from "./choices.js";

/** These two spend money unasked, so each waits for its repository variable to be `true`. */
export const SWITCHES = { gate: "BENCH_GATE", weekly: "BENCH_WEEKLY" };

function call(
  file: string,
  { folder, isUnconfined, secrets }: Choices,
  more: string[] = [],
): string {
  const inputs = [
    `benchmark: ${BENCHMARK}`,
    ...(folder ? [`working-directory: ${JSON.stringify(folder)}`] : []),
    // A hosted runner is thrown away after the job.
    ...(isUnconfined ? ["allow-local-agents: true"] : []),
    ...more,
  ];
  const below = (lines: string[]): string => lines.map((line) => `\n      ${line}`).join("");
  return `    uses: kernel/benchmarks/.github/workflows/${file}@v1 # zizmor: ignore[unpinned-uses]
    with:${inputs.length === 1 ? ` { ${inputs[0]} }` : below(inputs)}
    secrets:${below(secrets.map((name) => `${name}: \${{ secrets.${name} }}`))}
`;
}

const dispatch = (choices: Choices): string => `name: Benchmark
on: workflow_dispatch
permissions: { contents: read }
jobs:
  benchmark:
${call("_run.yml", choices)}`;

const gate = (choices: Choices): string => `name: Benchmark gate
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
${call("_gate.yml", choices, [`arm: ${choices.pair.arms[1][0]}`])}`;

const ALARM = ["history-branch: bench-history", "tracking-issue: true", "fail-on: regression"];

const weekly = (choices: Choices): string => `name: Weekly benchmark
on:
  schedule: [{ cron: "23 6 * * 1" }]
  workflow_dispatch:
permissions: {}
concurrency: weekly-benchmark
jobs:
  benchmark:
    if: \${{ vars.${SWITCHES.weekly} == 'true' }}
    permissions: { contents: write, issues: write }
${call("_run.yml", choices, ALARM)}`;

/** By path from the benchmark's folder. GitHub reads workflows only at the repository's root. */
export function workflows(choices: Choices): Record<string, string> {
  const pathOf = (name: string): string =>
    relative(join("/", choices.folder), `/.github/workflows/${name}.yml`);
  return {
    [pathOf("benchmark")]: dispatch(choices),
    [pathOf("benchmark-gate")]: gate(choices),
    [pathOf("benchmark-weekly")]: weekly(choices),
  };
}
