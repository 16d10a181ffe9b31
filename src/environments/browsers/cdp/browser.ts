/** Any browser that speaks CDP. The arm's `browser.command` provides one for each trial. */
import type { Browser } from "../../../contracts/environment.js";
import { InputError } from "../../../util/errors.js";
import { isAtPullRequestHead } from "../../../util/git.js";
import type { Host } from "../../../util/host.js";
import { childEnv } from "../../../util/process.js";

export const cdpBrowser: Browser = {
  capabilities: {},
  sandboxes: ["docker", "local"],
  runsOn: "host",
  runsCommand: true,
  settings: [],
  credentials: [],
  usdPerSecond: () => null,

  review({ arms }) {
    const lacking = arms.find(({ browserCommand }) => !browserCommand);
    if (!lacking) return [];
    throw new InputError(
      `${lacking.file}: browser.command is missing, and the cdp browser needs it. Give a command ` +
        "that prints a browser's CDP address and keeps running until it is stopped.",
    );
  },

  async preflight(host) {
    await refusePullRequestHead(host);
    return ["each trial runs its arm's browser.command on this machine"];
  },

  async open(host) {
    await refusePullRequestHead(host);
    return ({ arm }) => ({
      command: arm.browserCommand,
      cwd: host.cwd,
      variables: Object.keys(childEnv(host.env, arm.browserEnv)),
    });
  },
};

/** The command, and any script that it names, runs outside every sandbox. */
async function refusePullRequestHead(host: Host): Promise<void> {
  if (!(await isAtPullRequestHead(host))) return;
  throw new InputError(
    "browser.command runs on this machine, so it is never taken from a pull request's head. " +
      "Check out the base commit, as the gate does, or use another --browser.",
  );
}
