/** The one check that spends money: a few cents, to prove the whole route that a trial takes. */
import { randomBytes } from "node:crypto";
import { cpSync, existsSync, mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { execa } from "execa";
import { PreflightError } from "../../../util/errors.js";
import { ensureHarbor, harborEnv } from "../../../harbor/driver/install.js";
import { BROWSER_SIDECAR_FILE, browserSidecarSchema } from "../../../formats/sidecar.js";
import { readJson, writeAtomic } from "../../../util/files.js";
import type { Host } from "../../../util/host.js";
import { childEnv } from "../../../util/process.js";
import { sweepBrowsers } from "../../browsers/kernel/sweep.js";

const TIME_LIMIT_MS = 30 * 60_000;

/** A bare image, or the `environment` folder of a prepared task with its arm's settings. */
type Subject = { base: string } | { context: string; buildSeconds: number; video?: boolean };

/** Creates a browser, runs a container in it and deletes it. `onStep` gets a line per step done. */
export async function liveCheck(
  host: Host,
  subject: Subject,
  onStep: (line: string) => void,
): Promise<void> {
  const harbor = await ensureHarbor(host);
  const runId = `doctor-${randomBytes(4).toString("hex")}`;
  const folder = mkdtempSync(join(tmpdir(), "bench-live-"));
  try {
    const context = join(folder, "environment");
    if ("base" in subject) writeAtomic(join(context, "Dockerfile"), `FROM ${subject.base}\n`);
    else cpSync(subject.context, context, { recursive: true, verbatimSymlinks: true });
    const options =
      "base" in subject ? {} : { build_seconds: subject.buildSeconds, video: subject.video };
    const child = execa(
      `${harbor}/bin/python`,
      [
        "-m",
        "bench_harbor.environments.sandboxes.kernel.live_check",
        folder,
        runId,
        JSON.stringify(options),
      ],
      {
        env: { ...childEnv(host.env, ["KERNEL_API_KEY", "KERNEL_BASE_URL"]), ...harborEnv() },
        extendEnv: false,
        cwd: folder,
        stdin: "ignore",
        timeout: TIME_LIMIT_MS,
        forceKillAfterDelay: 30_000,
        reject: false,
      },
    );
    for await (const line of child) onStep(line);
    const { failed, stderr } = await child;
    await confirmDeleted(host, runId, join(folder, BROWSER_SIDECAR_FILE), onStep);
    if (failed)
      throw new PreflightError(stderr.trim().slice(-4000) || "The live check was killed.");
  } finally {
    rmSync(folder, { recursive: true, force: true });
  }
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
