/** Carries a Harbor task over into a draft, to which a toolset can then be added. */
import { join } from "node:path";
import { imageFacts, InputError, readJson, readText, validate, z } from "kernel-benchmarks";
import type { Capabilities, TaskDraft } from "kernel-benchmarks";
import { dockerfileOf, namesIn, prebuiltImageOf, type SourceTask } from "./source.js";
import { carryTests, forLinux } from "./tests.js";

const BROWSER_FILE = "kernel-config.json";

/** Harbor's default, and what starting the browser and installing the toolset may add to it. */
const BUILD_SECONDS = { own: 600, added: 600 };

export function adapt(draft: TaskDraft, task: SourceTask, capabilities: Capabilities): void {
  const instruction = readText(join(task.stepDir, "instruction.md"));
  if (!instruction.trim()) throw new InputError("has an empty instruction.md");
  draft.addInstructions(instruction);
  carryConfig(draft, task, capabilities);
  carryEnvironment(draft, task);
  if (task.config.steps.length > 0) carryWorkdir(draft, join(task.stepDir, "workdir"));
  carryTests(draft, task);
}

function carryConfig(
  draft: TaskDraft,
  { config, dockerfile = "" }: SourceTask,
  { isolated }: Capabilities,
): void {
  const { metadata, agent, verifier, environment, artifacts, steps } = structuredClone(config);
  const { docker_image, build_timeout_sec = BUILD_SECONDS.own, ...kept } = environment;
  // No image is built there, which would otherwise bring its WORKDIR.
  if (!isolated) kept.workdir ??= imageFacts(dockerfile)?.workdir?.match(/^[^$]+$/)?.[0];
  const sections = {
    agent: { user: agent.user },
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
  const isBuilt = task.main !== undefined || prebuiltImageOf(task) === undefined;
  draft.setBaseDockerfile(dockerfileOf(task));
  for (const name of namesIn(dir)) {
    const path = join(dir, name);
    if (name === BROWSER_FILE) {
      const settings = validate(z.record(z.string(), z.unknown()), readJson(path), path);
      Object.assign(draft.browser, settings);
    } else if (isBuilt) {
      if (name !== "Dockerfile") draft.addEnvironmentFile(name, { copy: path });
    } else if (task.dockerfile === undefined) {
      // Harbor gives these to the agent when there is nothing to build that they belong to.
      draft.addWorkdirFile(name, { copy: path });
    }
  }
}

/** As in Harbor, the step's setup.sh runs from the working directory, and stays there. */
function carryWorkdir(draft: TaskDraft, dir: string): void {
  for (const name of namesIn(dir)) {
    const copy = join(dir, name);
    const isSetup = name === "setup.sh";
    draft.addWorkdirFile(name, (isSetup && forLinux(copy)) || { copy });
    if (isSetup) draft.addSetupStep('bash "$PWD/setup.sh"');
  }
}
