/** The images of a shard, on this machine. Each is named by its content, and so built only once. */
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { basename, dirname, join } from "node:path";
import pMap from "p-map";
import { SandboxError, type ShardScope } from "../../../contracts/environment.js";
import { messageOf } from "../../../util/errors.js";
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

export interface ShardImages {
  chromium: string | null;
  /** Throws for a task whose image could not be made. */
  of(taskDir: string): string;
}

/** After a cancel some may be missing, but then no trial starts. */
export async function provideImages(host: Host, scope: ShardScope): Promise<ShardImages> {
  // No build may go on behind the error of another.
  const works = [chromiumImage(host, scope), taskImages(host, scope)] as const;
  await Promise.allSettled(works);
  const [chromium, of] = await Promise.all(works);
  return { chromium, of };
}

async function chromiumImage(host: Host, { plan, signal }: ShardScope): Promise<string | null> {
  if (plan.browser !== "chromium") return null;
  const context = mkdtempSync(join(tmpdir(), "bench-chromium-"));
  try {
    writeAtomic(join(context, "Dockerfile"), `FROM ${plan.images.base}\n${CHROMIUM_LAYER}\n`);
    const image = `bench-chromium:${contentTag(context)}`;
    await ensureImage(host, image, () => {
      host.log.info(`Building ${image} (first use only)`);
      return buildImage(host, image, context, { signal });
    });
    return image;
  } catch (error) {
    if (signal.aborted) return null;
    throw new SandboxError(`The image with Chromium cannot be built. ${messageOf(error)}`);
  } finally {
    rmSync(context, { recursive: true, force: true });
  }
}

/**
 * An image that cannot be made fails the trials of its own tasks, unless that leaves an arm with
 * none: there is then nothing to compare, and the shard stops.
 */
async function taskImages(
  host: Host,
  { plan, taskDirs, signal }: ShardScope,
): Promise<ShardImages["of"]> {
  const { registry } = plan.images;
  const tasks = taskDirs.map((dir) => {
    const context = join(dir, "environment");
    const image = registry ? imageName(registry, dir) : `bench-task:${contentTag(context)}`;
    return { dir, context, image, arm: basename(dirname(dir)) };
  });
  const faults = new Map<string, string>();
  const provide = ([image, users]: [string, typeof tasks]): Promise<unknown> =>
    ensureImage(host, image, () => {
      signal.throwIfAborted();
      const arms = [...new Set(users.map(({ arm }) => arm))].join(", ");
      host.log.info(`${registry ? "Pulling" : "Building"} ${image} for ${arms} (first use only)`);
      return registry
        ? pullImage(host, image, signal)
        : buildImage(host, image, users[0]!.context, { signal });
    }).catch((error: unknown) => signal.aborted || faults.set(image, messageOf(error)));
  await pMap(
    groupBy(tasks, ({ image }) => image),
    provide,
    { concurrency: BUILDS_AT_ONCE },
  );

  for (const [arm, ofArm] of groupBy(tasks, (task) => task.arm)) {
    const [first, ...rest] = ofArm.map(({ image }) => faults.get(image));
    if (!first || !rest.every(Boolean)) continue;
    const made = registry ? "pulled" : "built";
    throw new SandboxError(`The image of the arm ${arm} cannot be ${made}. ${first}`);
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
