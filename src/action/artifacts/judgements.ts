import { copyFileSync } from "node:fs";
import { join } from "node:path";
import { parseRunName } from "../../formats/artifact-names.js";
import { runFolder } from "../../records/layout.js";
import type { Host } from "../../util/host.js";
import { download, inTempDir, listArtifacts } from "./client.js";

/** Verdicts that an earlier attempt paid for. */
export async function restoreJudgements(host: Host, runId: string, file: string): Promise<void> {
  const [latest] = (await listArtifacts())
    .map((artifact) => ({ ...artifact, attempt: parseRunName(runId, artifact.name) ?? 0 }))
    .sort((a, b) => b.attempt - a.attempt);
  if (!latest?.attempt) return;
  await inTempDir(host, async (temp) => {
    const earlier = runFolder(join(temp, "run"));
    await download(latest, earlier.dir);
    copyFileSync(earlier.judgements, file);
  });
}
