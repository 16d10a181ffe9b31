import type Kernel from "@onkernel/sdk";
import pMap from "p-map";
import type { SweepScope } from "../../../contracts/plugin.js";
import { InputError } from "../../../util/errors.js";
import type { Host } from "../../../util/host.js";
import { explained, kernelClient, statusOf } from "./client.js";

/** Deletes the browsers tagged with `scope`, and no others. Returns how many. */
export async function sweepBrowsers(host: Host, { runId, shard }: SweepScope): Promise<number> {
  if (!runId || shard === "") throw new InputError("A run or shard id is empty. Give the id.");
  const client = await kernelClient(host.env);
  const tags = { bench_run: runId, ...(shard && { bench_shard: shard }) };
  const ids = await findTagged(client, tags).catch((error: unknown) => {
    throw explained(error, `list the browsers of run ${runId}`);
  });
  const failures: unknown[] = [];
  let deleted = 0;
  const remove = async (id: string): Promise<void> => {
    try {
      await client.browsers.deleteByID(id);
      deleted++;
    } catch (error) {
      if (statusOf(error) !== 404) failures.push(error);
    }
  };
  await pMap(ids, remove, { concurrency: 16 });
  if (failures.length === 0) return deleted;
  throw explained(failures[0], `delete ${failures.length} of the browsers of run ${runId}`);
}

/** Reads every page before anything is deleted, since deleting shifts the offsets. */
async function findTagged(client: Kernel, tags: Record<string, string>): Promise<Set<string>> {
  const ids = new Set<string>();
  for await (const browser of client.browsers.list({ tags, limit: 100 })) {
    // An API that ignored the filter would otherwise cost the project all of its browsers.
    const ours = Object.entries(tags).every(([key, value]) => browser.tags?.[key] === value);
    if (ours) ids.add(browser.session_id);
  }
  return ids;
}
