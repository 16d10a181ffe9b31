/** Turns one of the adapter's tasks into ours. */
import { existsSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { readText, type TaskDraft, type TaskInfo } from "kernel-benchmarks";
import type { Context } from "./args.js";
import { readCase, siteOf } from "./cases.js";
import { JUDGE_CREDENTIALS } from "./judge.js";
import { ensureClawBench, type Installed } from "./package.js";

/** From here on, the adapter's instruction names a browser and tools that our tasks do not have. */
const RUNTIME_SECTION = "\n---\nHarbor browser runtime:";

const PYTHON_LAYER = `RUN apt-get update \\
 && apt-get install -y --no-install-recommends python3 python3-venv \\
 && rm -rf /var/lib/apt/lists/*`;

/**
 * Chromium sees the task's volumes, and so can upload the résumé. Tasks with a Compose file also
 * take turns on a shared network, which the interceptor's fixed port needs.
 */
const COMPOSE = "services: { main: { volumes: [/my-info] } }\n";

const INSTALL = `python3 -m venv venv
venv/bin/pip install --quiet --no-cache-dir --disable-pip-version-check --no-deps -r requirements.txt`;

export async function listTasks(context: Context): Promise<TaskInfo[]> {
  const { tasksDir } = await ensureClawBench(context);
  return readdirSync(tasksDir)
    .sort()
    .map((id) => {
      const task = readCase(join(tasksDir, id, "steps/run/tests/task.json"));
      return { id, site: siteOf(task), timeLimitSeconds: Math.ceil(task.time_limit * 60) };
    });
}

export async function generate(task: TaskDraft, context: Context): Promise<void> {
  const installed = await ensureClawBench(context);
  const step = join(installed.tasksDir, task.info.id, "steps/run");
  task.addInstructions(instructionOf(step));
  // The instruction says ./my-info/, which has to be the path that the browser's VM has too.
  task.config.environment = { ...(task.config.environment as object), workdir: "/" };
  addImage(task, context, installed);
  addSetup(task, context, step);
  addVerifier(task, context, installed, step);
}

function instructionOf(step: string): string {
  const text = readText(join(step, "instruction.md"));
  const end = text.lastIndexOf(RUNTIME_SECTION);
  if (end < 0)
    throw new Error(`ClawBench's adapter wrote an instruction of a new form in ${step}.`);
  return text.slice(0, end).trim();
}

/** The same for every task, so that they share one image. */
function addImage(task: TaskDraft, { dir, capabilities }: Context, installed: Installed): void {
  if (capabilities.compose) task.addEnvironmentFile("docker-compose.yaml", COMPOSE);
  task.addDockerLayer(PYTHON_LAYER);
  task.install("clawbench", INSTALL, {
    ...installed.runtimeFiles,
    "requirements.txt": { copy: join(dir, "runtime/requirements.txt") },
    "start.py": { copy: join(dir, "runtime/start.py") },
  });
  task.addProgram("clawbench-guard");
  task.addProgram("clawbench-share");
}

function addSetup(task: TaskDraft, { dir, args }: Context, step: string): void {
  task.addTaskFile("eval-schema.json", { copy: join(step, "workdir/eval-schema.json") });
  const extras = join(step, "workdir/extra_info");
  if (existsSync(extras)) task.addTaskFile("extra_info", { copy: extras });
  const agents = `agents=(${args.agent_commands.join(" ")})`;
  task.addSetupStep(`${agents}\n${readText(join(dir, "runtime/setup.sh"))}`);
}

/** The verifier's files arrive after the agent has gone, so it cannot edit them. */
function addVerifier(task: TaskDraft, { dir }: Context, installed: Installed, step: string): void {
  task.addTestFile("task.json", { copy: join(step, "tests/task.json") });
  task.addTestFile("verify.py", { copy: installed.verifier });
  task.addTestFile("judge.py", { copy: join(dir, "runtime/judge.py") });
  for (const { name, optional } of JUDGE_CREDENTIALS) {
    task.passEnv(name, { to: "verifier", optional });
  }
  task.setVerifier(readText(join(dir, "runtime/verify.sh")));
}
