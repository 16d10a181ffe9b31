/** An arm's `browser.command`, which runs on this machine and outside every sandbox. */
import type { Setting } from "../catalog/bind.js";
import { openCatalog, type Named } from "../catalog/catalog.js";
import type { ArmFile } from "../catalog/files.js";
import { environmentOf } from "../environments/index.js";
import type { PlannedArm } from "../formats/plan.js";
import { InputError } from "../util/errors.js";
import { canonicalJson } from "../util/hash.js";
import type { Host } from "../util/host.js";

type Command = Pick<PlannedArm, "browserCommand" | "browserEnv">;

export function browserCommandOf(setting: Setting, { file, browser }: Named<ArmFile>): Command {
  if (!browser.command) return {};
  if (environmentOf(setting).browser.runsCommand) {
    return { browserCommand: browser.command, browserEnv: browser.env };
  }
  setting.host.log.warn(`${file}: browser.command has no effect without --browser cdp.`);
  return {};
}

/** A plan and its flags may have been pulled from a pull request's run, so neither is trusted. */
export function checkBrowserCommand(host: Host, arm: Command & Pick<PlannedArm, "origin">): void {
  if (!arm.browserCommand) return;
  const { file, browser } = openCatalog(host).arm(arm.origin.arm);
  const isSame = canonicalJson(browser.env) === canonicalJson(arm.browserEnv);
  if (isSame && browser.command === arm.browserCommand) return;
  throw new InputError(
    `${file}: its browser.command or browser.env is not this run's. They are taken only from an ` +
      "arm's file here, so write an arm for each command, or restore the file to resume.",
  );
}
