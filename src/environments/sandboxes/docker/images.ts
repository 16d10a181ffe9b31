/** The images of a shard, on this machine. Each is named by its content, and so built only once. */
import { basename, dirname, join } from "node:path";
import pMap from "p-map";
import { SandboxError, type ShardScope } from "../../../contracts/environment.js";
import { messageOf } from "../../../util/errors.js";
import { withTempDir, writeAtomic } from "../../../util/files.js";
import { groupBy } from "../../../util/group.js";
import type { Host } from "../../../util/host.js";
import { runProgram } from "../../../util/process.js";
import { buildImage, contentTag, dockerEnv, imageName, pullImage } from "../../images.js";

const BUILDS_AT_ONCE = 2;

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

/** The image of a Dockerfile that copies no file. */
export function imageOfDockerfile(
  host: Host,
  name: string,
  dockerfile: string,
  signal: AbortSignal,
): Promise<string> {
  return withTempDir("image", async (context) => {
    writeAtomic(join(context, "Dockerfile"), dockerfile);
    const image = `${name}:${contentTag(context)}`;
    await ensureImage(host, image, () => {
      host.log.info(`Building ${image} (first use only)`);
      return buildImage(host, image, context, { signal });
    });
    return image;
  });
}

/**
 * An image that cannot be made fails the trials of its own tasks, unless that leaves an arm with
 * none: there is then nothing to compare, and the shard stops.
 */
export async function taskImages(
  host: Host,
  { plan, taskDirs, signal, armsMayFail }: ShardScope,
): Promise<(taskDir: string) => string> {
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
    if (armsMayFail || !first || !rest.every(Boolean)) continue;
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
