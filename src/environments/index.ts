/** Pairs a sandbox with a browser. */
import type { Browser, Environment, Sandbox, Where } from "../contracts/environment.js";
import type { BrowserName, EnvironmentName, SweepScope } from "../contracts/plugin.js";
import type { Host } from "../util/host.js";
import { chromiumBrowser } from "./browsers/chromium/browser.js";
import { kernelBrowser } from "./browsers/kernel/browser.js";
import { sweepBrowsers } from "./browsers/kernel/sweep.js";
import { engineFault } from "./sandboxes/docker/engine.js";
import { dockerSandbox } from "./sandboxes/docker/sandbox.js";
import { sweepContainers } from "./sandboxes/docker/sweep.js";
import { kernelSandbox } from "./sandboxes/kernel/sandbox.js";
import { localSandbox } from "./sandboxes/local/sandbox.js";

export const SANDBOXES: Record<EnvironmentName, Sandbox> = {
  kernel: kernelSandbox,
  docker: dockerSandbox,
  local: localSandbox,
};

export const BROWSERS: Record<BrowserName, Browser> = {
  kernel: kernelBrowser,
  chromium: chromiumBrowser,
};

/** `where` is a selection or a plan. */
export function environmentOf(where: Where): Environment {
  const [sandbox, browser] = [SANDBOXES[where.environment], BROWSERS[where.browser]];
  return {
    credentials: [...browser.credentials, ...sandbox.credentials],
    variables: sandbox.variables ?? [],
    overheadSeconds: sandbox.overheadSeconds,
    usdPerSecond: browser.usdPerSecond,
    beforeRun: sandbox.beforeRun,

    checkSettings(settings, source) {
      browser.checkSettings?.(settings, source);
      sandbox.checkSettings?.(settings, source);
    },

    review: (run) => [browser, sandbox].flatMap(({ review }) => review?.(run) ?? []),

    async open(host, scope) {
      const ofTask = await sandbox.open(host, scope);
      return (taskDir, trial) => {
        const { import_path, kwargs } = ofTask(taskDir);
        return { import_path, kwargs: { ...browser.options?.(scope, trial), ...kwargs } };
      };
    },

    async sweep(host, scope) {
      // Neither may keep the other from being swept.
      const sweeps = [
        Promise.resolve(browser.sweep?.(host, scope)),
        Promise.resolve(sandbox.sweep?.(host, scope)),
      ] as const;
      await Promise.allSettled(sweeps);
      const [browsers = 0] = await Promise.all(sweeps);
      return browsers;
    },
  };
}

/** For a run whose plan is not known: looks wherever this machine can. Returns how many browsers. */
export async function sweepEverywhere(host: Host, scope: SweepScope): Promise<number> {
  if (await engineFault(host.env)) return sweepBrowsers(host, scope);
  if (host.env.KERNEL_API_KEY?.trim()) {
    return environmentOf({ environment: "docker", browser: "kernel" }).sweep(host, scope);
  }
  await sweepContainers(host, scope);
  host.log.warn("KERNEL_API_KEY is not set, so no Kernel browser was looked for.");
  return 0;
}
