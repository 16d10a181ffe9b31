/** Carries a Harbor task over into a draft, to which a toolset can then be added. */
import { existsSync, lstatSync } from "node:fs";
import { join } from "node:path";
import { readJson, readText, type TaskDraft, validate, z } from "kernel-benchmarks";
import { dockerfileOf, namesIn, type SourceTask, testScriptOf } from "./source.js";

/** Ours take the usual names. The task's stay in their folders, where they look for their files. */
const TEST_SCRIPT = "task-test.sh";
const SETUP_SCRIPT = "task-setup.sh";

const BROWSER_FILE = "kernel-config.json";

/** Harbor's default, and what starting the browser and installing the toolset may add to it. */
const BUILD_SECONDS = { own: 600, added: 600 };

export function adapt(draft: TaskDraft, task: SourceTask): void {
  draft.addInstructions(readText(join(task.stepDir, "instruction.md")));
  carryConfig(draft, task);
  carryEnvironment(draft, task);
  if (task.config.steps.length > 0) carryWorkdir(draft, join(task.stepDir, "workdir"));
  for (const dir of task.testDirs) carryTests(draft, dir);
  draft.addTestFile(TEST_SCRIPT, { copy: testScriptOf(task) });
  const script = `"$BENCH_ROOT/tests/${TEST_SCRIPT}"`;
  draft.setVerifier(`chmod +x ${script}\n${script}`);
}

function carryConfig(draft: TaskDraft, { config }: SourceTask): void {
  const { metadata, verifier, environment, artifacts, steps } = structuredClone(config);
  const { docker_image, build_timeout_sec = BUILD_SECONDS.own, ...kept } = environment;
  const sections = {
    verifier,
    environment: { ...kept, build_timeout_sec: build_timeout_sec + BUILD_SECONDS.added },
  };
  Object.assign(draft.metadata, metadata);
  Object.assign(draft.config, sections, {
    artifacts,
    steps: steps.map(({ healthcheck, artifacts }) => ({ healthcheck, artifacts })),
  });
  // `passEnv` has a host variable checked, asked for and masked. The task's own spelling stands.
  declareHostVariables(draft, config.environment.env, "task");
  declareHostVariables(draft, config.verifier.env, "verifier");
  sections.environment.env = { ...config.environment.env };
  sections.verifier.env = { ...config.verifier.env };
}

function declareHostVariables(
  draft: TaskDraft,
  env: Record<string, string> | undefined,
  to: "task" | "verifier",
): void {
  for (const value of Object.values(env ?? {})) {
    const [, name, fallback] = /^\$\{([^}:]+)(:-.*)?\}$/.exec(value) ?? [];
    if (name) draft.passEnv(name, { to, optional: fallback !== undefined });
  }
}

function carryEnvironment(draft: TaskDraft, task: SourceTask): void {
  const dir = join(task.dir, "environment");
  const prebuilt = task.config.environment.docker_image !== undefined;
  const hasDockerfile = existsSync(join(dir, "Dockerfile"));
  draft.setBaseDockerfile(dockerfileOf(task));
  for (const name of namesIn(dir)) {
    const path = join(dir, name);
    if (name === BROWSER_FILE) {
      const settings = validate(z.record(z.string(), z.unknown()), readJson(path), path);
      Object.assign(draft.browser, settings);
    } else if (prebuilt) {
      // Harbor gives these to the agent when there is no Dockerfile that they belong to.
      if (!hasDockerfile) draft.addWorkdirFile(name, { copy: path });
    } else if (name === ".dockerignore") {
      draft.addEnvironmentFile(name, `${readText(path)}\n!bin\n!bin/**\n!installs\n!installs/**\n`);
    } else if (name !== "Dockerfile") {
      draft.addEnvironmentFile(name, { copy: path });
    }
  }
}

function carryWorkdir(draft: TaskDraft, dir: string): void {
  for (const name of namesIn(dir)) {
    draft.addWorkdirFile(name === "setup.sh" ? SETUP_SCRIPT : name, { copy: join(dir, name) });
    if (name === "setup.sh") draft.addSetupStep(`bash "$PWD/${SETUP_SCRIPT}"`);
  }
}

/** File by file, so that a step's tests merge with the task's. */
function carryTests(draft: TaskDraft, root: string, below = ""): void {
  for (const name of namesIn(join(root, below))) {
    const path = join(below, name);
    if (lstatSync(join(root, path)).isDirectory()) carryTests(draft, root, path);
    else if (path !== "test.sh") draft.addTestFile(path, { copy: join(root, path) });
  }
}
