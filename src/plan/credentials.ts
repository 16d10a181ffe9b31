/** Which host variables a run needs. A plan is shared, so no setting in it may hold their values. */
import { bindSuite, bindToolset } from "../catalog/bind.js";
import type { Credential } from "../contracts/plugin.js";
import { environmentOf } from "../environments/index.js";
import type { Plan, PlannedArm } from "../formats/plan.js";
import { agentCredentials } from "../harbor/driver/keys.js";
import { checkPassable } from "../prepare/builder.js";
import { secretsIn } from "../records/redact/index.js";
import { holdsCredential } from "../records/redact/settings.js";
import { InputError, PreflightError } from "../util/errors.js";
import type { Host } from "../util/host.js";
import { configuratorCredentials } from "./configurator.js";
import type { Selection } from "./select.js";

const USES_NAMED = 5;
const LOGIN_IN_URL = /:\/\/[^\s/:@"]+:[^\s/@"$]+@/;

/** A selection or a plan. */
export type Planned = Pick<Plan, "benchmark" | "environment" | "browser" | "date"> & {
  arms: Omit<PlannedArm, "refs" | "configHash">[];
};

/** All that the environment, the agents, the configurators and the plugins declare. */
export async function credentialsOf(host: Host, planned: Planned): Promise<Credential[]> {
  const run = { host, ...planned };
  const suite = await bindSuite(run, planned.benchmark);
  const credentials = [...environmentOf(planned).credentials];
  for (const arm of planned.arms) {
    for (const name of arm.agentEnv) checkPassable(name, `agent_env of ${arm.name}`);
    for (const name of arm.browserEnv ?? []) checkPassable(name, `browser.env of ${arm.name}`);
    if (arm.apiKeyEnv) checkPassable(arm.apiKeyEnv, `api_key_env of ${arm.name}`);
    const { plugin, context } = await bindToolset(run, arm);
    credentials.push(
      ...browserCredentials(arm),
      ...agentCredentials(arm, host.env),
      ...configuratorCredentials(suite.context, arm),
      ...(plugin.credentials?.(context.args) ?? []),
    );
  }
  return [...credentials, ...(suite.plugin.credentials?.(suite.context.args) ?? [])];
}

export function browserCredentials(arm: Pick<PlannedArm, "name" | "browserEnv">): Credential[] {
  return (arm.browserEnv ?? []).map((name) => ({ name, purpose: `the browser of ${arm.name}` }));
}

export function missingCredentials(host: Host, credentials: Credential[]): Credential[] {
  return credentials.filter(({ name, optional }) => !optional && !host.env[name]?.trim());
}

/** Names every missing variable in one error. */
export function requireCredentials(host: Host, credentials: Credential[]): void {
  const missing = new Map<string, Set<string>>();
  for (const { name, purpose } of missingCredentials(host, credentials)) {
    missing.set(name, (missing.get(name) ?? new Set<string>()).add(purpose));
  }
  if (missing.size === 0) return;
  const lines = [...missing].map(([name, uses]) => {
    const more = uses.size > USES_NAMED ? [`${uses.size - USES_NAMED} more`] : [];
    return `  ${name}, for ${[...[...uses].slice(0, USES_NAMED), ...more].join(" and ")}`;
  });
  const fix = host.howToSet?.([...missing.keys()]) ?? "Set these as environment variables";
  throw new PreflightError(`${fix}:\n${lines.join("\n")}`);
}

/** The values of variables that look secret, or that the run declares. */
export function secretsOf(host: Host, credentials: Credential[]): string[] {
  const names = credentials.map(({ name }) => name);
  return secretsIn(host.env, names);
}

/** Before any arg is used. In an arg, the shape of a credential is proof enough. */
export function refuseSecretArgs({ benchmark, arms }: Selection, secrets: string[]): void {
  refuseSecrets(benchmark.suiteArgs, secrets, `Benchmark ${benchmark.name}: the suite's args`);
  for (const { file, toolsetArgs, agentKwargs, configuratorArgs, baseUrl, ...arm } of arms) {
    const args = [toolsetArgs, agentKwargs, configuratorArgs, baseUrl];
    refuseSecrets(args, secrets, `${file}: the args`);
    refuseSecrets(arm.browserCommand ?? "", secrets, `${file}: the words of browser.command`);
  }
}

/** For settings with prose in them, where only a known value is proof. */
export function refuseSecretText({ benchmark, arms, request }: Selection, secrets: string[]): void {
  for (const { file, instruction, tools, browser, toolsetArgs, agentKwargs } of arms) {
    const settings = [instruction, tools, browser, toolsetArgs, agentKwargs];
    refuseKnownSecrets(settings, secrets, `${file}: the settings`);
  }
  refuseKnownSecrets(Object.values(request), secrets, "The flags or inputs");
  const { name, description, suiteArgs } = benchmark;
  refuseKnownSecrets([description, suiteArgs], secrets, `Benchmark ${name}: the settings`);
}

/** `what` names the settings, for the error. */
export function refuseSecrets(settings: unknown, secrets: string[], what: string): void {
  if (LOGIN_IN_URL.test(JSON.stringify(settings)) || holdsCredential(settings)) throw refusal(what);
  refuseKnownSecrets(settings, secrets, what);
}

function refuseKnownSecrets(settings: unknown, secrets: string[], what: string): void {
  const text = JSON.stringify(settings);
  const holds = (secret: string): boolean => text.includes(JSON.stringify(secret).slice(1, -1));
  if (secrets.some(holds)) throw refusal(what);
}

function refusal(what: string): Error {
  return new InputError(
    `${what} hold a secret, and plans are shared. ` +
      "Name its variable instead, or a Kernel proxy or profile by its id.",
  );
}
