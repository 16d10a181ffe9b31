/** Reads Harbor tasks as their authors wrote them. */
import { existsSync, readdirSync, statSync } from "node:fs";
import { basename, join } from "node:path";
import { InputError, readText, readToml, z } from "kernel-benchmarks";

const seconds = z.number().positive().optional();
const env = z.record(z.string(), z.string()).optional();
const phase = z.looseObject({ timeout_sec: seconds, env }).default({});

/** Only what we act on. Harbor checks the rest. */
const taskToml = z.looseObject({
  metadata: z.record(z.string(), z.unknown()).default({}),
  agent: phase,
  verifier: phase,
  environment: z
    .looseObject({ docker_image: z.string().optional(), build_timeout_sec: seconds, env })
    .default({}),
  steps: z.array(z.looseObject({ name: z.string(), agent: phase, verifier: phase })).default([]),
});
type TaskToml = z.infer<typeof taskToml>;

export interface SourceTask {
  id: string;
  dir: string;
  /** With the step's agent and verifier settings laid over the task's. */
  config: TaskToml;
  /** Holds instruction.md: the task's folder, or its step's. */
  stepDir: string;
  /** Later ones are laid over earlier ones. */
  testDirs: string[];
}

/** The tasks directly in a folder, or the folder itself when it is one. */
export function findTasks(path: string): SourceTask[] {
  const isTask = (dir: string): boolean => existsSync(join(dir, "task.toml"));
  const isFolder = statSync(path, { throwIfNoEntry: false })?.isDirectory();
  const names = isFolder ? readdirSync(path).sort() : [];
  const dirs = isTask(path) ? [path] : names.map((name) => join(path, name)).filter(isTask);
  if (dirs.length > 0) return dirs.map(readTask);
  throw new InputError(
    `${path}: ${isFolder ? "holds no Harbor task" : "no such folder"}. ` +
      "Set suite_args.path to a folder whose subfolders each have a task.toml.",
  );
}

function readTask(dir: string): SourceTask {
  const config = readToml(join(dir, "task.toml"), taskToml);
  const [step] = config.steps;
  const task = { id: basename(dir), dir, config, stepDir: dir, testDirs: [join(dir, "tests")] };
  if (!step) return task;
  if (!/^\w[\w. -]*$/.test(step.name)) {
    throw new InputError(`${dir}/task.toml: steps[0].name must be the name of a folder in steps/.`);
  }
  const env = { ...config.verifier.env, ...step.verifier.env };
  config.agent = { ...config.agent, ...step.agent };
  config.verifier = { ...config.verifier, ...step.verifier, env };
  const stepDir = join(dir, "steps", step.name);
  return { ...task, stepDir, testDirs: [...task.testDirs, join(stepDir, "tests")] };
}

/** As in Harbor, a prebuilt image wins over a Dockerfile. */
export function dockerfileOf({ dir, config }: SourceTask): string {
  const image = config.environment.docker_image;
  return image ? `FROM ${image}` : readText(join(dir, "environment/Dockerfile"));
}

export function testScriptOf(task: SourceTask): string {
  const found = task.testDirs.map((dir) => join(dir, "test.sh")).findLast(existsSync);
  if (found) return found;
  throw new InputError(`${task.dir}: has no tests/test.sh. Add the script that scores the task.`);
}

/** The names in a folder, which need not exist. */
export function namesIn(dir: string): string[] {
  return existsSync(dir) ? readdirSync(dir).sort() : [];
}
