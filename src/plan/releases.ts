/** Pins what an arm takes from npm, so that every shard, resume and image has the same release. */
import { tmpdir } from "node:os";
import type { Toolset } from "../contracts/plugin.js";
import { npmPackageOf } from "../harbor/driver/agents.js";
import { ownAgent } from "../harbor/driver/own-agents.js";
import { takesSource } from "../sources/source.js";
import { createOnce } from "../util/cache.js";
import { InputError, messageOf } from "../util/errors.js";
import type { Host } from "../util/host.js";
import { childEnv, runProgram } from "../util/process.js";
import type { SelectedArm } from "./arms.js";

/** A name in the registry, with a version, a range or a tag. A URL or a path does not match. */
const REGISTRY_SPEC = /^(?!.*\.(?:tgz|tar|tar\.gz)$)((?:@[\w.-]+\/)?\w[\w.-]*)(?:@([^:/]*))?$/;
const EXACT_VERSION = /^[v=]?\d+\.\d+\.\d+([-+][\w.+-]+)?$/;

type Table = Record<string, unknown>;

async function newestRelease(host: Host, spec: string): Promise<string> {
  const retries = ["--fetch-retries=1", "--fetch-retry-mintimeout=500"];
  const args = ["view", "--json", ...retries, "--", spec, "version"];
  // A sandbox installs without the project's .npmrc.
  const options = { env: childEnv(host.env), cwd: tmpdir(), timeoutSeconds: 60, quotedLines: 5 };
  const found = JSON.parse((await runProgram("npm", args, options)) || "[]") as string | string[];
  const versions = [found].flat().sort(new Intl.Collator("en", { numeric: true }).compare);
  if (versions.length === 0) throw new Error("No release matches it.");
  host.log.info(`Release    ${versions.at(-1)} of ${spec}`);
  return versions.at(-1)!;
}

/** Gives a function that pins an arm. It looks each spec up once. */
export function releasePinner(
  host: Host,
): (arm: SelectedArm, toolset: Toolset) => Promise<SelectedArm> {
  const once = createOnce();
  async function releaseOf(name: string, wanted: string): Promise<string> {
    if (EXACT_VERSION.test(wanted)) return wanted;
    const spec = `${name}@${wanted || "latest"}`;
    return once(spec, () => newestRelease(host, spec));
  }

  async function withPackage(table: Table, field: string): Promise<Table> {
    if (typeof table.package !== "string") return table;
    const [spec, name, wanted = ""] = REGISTRY_SPEC.exec(table.package.trim()) ?? [];
    if (!name || EXACT_VERSION.test(wanted)) return table;
    const release = await releaseOf(name, wanted).catch((error: unknown) => {
      throw new InputError(
        `${field}.package: cannot find the release that "${spec}" stands for. ` +
          `Check the name, or give a version, as in ${name}@1.2.3.\n${messageOf(error)}`,
      );
    });
    return { ...table, package: `${name}@${release}` };
  }

  /** A trial records its agent's release, so the run can go on without the registry. */
  async function agentRelease(arm: SelectedArm): Promise<string | null> {
    const name = npmPackageOf(arm.agent);
    if (!name) return arm.agentVersion;
    return releaseOf(name, arm.agentVersion ?? "").catch(() => {
      host.log.warn(
        `${arm.file}: npm did not say which release of ${name} is meant, so trials may get an old ` +
          "one or several, and the report names those that ran. Set agent_version to a release.",
      );
      return arm.agentVersion;
    });
  }

  return async (arm, toolset) => ({
    ...arm,
    agentVersion: await agentRelease(arm),
    agentKwargs: ownAgent(arm.agent)?.command
      ? await withPackage(arm.agentKwargs, `${arm.file}: agent_kwargs`)
      : arm.agentKwargs,
    toolsetArgs: takesSource(toolset.args)
      ? await withPackage(arm.toolsetArgs, `${arm.file}: toolset_args`)
      : arm.toolsetArgs,
  });
}
