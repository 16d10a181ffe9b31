/** What a Harbor task may ask for that a trial beside a browser cannot give it. */
import { join } from "node:path";
import { type PluginContext, readText } from "kernel-benchmarks";
import { dockerfileOf, namesIn, type SourceTask, testScriptOf } from "./source.js";

type Context = Pick<PluginContext<unknown>, "env" | "environment">;

/** Why the task would not mean the same here, if anything stands in its way. */
export function obstacleTo(task: SourceTask, context: Context): string | undefined {
  return inConfig(task) ?? inBuildContext(task) ?? inImage(task) ?? onThisMachine(task, context);
}

function inConfig({ config }: SourceTask): string | undefined {
  const { agent, verifier, environment, steps } = config;
  if (steps.length > 1) return `has ${steps.length} steps, and a trial has one`;
  if (environment.os === "windows") return "needs Windows, and trials run on Linux";
  if (environment.gpus || environment.tpu) return "needs a GPU or TPU, which trials do not have";
  if (verifier.environment || verifier.environment_mode === "separate") {
    return "has a separate verifier environment, which would start a second browser";
  }
  const modes = [environment, agent, verifier].map((table) => table.network_mode ?? "public");
  if (environment.allow_internet === false || modes.some((mode) => mode !== "public")) {
    return "restricts the network, which the browser's tools need";
  }
  const user = [agent.user, verifier.user].find((name) => !isRoot(name));
  return user === undefined ? undefined : asUser(user);
}

function inBuildContext({ dir, config }: SourceTask): string | undefined {
  const names = namesIn(join(dir, "environment"));
  const compose = names.find((name) => /^docker-compose\.ya?ml$/.test(name));
  if (compose) return `has environment/${compose}, and a trial has one container`;
  const taken = names.find((name) => name === "bin" || name === "installs");
  if (!taken || config.environment.docker_image) return undefined;
  return `has environment/${taken}, a name that the toolset's files need: rename it`;
}

function inImage(task: SourceTask): string | undefined {
  const lastStage = dockerfileOf(task)
    .split(/^[ \t]*FROM\s+(?:--\S+\s+)*/im)
    .at(-1)!;
  const [image = ""] = lastStage.split(/\s/);
  if (/alpine|busybox|distroless|^scratch$/.test(image)) {
    return `starts from ${image}, and the tools that are added need Debian or Ubuntu`;
  }
  const user = [...lastStage.matchAll(/^[ \t]*USER\s+([^\s:]+)/gim)].at(-1)?.[1];
  const { agent, verifier } = task.config;
  const overruled = agent.user !== undefined && verifier.user !== undefined;
  return isRoot(user) || overruled ? undefined : asUser(user);
}

/** With no container, a script written for one would install and write on the user's machine. */
function onThisMachine(task: SourceTask, { environment, env }: Context): string | undefined {
  const script = testScriptOf(task);
  if (environment !== "local" || env.BENCH_LOCAL_ROOT === "/") return undefined;
  if (readText(script).includes("BENCH_ROOT")) return undefined;
  return "needs a container: use --env kernel, or put $BENCH_ROOT before the paths in its test.sh";
}

function isRoot(user: unknown): boolean {
  return user === undefined || user === "root" || user === 0 || user === "0";
}

function asUser(user: unknown): string {
  return `runs as the user ${String(user)}, and set-up needs root`;
}
