import { bindToolset } from "../catalog/bind.js";
import { openCatalog } from "../catalog/catalog.js";
import type { Plan, PlannedArm } from "../formats/plan.js";
import type { RunRequest } from "../formats/request.js";
import { withToolsetArgs } from "./overrides.js";
import { releasePinner } from "./releases.js";
import { InputError } from "../util/errors.js";
import { resolveRef } from "../util/git.js";
import type { Host } from "../util/host.js";

/** A run's arm with its toolset as it is today: its args read again, and its git refs looked up again. */
export async function armOfToday(
  host: Host,
  plan: Plan,
  stored: PlannedArm,
  { toolsetRef, toolsetArgs }: Pick<RunRequest, "toolsetRef" | "toolsetArgs">,
): Promise<PlannedArm> {
  const [args = {}] = withToolsetArgs([argsOfToday(host, stored)], toolsetArgs);
  const { plugin, context } = await bindToolset(
    { host, ...plan },
    { ...stored, toolsetArgs: args },
  );
  const refArgs = plugin.refs?.(context.args) ?? [];
  if (toolsetRef && !refArgs.some(({ server }) => server)) {
    throw new InputError(`--toolset-ref: ${stored.name} builds no MCP server from git. Remove it.`);
  }
  const refs: PlannedArm["refs"] = [];
  for (const { arg, repository, server } of refArgs) {
    const ref = (server && toolsetRef) || String((context.args as Record<string, unknown>)[arg]);
    const commit = await resolveRef(host, repository, ref, `Arm ${stored.name}: ${arg}`);
    refs.push({ arg, repository, ref, commit });
  }
  const pinned = Object.fromEntries(refs.map(({ arg, commit }) => [arg, commit]));
  const arm = { ...stored, refs, toolsetArgs: { ...args, ...pinned } };
  return releasePinner(host)(arm, plugin, `Arm ${stored.name}`);
}

/** An arm that a run made up, as a gate does, has no file. */
function argsOfToday(
  host: Host,
  { name, toolset, toolsetArgs, refs }: PlannedArm,
): Record<string, unknown> {
  const catalog = openCatalog(host);
  const file = catalog.names("arm").includes(name) ? catalog.arm(name) : undefined;
  if (file?.toolset === toolset) return file.toolset_args;
  return { ...toolsetArgs, ...Object.fromEntries(refs.map(({ arg, ref }) => [arg, ref])) };
}
