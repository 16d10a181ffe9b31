/** Pairs a sandbox with a browser. */
import type { Browser, Environment, Intended, Sandbox, Where } from "../contracts/environment.js";
import type { BrowserName, EnvironmentName, SweepScope } from "../contracts/plugin.js";
import { InputError } from "../util/errors.js";
import { canonicalJson } from "../util/hash.js";
import type { Host } from "../util/host.js";
import { cdpBrowser } from "./browsers/cdp/browser.js";
import { chromiumBrowser } from "./browsers/chromium/browser.js";
import { kernelBrowser } from "./browsers/kernel/browser.js";
import { sweepBrowsers } from "./browsers/kernel/sweep.js";
import { engineFault } from "./sandboxes/docker/engine.js";
import { dockerSandbox } from "./sandboxes/docker/sandbox.js";
import { sweepContainers } from "./sandboxes/docker/sweep.js";
import { kernelSandbox } from "./sandboxes/kernel/sandbox.js";
import { localSandbox } from "./sandboxes/local/sandbox.js";

export const DEFAULT_SANDBOX = "kernel";

export const SANDBOXES: Record<EnvironmentName, Sandbox> = {
  kernel: kernelSandbox,
  docker: dockerSandbox,
  local: localSandbox,
};

export const BROWSERS: Record<BrowserName, Browser> = {
  kernel: kernelBrowser,
  chromium: chromiumBrowser,
  cdp: cdpBrowser,
};

const NO_CAPABILITIES = { kernelApi: false, profiles: false, video: false };

/** `where` is a selection or a plan. */
export function environmentOf(where: Where): Environment {
  const [sandbox, browser] = [SANDBOXES[where.environment], BROWSERS[where.browser]];
  if (!sandbox || !browser) {
    throw new InputError(
      `This release cannot run --env ${where.environment} --browser ${where.browser}. Upgrade it.`,
    );
  }
  const capabilities = { ...NO_CAPABILITIES, ...sandbox.capabilities, ...browser.capabilities };
  const ignoredSettings = (settings: object): string[] =>
    Object.keys(settings).filter((key) => browser.settings?.includes(key) === false);
  return {
    sandbox,
    browser,
    capabilities,
    ignoredSettings,
    credentials: [...browser.credentials, ...sandbox.credentials],
    variables: sandbox.variables ?? [],
    overheadSeconds: sandbox.overheadSeconds,
    usdPerSecond: browser.usdPerSecond,
    beforeRun: sandbox.beforeRun,

    checkSettings(settings, source) {
      browser.checkSettings?.(settings, source);
      sandbox.checkSettings?.(settings, source);
    },

    review: (run) => [
      ...[browser, sandbox].flatMap(({ review }) => review?.(run) ?? []),
      ...(capabilities.video ? [] : unusedVideos(run)),
      ...unusedDifferences(run, where.browser, ignoredSettings),
    ],

    async open(host, scope) {
      const [ofTask, ofTrial] = await both(
        sandbox.open(host, scope),
        browser.open(host, scope, capabilities),
      );
      return (taskDir, trial) => {
        const { import_path, kwargs } = ofTask(taskDir);
        return { import_path, kwargs: { ...ofTrial(trial), ...kwargs } };
      };
    },

    async sweep(host, scope) {
      const [browsers = 0] = await both(browser.sweep?.(host, scope), sandbox.sweep?.(host, scope));
      return browsers;
    },
  };
}

/** Waits for both even if one fails, so that no work goes on behind an error. */
async function both<A, B>(first: A, second: B): Promise<[Awaited<A>, Awaited<B>]> {
  await Promise.allSettled([first, second]);
  return Promise.all([first, second]);
}

function unusedVideos({ arms }: Intended): string[] {
  return [...new Set(arms.filter(({ video }) => video).map(({ file }) => file))].map(
    (file) => `${file}: browser.video has no effect, as this browser records none.`,
  );
}

/** A setting that all arms share skews no comparison, so the report alone names it. */
function unusedDifferences(
  { arms }: Intended,
  name: BrowserName,
  ignored: Environment["ignoredSettings"],
): string[] {
  const keys = [...new Set(arms.flatMap(({ browser }) => ignored(browser)))].filter(
    (key) => new Set(arms.map(({ browser }) => canonicalJson([browser[key]]))).size > 1,
  );
  if (keys.length === 0) return [];
  return [
    `The arms differ in ${keys.map((key) => `browser.config.${key}`).join(", ")}, which ` +
      `${keys.length > 1 ? "do" : "does"} not apply to the ${name} browser, so this run cannot ` +
      "show an effect. Use --env kernel, or --env docker --browser kernel.",
  ];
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
