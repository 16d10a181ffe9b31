import { expect, it } from "vitest";
import { planRun } from "../../src/driver/start.js";
import { BROWSERS } from "../../src/environments/index.js";
import { previewBenchmark } from "../../src/operations/plan.js";
import { openBridge } from "../../src/run/shard-bridge.js";
import { select } from "../../src/plan/select.js";
import { cdpArm, cdpProject } from "../support/cdp-browser.js";
import { commitFiles, scratch, testHost } from "../support/scratch.js";

const CDP = { browser: "cdp", arms: ["a"] };
const hostWith = (arm: string, env = {}) =>
  testHost(cdpProject({ one: {} }, { "arms/a.toml": arm }).cwd, { PROVIDER_KEY: "k", ...env });
const plainArm = (more = "") => `agent = "scripted"\ntoolset = "none"\n${more}`;

it.each(['"wide"', '{ width = "wide" }', "{ width = 0 }", "{ widht = 390 }"])(
  "refuses the viewport %s on Chromium",
  async (viewport) => {
    const host = hostWith(plainArm(`browser.config.viewport = ${viewport}`));
    await expect(select(host, "shell", {})).rejects.toThrow(/a\.toml: .*browser\.config\.viewport/);
  },
);

it.each([
  [plainArm(), /a\.toml: browser\.command is missing/],
  [cdpArm("start", "UNSET_KEY"), /UNSET_KEY, for the browser of a/],
  [cdpArm("start", "GITHUB_TOKEN"), /browser\.env of a: GITHUB_TOKEN is never given/],
  [cdpArm('echo "wss://provider.test?apiKey=abc123xyz"; cat'), /browser\.command hold a secret/],
])("refuses to plan the cdp browser for %j", async (arm, message) => {
  const host = hostWith(arm);
  await expect(planRun(host, await select(host, "shell", CDP))).rejects.toThrow(message);
});

it("takes no command from a flag or a stored plan", async () => {
  const host = hostWith(cdpArm("start"));
  const refusal = /a\.toml: its browser\.command or browser\.env is not this run's/;
  const vary = { "browser.command": "start,other" };
  await expect(select(host, "shell", { ...CDP, vary })).rejects.toThrow(refusal);
  const { plan } = await planRun(host, await select(host, "shell", CDP));
  plan.arms[0].browserCommand = "other";
  await expect(openBridge(host, plan, new Map(), "")).rejects.toThrow(refusal);
});

it("knows no price of a command's browser, and says when the command is not used", async () => {
  const host = hostWith(cdpArm("start"));
  expect((await previewBenchmark(host, "shell", CDP)).preview.browserCostUsd).toBeNull();
  const { arms } = await select(host, "shell", { arms: ["a"] });
  expect(arms[0].browserCommand).toBeUndefined();
  expect(host.lines.join()).toContain("browser.command has no effect");
});

it.each([
  ["pull_request", "merge", false],
  ["merge_group", "merge", false],
  ["pull_request", "head", false],
  ["pull_request_target", "head", false],
  ["pull_request_target", "base", true],
  ["pull_request", "base", true],
  ["push", "merge", true],
] as const)("on %s, a checkout of %s may give the command: %s", async (event, at, allowed) => {
  const cwd = scratch();
  const commits = { base: "b".repeat(40), head: "c".repeat(40), merge: "d".repeat(40) };
  commits[at] = commitFiles(cwd, { "browser.sh": "" });
  const payload = JSON.stringify({ pull_request: { head: { sha: commits.head } } });
  const host = testHost(cwd, {
    GITHUB_EVENT_NAME: event,
    GITHUB_EVENT_PATH: `${scratch({ "event.json": payload })}/event.json`,
    GITHUB_SHA: event === "pull_request_target" ? commits.base : commits.merge,
  });
  const opening = BROWSERS.cdp.open(host, {} as never, {} as never);
  if (allowed) await expect(opening).resolves.toBeTypeOf("function");
  else await expect(opening).rejects.toThrow(/never taken from a pull request's head/);
});
