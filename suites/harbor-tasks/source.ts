/** Reads a Harbor task as its author wrote it. */
import { existsSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { imageFacts, InputError, readText, readToml, readYaml, validate } from "kernel-benchmarks";
import { composeFile, type MainService, type TaskToml, taskToml } from "./config.js";

/** Harbor knows it by no other name. */
export const COMPOSE_FILE = "docker-compose.yaml";

export interface SourceTask {
  dir: string;
  /** With the step's agent and verifier settings laid over the task's. */
  config: TaskToml;
  /** Holds instruction.md: the task's folder, or its step's. */
  stepDir: string;
  /** Later ones are laid over earlier ones. */
  testDirs: string[];
  /** The text of environment/Dockerfile, which a prebuilt image leaves unused. */
  dockerfile?: string;
  /** Set for a Compose task. */
  main?: MainService;
}

export async function readTask(dir: string): Promise<SourceTask> {
  const config = readToml(join(dir, "task.toml"), taskToml);
  const dockerfile = join(dir, "environment/Dockerfile");
  const task = {
    dir,
    config,
    stepDir: dir,
    testDirs: [join(dir, "tests")],
    dockerfile: existsSync(dockerfile) ? readText(dockerfile) : undefined,
    main: await mainServiceIn(join(dir, "environment", COMPOSE_FILE)),
  };
  const [step] = config.steps;
  if (!step) return task;
  if (/[/\\]|^\.*$/.test(step.name)) {
    throw new InputError("task.toml: steps[0].name must be the name of a folder in steps/.");
  }
  const env = { ...config.verifier.env, ...step.verifier.env };
  const hooks = [config.verifier, step.verifier].flatMap(({ collect = [] }) => collect);
  const collect = hooks.length > 0 ? hooks : undefined;
  config.agent = { ...config.agent, ...step.agent };
  config.verifier = { ...config.verifier, ...step.verifier, env, collect };
  const stepDir = join(dir, "steps", step.name);
  return { ...task, stepDir, testDirs: [...task.testDirs, join(stepDir, "tests")] };
}

async function mainServiceIn(path: string): Promise<MainService | undefined> {
  if (!existsSync(path)) return undefined;
  return validate(composeFile, (await readYaml(path)) ?? {}, path).services?.main ?? {};
}

/** As in Harbor, a prebuilt image wins over a Dockerfile. */
export function prebuiltImageOf({ config, dockerfile, main }: SourceTask): string | undefined {
  const ofCompose = main?.image?.includes("$") ? undefined : main?.image;
  if (dockerfile !== undefined && !config.environment.docker_image) return undefined;
  return ofCompose || config.environment.docker_image || undefined;
}

/** A Dockerfile beside a prebuilt image is what it was built from, and so tells whom it runs as. */
export function dockerfileOf(task: SourceTask): string {
  const image = prebuiltImageOf(task);
  const facts = imageFacts(task.dockerfile ?? "");
  if (image) return `FROM ${image}${facts?.user ? `\nUSER ${facts.user}` : ""}`;
  if (facts) return task.dockerfile!;
  throw new InputError(
    task.dockerfile === undefined
      ? "has no environment/Dockerfile. Add one, or set environment.docker_image"
      : "has no FROM in environment/Dockerfile",
  );
}

export function testScriptOf(task: SourceTask): string {
  const found = task.testDirs.map((dir) => join(dir, "test.sh")).findLast(existsSync);
  if (found) return found;
  throw new InputError("has no tests/test.sh. Add the script that scores the task");
}

/** The names in a folder, which need not exist. */
export function namesIn(dir: string): string[] {
  return existsSync(dir) ? readdirSync(dir).sort() : [];
}
