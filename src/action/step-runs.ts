/** How the Action, used alone, finds the run of its own step again after "Re-run failed jobs". */
import { runIdIn } from "../formats/artifact-names.js";
import type { RunRequest } from "../formats/request.js";
import { hashOf } from "../util/hash.js";
import { listArtifacts } from "./artifacts/client.js";
import type { Action } from "./context.js";

/** It ends the run's id. Other steps of the workflow run have other ones, and every attempt the same. */
export function runIdSuffix({ host, input }: Action, request: RunRequest): string {
  const step = [host.env.GITHUB_JOB, host.env.GITHUB_ACTION];
  const inputs = ["matrix", "benchmark", "working-directory", "variables"].map(input);
  return `-${hashOf([step, inputs, request], 8)}`;
}

export async function earlierAttemptsRun(
  action: Action,
  suffix: string,
): Promise<string | undefined> {
  if (action.attempt === 1) return undefined;
  const ids = (await listArtifacts(action.host)).flatMap(({ name }) => runIdIn(name) ?? []);
  const [id, ...others] = new Set(ids.filter((one) => one.endsWith(suffix)));
  if (others.length === 0) return id;
  action.host.log.warn(
    `Starting a new run, as several could be this step's: ${[id, ...others].join(", ")}.`,
  );
  return undefined;
}
