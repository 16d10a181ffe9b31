import { join } from "node:path";
import type { SweepScope } from "../../../contracts/plugin.js";
import { PreflightError } from "../../../util/errors.js";
import { plural } from "../../../util/format.js";
import { hashOf } from "../../../util/hash.js";
import type { Host } from "../../../util/host.js";
import { pythonDir } from "../../../util/paths.js";
import { runProgram } from "../../../util/process.js";
import { dockerEnv } from "../../images.js";
import { engineFault } from "./engine.js";

/** How the names of the scope's Compose projects start. A run id may hold what such a name cannot. */
export function projectPrefix({ runId, shard }: SweepScope): string {
  return `bench-${hashOf(runId, 12)}-${shard ? `${shard}-` : ""}`;
}

/** Removes the containers left in `scope`, with their networks and volumes, and no others. */
export async function sweepContainers(host: Host, scope: SweepScope): Promise<void> {
  const fault = await engineFault(host.env);
  if (fault) throw new PreflightError(fault);
  const script = join(pythonDir(), "bench_harbor/environments/sandboxes/docker/remove.sh");
  const env = dockerEnv(host.env);
  const found = await runProgram("bash", [script, projectPrefix(scope)], { env, input: "now\n" });
  const count = new Set(found.split("\n").filter(Boolean)).size;
  if (count > 0) host.log.info(`Removed ${plural(count, "leftover container")}`);
}
