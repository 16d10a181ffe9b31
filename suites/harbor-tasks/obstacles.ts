/** What a Harbor task may ask for that a trial beside a browser cannot give it. */
import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { imageFacts, type PluginContext } from "kernel-benchmarks";
import { isOfficial, isOtherSystem } from "./distribution.js";
import { COMPOSE_FILE, dockerfileOf, namesIn, prebuiltImageOf } from "./source.js";
import { type SourceTask, testScriptOf } from "./source.js";

type Context = Pick<PluginContext<unknown>, "env" | "capabilities">;

/** The task's environment folder, as a Compose file names it. */
const ENVIRONMENT_FOLDER = /^(\.|\.\.\/environment|\$\{?CONTEXT_DIR(:-\.)?\}?)\/?$/;

/** Why the task would not mean the same here, if anything stands in its way. */
export function obstacleTo(task: SourceTask, context: Context): string | undefined {
  return (
    inConfig(task) ??
    (context.capabilities.compose ? inCompose(task) : withoutCompose(task)) ??
    inBuildContext(task) ??
    inImage(task) ??
    onThisMachine(task, context)
  );
}

function inConfig({ config, stepDir }: SourceTask): string | undefined {
  const { agent, verifier, environment, steps } = config;
  if (steps.length > 1) return `has ${steps.length} steps, and a trial has one`;
  if (/^windows$/i.test(String(environment.os))) return "needs Windows, and trials run on Linux";
  if (environment.gpus || environment.tpu) return "needs a GPU or TPU, which trials do not have";
  if (verifier.environment || verifier.environment_mode === "separate") {
    return "has a separate verifier environment, which would start a second browser";
  }
  const legacy = environment.allow_internet === false ? "no-network" : "public";
  const modes = [environment.network_mode ?? legacy, agent.network_mode, verifier.network_mode];
  if (modes.some((mode) => mode !== undefined && mode !== "public")) {
    return "restricts the network, which the browser's tools need";
  }
  if (!existsSync(join(stepDir, "trajectory.json"))) return undefined;
  return "has a trajectory.json for the agent to go on from, and a trial's agent starts afresh";
}

function withoutCompose(task: SourceTask): string | undefined {
  if (task.main) return `has environment/${COMPOSE_FILE}: use --env docker`;
  const { agent, verifier } = task.config;
  const ofImage = imageFacts(dockerfileOf(task))?.user;
  const user = [agent.user ?? ofImage, verifier.user ?? ofImage].find((name) => !isRoot(name));
  return user === undefined ? undefined : `runs as the user ${user}: use --env docker`;
}

/** The agent's image is built beforehand, from environment/Dockerfile alone. */
function inCompose({ main }: SourceTask): string | undefined {
  const given = typeof main?.build === "string" ? { context: main.build } : main?.build;
  const { context = ".", dockerfile = "Dockerfile", network, ...rest } = given ?? {};
  const [unusual] = [
    ...(ENVIRONMENT_FOLDER.test(String(context)) ? [] : ["context"]),
    ...(/^(\.\/)?Dockerfile$/.test(String(dockerfile)) ? [] : ["dockerfile"]),
    ...Object.keys(rest),
  ];
  if (unusual) {
    return `sets build.${unusual} for main in ${COMPOSE_FILE}: build it from environment/Dockerfile alone`;
  }
  const sources = (main?.volumes ?? []).map((one) =>
    typeof one === "string" ? one.replace(/:\/.*/, "") : String(one.source),
  );
  if (!sources.some((source) => ENVIRONMENT_FOLDER.test(source))) return undefined;
  return "mounts all of environment/ in main, and would see the toolset's files: mount a subfolder";
}

function inBuildContext(task: SourceTask): string | undefined {
  const names = namesIn(join(task.dir, "environment"));
  const taken = names.find((name) => name === "bin" || name === "installs");
  if (!taken || (prebuiltImageOf(task) && !task.main)) return undefined;
  return `has environment/${taken}, a name that the toolset's files need: rename it`;
}

function inImage(task: SourceTask): string | undefined {
  const { base } = imageFacts(dockerfileOf(task))!;
  const builtFrom = isOfficial(base) ? undefined : imageFacts(task.dockerfile ?? "")?.base;
  const image = builtFrom ?? base;
  if (!isOtherSystem(image)) return undefined;
  return `starts from ${image}, and the tools that are added need Debian or Ubuntu`;
}

/** With no container, a script written for one would install and write on the user's machine. */
function onThisMachine(task: SourceTask, { capabilities, env }: Context): string | undefined {
  const script = testScriptOf(task);
  if (capabilities.isolated || env.BENCH_LOCAL_ROOT === "/") return undefined;
  if (readFileSync(script).includes("BENCH_ROOT")) return undefined;
  return "needs a container: use --env docker or kernel, or put $BENCH_ROOT before the paths in its test.sh";
}

function isRoot(user: string | number | undefined): boolean {
  return /^(root|0|)(:|$)/.test(String(user ?? ""));
}
