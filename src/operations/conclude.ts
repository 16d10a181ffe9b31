/** `bench conclude`: the last stage of a run whose shards have ended. */
import { existsSync } from "node:fs";
import { importRun } from "../driver/import.js";
import { writeManifest } from "../driver/manifest.js";
import { recoverRun } from "../driver/sweep.js";
import type { Extras } from "../options/table.js";
import { runLayout } from "../records/layout.js";
import { withLock } from "../records/lock.js";
import { openRunFolder } from "../records/store.js";
import { concludeLocally, type Conclusion } from "../results/conclude.js";
import { openStoredRun } from "../results/open.js";
import type { Host } from "../util/host.js";

/**
 * A single folder from elsewhere is concluded where it lies. Several are merged into runs/<id>, and
 * a run that ran here is cleaned up after first.
 */
export async function concludeStoredRun(
  host: Host,
  names: string[],
  extras: Extras,
): Promise<Conclusion> {
  const name = names.length > 1 ? (await importRun(host, names)).runId : names[0]!;
  const stored = openStoredRun(host, name);
  const { dir, plan } = stored;
  host.maskVariables?.(plan.secretNames);
  const home = runLayout(host.cwd, plan.runId);
  // The browsers of a run that was only pulled may still be at work for a workflow.
  const ranHere = dir === home.dir && plan.arms.some(({ name }) => existsSync(home.jobDir(name)));
  if (!ranHere) return concludeLocally(host, stored, extras);
  return withLock(dir, plan.runId, async () => {
    await recoverRun(host, plan);
    const recovered = openRunFolder(dir);
    writeManifest(home, recovered.plan, recovered.run);
    return concludeLocally(host, recovered, extras);
  });
}
