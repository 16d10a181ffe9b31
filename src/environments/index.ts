/** Pairs a sandbox with a browser. */
import type { Browser, HarborEnvironment, Intended, Part } from "../contracts/environment.js";
import type { Sandbox, ShardScope, TrialNeeds, Where } from "../contracts/environment.js";
import type { Capabilities, SweepScope } from "../contracts/plugin.js";
import { InputError } from "../util/errors.js";
import { canonicalJson } from "../util/hash.js";
import type { Host } from "../util/host.js";
import { cdpBrowser } from "./browsers/cdp/browser.js";
import { chromiumBrowser } from "./browsers/chromium/browser.js";
import { kernelBrowser } from "./browsers/kernel/browser.js";
import { dockerSandbox } from "./sandboxes/docker/sandbox.js";
import { kernelSandbox } from "./sandboxes/kernel/sandbox.js";
import { localSandbox } from "./sandboxes/local/sandbox.js";

export const DEFAULT_SANDBOX = "kernel";

export const SANDBOXES: Record<string, Sandbox> = {
  kernel: kernelSandbox,
  docker: dockerSandbox,
  local: localSandbox,
};

export const BROWSERS: Record<string, Browser> = {
  kernel: kernelBrowser,
  chromium: chromiumBrowser,
  cdp: cdpBrowser,
};

export const PARTS: Part[] = [...Object.values(BROWSERS), ...Object.values(SANDBOXES)];

const NO_CAPABILITIES = { kernelApi: false, profiles: false, video: false };

/** A sandbox and a browser, as the rest of the core sees them. */
export interface Environment extends Required<Omit<Part, "needs">> {
  sandbox: Sandbox;
  browser: Browser;
  capabilities: Capabilities;
  /** The keys that have no effect. */
  ignoredSettings: (settings: object) => string[];
  open: (
    host: Host,
    scope: ShardScope,
  ) => Promise<(taskDir: string, trial: TrialNeeds) => HarborEnvironment>;
}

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
      const [ofTask, ofTrial] = await all(
        sandbox.open(host, scope),
        browser.open(host, scope, capabilities),
      );
      return (taskDir, trial) => {
        const { import_path, kwargs } = ofTask(taskDir);
        return { import_path, kwargs: { ...ofTrial(trial), ...kwargs } };
      };
    },

    sweep: (host, scope) => sweepAll([browser, sandbox], host, scope),
  };
}

/** Waits for all even if one fails, so that no work goes on behind an error. */
async function all<Work extends unknown[]>(
  ...work: Work
): Promise<{ [Key in keyof Work]: Awaited<Work[Key]> }> {
  await Promise.allSettled(work);
  return Promise.all(work);
}

async function sweepAll(parts: Part[], host: Host, scope: SweepScope): Promise<number> {
  const deleted = await all(...parts.flatMap(({ sweep }) => sweep?.(host, scope) ?? []));
  return deleted.reduce((total, count) => total + count, 0);
}

function unusedVideos({ arms }: Intended): string[] {
  return [...new Set(arms.filter(({ video }) => video).map(({ file }) => file))].map(
    (file) => `${file}: browser.video has no effect, as this browser records none.`,
  );
}

/** A setting that all arms share skews no comparison, so the report alone names it. */
function unusedDifferences(
  { arms }: Intended,
  name: string,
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

/** Of those that can leave something behind, the ones that this machine can reach. */
async function sweepable(host: Host, parts: Part[]): Promise<Part[]> {
  const usable: Part[] = [];
  for (const part of parts.filter(({ sweep }) => sweep)) {
    if ((await part.needs?.check(host.env))?.isMet !== false) usable.push(part);
  }
  return usable;
}

/** For a run whose plan is not known. Returns how many browsers it deleted. */
export async function sweepBrowsers(host: Host, scope: SweepScope): Promise<number> {
  return sweepAll(await sweepable(host, Object.values(BROWSERS)), host, scope);
}

/** The same, and its containers too. Where nothing can be reached, the browsers' sweeps say why. */
export async function sweepEverywhere(host: Host, scope: SweepScope): Promise<number> {
  const browsers = Object.values(BROWSERS).filter(({ sweep }) => sweep);
  const usable = await sweepable(host, PARTS);
  const deleted = await sweepAll(usable.length > 0 ? usable : browsers, host, scope);
  for (const { credentials, needs } of browsers.filter((one) => !usable.includes(one))) {
    host.log.warn(
      `${credentials[0]?.name} is not set, so no ${needs?.subject} browser was looked for.`,
    );
  }
  return deleted;
}
