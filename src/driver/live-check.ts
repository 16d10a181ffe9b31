/** `bench doctor --live`: the images of a benchmark's arms, or a bare one, each in a Kernel VM. */
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { contentTag } from "../environments/images.js";
import { BROWSERS } from "../environments/index.js";
import { liveCheck } from "../environments/sandboxes/kernel/live-check.js";
import { requireCredentials } from "../plan/credentials.js";
import { DEFAULT_BASE_IMAGE } from "../options/request.js";
import { prepareSelection } from "../plan/prepare-selection.js";
import type { Selection } from "../plan/select.js";
import { BUILD_SECONDS } from "../prepare/write.js";
import { groupBy } from "../util/group.js";
import { hashOf } from "../util/hash.js";
import type { Host } from "../util/host.js";

/** Gives what it has shown. `onStep` gets a line per step done. */
export async function checkLive(
  host: Host,
  { selection, baseImage }: { selection?: Selection; baseImage?: string },
  onStep: (line: string) => void,
): Promise<string> {
  requireCredentials(host, BROWSERS.kernel.credentials);
  if (selection?.environment !== "kernel") {
    await liveCheck(host, { base: baseImage ?? DEFAULT_BASE_IMAGE }, onStep);
    return "a container ran in a Kernel browser's VM";
  }

  const task = selection.tasks[0]!;
  // A configurator may call a model.
  const arms = selection.arms.map((arm) => ({ ...arm, configurator: null }));
  const out = mkdtempSync(join(tmpdir(), "bench-live-tasks-"));
  const contextOf = (arm: string): string => join(out, arm, task.id, "environment");
  try {
    await prepareSelection(host, { ...selection, arms, tasks: [task] }, out);
    const kinds = groupBy(arms, (arm) =>
      hashOf([contentTag(contextOf(arm.name)), arm.browser, arm.video]),
    );
    for (const alike of kinds.values()) {
      const { name, video } = alike[0]!;
      onStep(`${alike.map((arm) => arm.name).join(", ")}:`);
      const subject = { context: contextOf(name), buildSeconds: BUILD_SECONDS, video };
      await liveCheck(host, subject, (line) => onStep(`  ${line}`));
    }
    return `each arm's image of ${task.id} was built and ran in a Kernel browser's VM`;
  } finally {
    rmSync(out, { recursive: true, force: true });
  }
}
