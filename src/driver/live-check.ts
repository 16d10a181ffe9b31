/** `bench doctor --live`: the images of a benchmark's arms, or a bare one, each in a Kernel VM. */
import { randomBytes } from "node:crypto";
import { cpSync, existsSync } from "node:fs";
import { join } from "node:path";
import { execa } from "execa";
import { kernelBrowser } from "../environments/browsers/kernel/browser.js";
import { sweepBrowsers } from "../environments/browsers/kernel/sweep.js";
import { contentTag } from "../environments/images.js";
import { environmentOf } from "../environments/index.js";
import { BROWSER_SIDECAR_FILE, browserSidecarSchema } from "../formats/sidecar.js";
import { ensureHarbor, harborEnv } from "../harbor/driver/install.js";
import { requireCredentials } from "../plan/credentials.js";
import { DEFAULT_BASE_IMAGE } from "../options/request.js";
import { prepareSelection } from "../plan/prepare-selection.js";
import type { Selection } from "../plan/select.js";
import { BUILD_SECONDS } from "../prepare/write.js";
import { PreflightError } from "../util/errors.js";
import { readJson, withTempDir, writeAtomic } from "../util/files.js";
import { groupBy } from "../util/group.js";
import { hashOf } from "../util/hash.js";
import type { Host } from "../util/host.js";
import { childEnv } from "../util/process.js";

const MODULE = "bench_harbor.environments.sandboxes.kernel.live_check";
const TIME_LIMIT_MS = 30 * 60_000;

/** Gives what it has shown. `onStep` gets a line per step done. */
export async function checkLive(
  host: Host,
  { selection, baseImage }: { selection?: Selection; baseImage?: string },
  onStep: (line: string) => void,
): Promise<string> {
  requireCredentials(host, kernelBrowser.credentials);
  if (!selection || !environmentOf(selection).capabilities.inBrowserVm) {
    await liveCheck(host, { base: baseImage ?? DEFAULT_BASE_IMAGE }, onStep);
    return "a container ran in a Kernel browser's VM";
  }

  const task = selection.tasks[0]!;
  // A configurator may call a model.
  const arms = selection.arms.map((arm) => ({ ...arm, configurator: null }));
  return withTempDir("live-tasks", async (out) => {
    const contextOf = (arm: string): string => join(out, arm, task.id, "environment");
    await prepareSelection(host, { ...selection, arms, tasks: [task] }, out);
    const kinds = groupBy(arms, (arm) =>
      hashOf([contentTag(contextOf(arm.name)), arm.browser, arm.video]),
    );
    for (const alike of kinds.values()) {
      const { name, video } = alike[0]!;
      onStep(`${alike.map((arm) => arm.name).join(", ")}:`);
      const image = { context: contextOf(name), buildSeconds: BUILD_SECONDS, video };
      await liveCheck(host, image, (line) => onStep(`  ${line}`));
    }
    return `each arm's image of ${task.id} was built and ran in a Kernel browser's VM`;
  });
}

/** A bare image, or the `environment` folder of a prepared task with its arm's settings. */
type Image = { base: string } | { context: string; buildSeconds: number; video?: boolean };

/** Creates a browser, runs a container in it and deletes it. `onStep` gets a line per step done. */
export async function liveCheck(
  host: Host,
  image: Image,
  onStep: (line: string) => void,
): Promise<void> {
  const harbor = await ensureHarbor(host);
  const runId = `doctor-${randomBytes(4).toString("hex")}`;
  await withTempDir("live", async (folder) => {
    const context = join(folder, "environment");
    if ("base" in image) writeAtomic(join(context, "Dockerfile"), `FROM ${image.base}\n`);
    else cpSync(image.context, context, { recursive: true, verbatimSymlinks: true });
    const options =
      "base" in image ? {} : { build_seconds: image.buildSeconds, video: image.video };
    const args = ["-m", MODULE, folder, runId, JSON.stringify(options)];
    const child = execa(`${harbor}/bin/python`, args, {
      env: { ...childEnv(host.env, ["KERNEL_API_KEY", "KERNEL_BASE_URL"]), ...harborEnv() },
      extendEnv: false,
      cwd: folder,
      stdin: "ignore",
      timeout: TIME_LIMIT_MS,
      forceKillAfterDelay: 30_000,
      reject: false,
    });
    for await (const line of child) onStep(line);
    const { failed, stderr } = await child;
    await confirmDeleted(host, runId, join(folder, BROWSER_SIDECAR_FILE), onStep);
    if (failed)
      throw new PreflightError(stderr.trim().slice(-4000) || "The live check was killed.");
  });
}

async function confirmDeleted(
  host: Host,
  runId: string,
  sidecarFile: string,
  onStep: (line: string) => void,
): Promise<void> {
  if (!existsSync(sidecarFile)) return;
  const { seconds, costUsd, video } = browserSidecarSchema.parse(readJson(sidecarFile));
  await sweepBrowsers(host, { runId });
  const lived = seconds === null ? "" : `: it lived ${seconds.toFixed(0)} s`;
  const cost = costUsd === null ? "" : `, $${costUsd.toFixed(4)} at list price`;
  onStep(`Delete the browser${lived}${cost}`);
  if (video?.problem) throw new PreflightError(video.problem);
  if (video) onStep(`Store its video: Kernel gave ${video.url ? "an" : "no"} address for it`);
}
