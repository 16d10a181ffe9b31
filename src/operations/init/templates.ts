/** The files that `bench init` writes. */
import type { EnvironmentName } from "../../contracts/plugin.js";
import { BROWSERS, DEFAULT_SANDBOX, SANDBOXES } from "../../environments/index.js";
import { type Agent, BASIC, type Pair } from "./arms.js";
import { evalsBenchmark, type Site, siteTasks } from "./site.js";
import { LIVE_TASKS, SERVED_TASKS, SITE } from "./tasks.js";
import { workflows } from "./workflows.js";

export const BENCHMARK = "my-benchmark";
export const TASK_FILE = "tasks/my-tasks.toml";

export interface Choices {
  agent: Agent;
  pair: Pair;
  env: EnvironmentName;
  /** Where the project lies in its repository, if not at the root. */
  folder?: string;
  /** The user's own, in place of a practice shop. */
  site?: Site;
  /** The command that starts the user's MCP server. */
  server?: string;
}

export function secretsOf({ pair, env }: Choices): string[] {
  const { credentials } = BROWSERS[SANDBOXES[env]!.defaultBrowser]!;
  return [...credentials.flatMap(({ name, optional }) => (optional ? [] : name)), pair.key];
}

/** Whether a run needs `--allow-local-agents`. */
export function isUnconfined({ agent, env, server }: Choices): boolean {
  return (agent !== BASIC || server !== undefined) && !SANDBOXES[env]!.capabilities.isolated;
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

function taskFiles({ site, env, pair }: Choices): Record<string, string> {
  const file = (tasks: string): Record<string, string> => ({
    [TASK_FILE]: `${schemaLine("tasks")}\n${tasks}`,
  });
  if (site) {
    const evals = `${schemaLine("benchmark")}\n${evalsBenchmark(site, pair.arms[1][0], env)}`;
    return { ...file(siteTasks(site)), ...(site.evals && { "benchmarks/evals.toml": evals }) };
  }
  if (SANDBOXES[env]!.capabilities.inBrowserVm) return file(LIVE_TASKS);
  return { ...file(SERVED_TASKS), "tasks/site/index.html": SITE };
}

/** By path from the project's folder. */
export function templates(choices: Choices): Record<string, string> {
  return {
    [`benchmarks/${BENCHMARK}.toml`]: benchmark(choices),
    ...Object.fromEntries(
      choices.pair.arms.map(([name, text]) => [
        `arms/${name}.toml`,
        `${schemaLine("arm")}\n${text}`,
      ]),
    ),
    ...choices.pair.files,
    ...taskFiles(choices),
    ...workflows({
      benchmark: BENCHMARK,
      arm: choices.pair.arms[1][0],
      secrets: secretsOf(choices),
      allowLocalAgents: isUnconfined(choices),
      folder: choices.folder ?? "",
    }),
  };
}
