/** A script may type a password, and a plan is shared. So it holds the script's hash instead. */
import { filesAtCommit } from "../catalog/at-commit.js";
import { openCatalog } from "../catalog/catalog.js";
import type { PlannedArm } from "../formats/plan.js";
import { SCRIPTED } from "../harbor/driver/own-agents.js";
import { createRedactor } from "../records/redact/index.js";
import { InputError } from "../util/errors.js";
import { hashOf } from "../util/hash.js";
import type { Host } from "../util/host.js";

const STAND_IN = "in the arm's file, with the hash ";

const standInFor = (script: unknown): string => STAND_IN + hashOf(script ?? null);

/** An arm at a commit has that commit's script. */
async function writtenScript(host: Host, { origin, version }: PlannedArm): Promise<unknown> {
  const armIn = (folder: Host) => openCatalog(folder).armIfAny(origin.arm);
  const own = version && armIn(await filesAtCommit(host, version.commit));
  return (own ?? armIn(host))?.agent_kwargs.script;
}

const MAY_TYPE = /fill|type(?!of)|press|insert|send_?keys|\.value\b/i;

/** A varied script has no file to be read from, so it may stay only if it has no use for a password. */
export async function withoutScript(host: Host, arm: PlannedArm): Promise<PlannedArm> {
  const { script } = arm.agentKwargs;
  if (arm.agent !== SCRIPTED || typeof script !== "string" || !script) return arm;
  if (script === (await writtenScript(host, arm))) {
    return { ...arm, agentKwargs: { ...arm.agentKwargs, script: standInFor(script) } };
  }
  const redacted = createRedactor({ secrets: [], strict: true }).text(script);
  if (redacted === script && !MAY_TYPE.test(script)) return arm;
  throw new InputError(
    `Arm ${arm.origin.arm}: a varied agent_kwargs.script may type or hold a password, and plans ` +
      `are shared. Put each script in an arm file of its own, with extends = "${arm.origin.arm}".`,
  );
}

export async function withScript(host: Host, arm: PlannedArm): Promise<PlannedArm> {
  const stored = arm.agentKwargs.script;
  if (typeof stored !== "string" || !stored.startsWith(STAND_IN)) return arm;
  const script = await writtenScript(host, arm);
  if (standInFor(script) === stored) return { ...arm, agentKwargs: { ...arm.agentKwargs, script } };
  throw new InputError(
    `The script of arm ${arm.origin.arm} has changed since the run was planned. ` +
      "Restore it, or start a new run.",
  );
}
