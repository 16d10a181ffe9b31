/** The images of a shard, on this machine. Each is named by its content, and so built only once. */
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import pMap from "p-map";
import type { ShardScope } from "../../../contracts/environment.js";
import { messageOf, PreflightError } from "../../../util/errors.js";
import { writeAtomic } from "../../../util/files.js";
import { groupBy } from "../../../util/group.js";
import type { Host } from "../../../util/host.js";
import { runProgram } from "../../../util/process.js";
import { buildImage, contentTag, dockerEnv, imageName, pullImage } from "../../images.js";

const BUILDS_AT_ONCE = 2;

const CHROMIUM_LAYER = `RUN command -v chromium || { apt-get update \\
 && apt-get install -y --no-install-recommends ca-certificates chromium fonts-liberation \\
 && rm -rf /var/lib/apt/lists/*; }`;

/** Shards of one process wait for one another's builds. */
const underway = new Map<string, Promise<void>>();

async function ensureImage(host: Host, image: string, get: () => Promise<void>): Promise<void> {
  const inspect = ["image", "inspect", "--format={{.Id}}", image];
  const work =
    underway.get(image) ??
    runProgram("docker", inspect, { env: dockerEnv(host.env) })
      .then(() => {}, get)
      .finally(() => underway.delete(image));
  underway.set(image, work);
  await work;
}

export async function chromiumImage(host: Host, { plan, signal }: ShardScope): Promise<string> {
  const context = mkdtempSync(join(tmpdir(), "bench-chromium-"));
  try {
    writeAtomic(join(context, "Dockerfile"), `FROM ${plan.images.base}\n${CHROMIUM_LAYER}\n`);
    const image = `bench-chromium:${contentTag(context)}`;
    await ensureImage(host, image, () => {
      host.log.info(`Building ${image} (first use only)`);
      return buildImage(host, image, context, { signal });
    });
    return image;
  } finally {
    rmSync(context, { recursive: true, force: true });
  }
}

/**
 * Gives the image of a task. One that cannot be built fails the trials of its own tasks, unless
 * that leaves an arm with none: there is then nothing to compare, and the shard stops.
 */
export async function taskImages(
  host: Host,
  { plan, taskDirs, signal }: ShardScope,
): Promise<(taskDir: string) => string> {
  const { registry } = plan.images;
  const tasks = taskDirs.map((dir) => {
    const context = join(dir, "environment");
    const image = registry ? imageName(registry, dir) : `bench-task:${contentTag(context)}`;
    return { dir, context, image };
  });
  const faults = new Map<string, string>();
  const provide = ([image, context]: [string, string]): Promise<unknown> =>
    ensureImage(host, image, () => {
      host.log.info(`${registry ? "Pulling" : "Building"} ${image} (first use only)`);
      return registry
        ? pullImage(host, image, signal)
        : buildImage(host, image, context, { signal });
    }).catch((error: unknown) => faults.set(image, messageOf(error)));
  const distinct = new Map(tasks.map(({ image, context }) => [image, context]));
  await pMap(distinct, provide, { concurrency: BUILDS_AT_ONCE });
  signal.throwIfAborted();

  for (const ofArm of groupBy(tasks, ({ dir }) => dirname(dir)).values()) {
    const [first, ...rest] = ofArm.map(({ image }) => faults.get(image));
    if (first && rest.every(Boolean)) throw new PreflightError(first);
  }
  for (const [image, fault] of faults)
    host.log.warn(`Trials that need ${image} will fail. ${fault}`);
  const images = new Map(tasks.map(({ dir, image }) => [dir, image]));
  return (taskDir) => {
    const image = images.get(taskDir) ?? "";
    if (faults.has(image)) throw new Error(`The task has no image. ${faults.get(image)}`);
    return image;
  };
}
