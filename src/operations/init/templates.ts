/** The files that `bench init` writes. */
import type { EnvironmentName } from "../../contracts/plugin.js";
import { BROWSERS, DEFAULT_SANDBOX, SANDBOXES } from "../../environments/index.js";
import { type Agent, BASIC, type Pair } from "./arms.js";
import { LIVE_TASKS, SERVED_TASKS, SITE } from "./tasks.js";

export const BENCHMARK = "my-benchmark";
export const TASK_FILE = "tasks/my-tasks.toml";

export interface Choices {
  agent: Agent;
  pair: Pair;
  env: EnvironmentName;
}

export function secretsOf({ pair, env }: Choices): string[] {
  const { credentials } = BROWSERS[SANDBOXES[env]!.defaultBrowser]!;
  return [...credentials.flatMap(({ name, optional }) => (optional ? [] : name)), pair.key];
}

/** Whether a run needs `--allow-local-agents`. */
export function isUnconfined({ agent, env }: Choices): boolean {
  return agent !== BASIC && !SANDBOXES[env]!.capabilities.isolated;
}

const schemaLine = (kind: string): string =>
  `#:schema https://raw.githubusercontent.com/kernel/benchmarks/v1/schemas/${kind}.json`;

const benchmark = ({ env, pair }: Choices): string => `${schemaLine("benchmark")}
description = "${pair.description}"
suite = "toml-tasks"
# The first arm is the baseline.
arms = [${pair.arms.map(([name]) => `"${name}"`).join(", ")}]
attempts = 3
${env === DEFAULT_SANDBOX ? "" : `env = "${env}"\n`}
[suite_args]
# A file, or a folder of them.
path = "${TASK_FILE}"
`;

function workflow(choices: Choices): string {
  // A hosted runner is thrown away after the job.
  const unconfined = isUnconfined(choices) ? ", allow-local-agents: true" : "";
  const secrets = secretsOf(choices).map((name) => `      ${name}: \${{ secrets.${name} }}\n`);
  return `name: Benchmark
on: workflow_dispatch
permissions: { contents: read }
jobs:
  benchmark:
    uses: kernel/benchmarks/.github/workflows/_run.yml@v1
    with: { benchmark: ${BENCHMARK}${unconfined} }
    secrets:
${secrets.join("")}`;
}

/** By path from the repository's root. */
export function templates(choices: Choices): Record<string, string> {
  const isLive = SANDBOXES[choices.env]!.capabilities.inBrowserVm;
  return {
    [`benchmarks/${BENCHMARK}.toml`]: benchmark(choices),
    ...Object.fromEntries(
      choices.pair.arms.map(([name, text]) => [
        `arms/${name}.toml`,
        `${schemaLine("arm")}\n${text}`,
      ]),
    ),
    ...choices.pair.files,
    [TASK_FILE]: `${schemaLine("tasks")}\n${isLive ? LIVE_TASKS : SERVED_TASKS}`,
    ...(!isLive && { "tasks/site/index.html": SITE }),
    ".github/workflows/benchmark.yml": workflow(choices),
  };
}
