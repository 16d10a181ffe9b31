/** Asks a configurator for one task's browser settings. */
import { accessSync, constants, existsSync } from "node:fs";
import { dirname, join } from "node:path";
import { execa } from "execa";
import * as z from "zod";
import { openCatalog } from "../catalog/catalog.js";
import { configuratorFile } from "../catalog/files.js";
import type { Credential } from "../contracts/plugin.js";
import type { PlannedArm, TaskSettings } from "../formats/plan.js";
import { modelCredential } from "../models/name.js";
import { ASSUMED_USD, isServiceKey } from "../records/unpriced.js";
import { InputError } from "../util/errors.js";
import { MIB, readToml, shown } from "../util/files.js";
import { secondsSetting, type Host } from "../util/host.js";
import { parseJson } from "../util/json.js";
import { bundleDir } from "../util/paths.js";
import { childEnv, killGroup } from "../util/process.js";
import { validate } from "../util/validate.js";

const MAX_OUTPUT_BYTES = MIB;
const PROVIDER_VARIABLES = /^(KERNEL|ANTHROPIC|OPENAI)_/;

const answerSchema = z.strictObject({
  browser: z.record(z.string(), z.unknown()).default({}),
  steering: z.string().nullable().default(null),
  provenance: z.record(z.string(), z.unknown()).default({}),
  cost_usd: z.number().nonnegative().nullish(),
});

export interface ConfiguratorInput {
  /** The task's id, for errors. The configurator is not told it. */
  taskId: string;
  task: { config: string; instruction: string };
  args: Record<string, unknown>;
}

/** `usd` is what the cost cap counts: the cost that it printed, or else an estimate if it takes a key. */
export async function askConfigurator(
  host: Host,
  name: string,
  { taskId, task, args }: ConfiguratorInput,
  signal: AbortSignal,
): Promise<{ settings: TaskSettings; usd: number }> {
  const path = openCatalog(host).configurator(name);
  const source = `${shown(path)}, on task "${taskId}"`;
  const seconds = secondsSetting(host.env, "BENCH_CONFIGURATOR_TIMEOUT_SECONDS", 120);
  try {
    accessSync(path, constants.X_OK);
  } catch {
    throw new InputError(`${source}: is not executable. Run: chmod +x ${shown(path)}`);
  }

  // Its own process group, so that a hung script's children end with it and let go of the pipes.
  const child = execa(path, [], {
    cwd: host.cwd,
    env: environmentFor(host, path),
    extendEnv: false,
    input: JSON.stringify({ task, args }),
    maxBuffer: MAX_OUTPUT_BYTES,
    detached: true,
    reject: false,
  });
  const timeout = AbortSignal.timeout(seconds * 1000);
  const stop = (): void => killGroup(child.pid);
  for (const cause of [signal, timeout]) cause.addEventListener("abort", stop);
  const result = await child;
  for (const cause of [signal, timeout]) cause.removeEventListener("abort", stop);

  const said = result.stderr.trim().split("\n").slice(-10).join("\n");
  const fault = (text: string): Error => new InputError(`${source}: ${text}${said && `\n${said}`}`);
  if (result.isMaxBuffer) throw fault(`printed over ${MAX_OUTPUT_BYTES / MIB} MiB, the limit.`);
  if (timeout.aborted) {
    throw fault(
      `gave no answer in ${seconds} s. BENCH_CONFIGURATOR_TIMEOUT_SECONDS sets the limit.`,
    );
  }
  if (result.failed) {
    const unstarted = `${result.code ?? result.signal}; check its #! line and line endings`;
    throw fault(
      `failed (${result.exitCode === undefined ? unstarted : `exit code ${result.exitCode}`}).`,
    );
  }
  const printed = parseJson(result.stdout.trim());
  if (printed === undefined) {
    throw fault("did not print JSON. Print one object on stdout, and any messages on stderr.");
  }
  const { cost_usd, ...answer } = validate(answerSchema, printed, source);
  const { env, model_arg } = manifestOf(path);
  const isPaid = cost_usd === null || model_arg !== undefined || env.some(isServiceKey);
  return {
    settings: { ...answer, steering: answer.steering?.trim() || null },
    usd: cost_usd ?? (isPaid ? ASSUMED_USD.question : 0),
  };
}

function manifestOf(path: string): z.output<typeof configuratorFile> {
  const manifest = join(dirname(path), "configurator.toml");
  return existsSync(manifest) ? readToml(manifest, configuratorFile) : { env: [] };
}

/** What an arm's configurator declares in its configurator.toml. */
export function configuratorCredentials(
  host: Host,
  arm: Pick<PlannedArm, "name" | "configurator" | "configuratorArgs">,
): Credential[] {
  if (!arm.configurator) return [];
  const { env, model_arg } = manifestOf(openCatalog(host).configurator(arm.configurator));
  const model = model_arg === undefined ? undefined : arm.configuratorArgs[model_arg];
  const purpose = `the configurator of ${arm.name}`;
  return [
    ...env.map((name) => ({ name, purpose, optional: true })),
    ...(typeof model === "string" ? [{ name: modelCredential(model).name, purpose }] : []),
  ];
}

function environmentFor(host: Host, path: string): Record<string, string> {
  const declared = manifestOf(path).env;
  const providers = Object.keys(host.env).filter((name) => PROVIDER_VARIABLES.test(name));
  const env = childEnv(host.env, [
    ...providers,
    ...declared,
    "BENCH_CACHE_DIR",
    "BENCH_RETRY_SECONDS",
  ]);
  // On a runner, the Node that runs the Action may be the only one.
  const PATH = `${env.PATH ?? ""}:${dirname(process.execPath)}`;
  return { ...env, PATH, BENCH_BUNDLE_DIR: bundleDir() };
}
