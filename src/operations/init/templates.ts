/** The files that `bench init` writes. */
import { DEFAULT_SANDBOX, SANDBOXES } from "../../environments/index.js";
import { BENCHMARK, type Choices } from "./choices.js";
import { evalsBenchmark, siteTasks } from "./site.js";
import { LIVE_TASKS, SERVED_TASKS, SITE } from "./tasks.js";
import { workflows } from "./workflows.js";

export const TASK_FILE = "tasks/my-tasks.toml";

const withSchema = (kind: string, text: string): string =>
  `#:schema https://raw.githubusercontent.com/kernel/benchmarks/v1/schemas/${kind}.json\n${text}`;

const benchmark = ({ env, pair }: Choices): string => `description = "${pair.description}"
suite = "toml-tasks"
# The first arm is the baseline.
arms = [${pair.arms.map(([name]) => `"${name}"`).join(", ")}]
attempts = 3
${env === DEFAULT_SANDBOX ? "" : `env = "${env}"\n`}
[suite_args]
# A file, or a folder of them.
path = "${TASK_FILE}"
`;

/** By path from the project's folder. */
export function templates(choices: Choices): Record<string, string> {
  const { site, env, pair } = choices;
  const files: Record<string, string> = {};
  files[`benchmarks/${BENCHMARK}.toml`] = withSchema("benchmark", benchmark(choices));
  for (const [name, text] of pair.arms) files[`arms/${name}.toml`] = withSchema("arm", text);
  Object.assign(files, pair.files);
  const isServed = !site && !SANDBOXES[env]!.capabilities.inBrowserVm;
  const sample = isServed ? SERVED_TASKS : LIVE_TASKS;
  files[TASK_FILE] = withSchema("tasks", site ? siteTasks(site) : sample);
  if (isServed) files["tasks/site/index.html"] = SITE;
  if (site?.evals) {
    const evals = evalsBenchmark(site, pair.arms[1][0], env);
    files["benchmarks/evals.toml"] = withSchema("benchmark", evals);
  }
  return { ...files, ...workflows(choices) };
}
