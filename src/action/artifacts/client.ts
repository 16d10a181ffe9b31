/** GitHub's artifact service, with retries, and with downloads that arrive whole or not at all. */
import { copyFileSync, mkdirSync, mkdtempSync, renameSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, extname, join } from "node:path";
import type { Artifact, ArtifactClient } from "@actions/artifact";
import pRetry from "p-retry";
import { BenchError, messageOf } from "../../util/errors.js";
import { secondsSetting, type Host } from "../../util/host.js";
import { retryName } from "../../formats/artifact-names.js";

export type { Artifact };

const RETRIES = 2;

interface Upload {
  root: string;
  files: string[];
  /** Counts one more try, and gives the number before it. For a name that others have tried. */
  nextTry?(): number;
}

/** Loaded on first use: with Azure's library, it takes longer than all the rest of a mode. */
async function client(): Promise<ArtifactClient> {
  return (await import("@actions/artifact")).default;
}

export async function listArtifacts(): Promise<Artifact[]> {
  try {
    return (await (await client()).listArtifacts()).artifacts;
  } catch (error) {
    throw new BenchError(`Cannot list this run's artifacts: ${messageOf(error)}. Re-run the job.`);
  }
}

/** Uploads `files`, which lie below `root`, as one archive. Gives its id. */
export function uploadFiles(
  host: Host,
  name: string,
  { root, files, nextTry }: Upload,
): Promise<number | undefined> {
  return upload(host, name, async (failures) =>
    (await client()).uploadArtifact(retryName(name, nextTry?.() ?? failures), files, root),
  );
}

/** Uploads one file unzipped, so that a browser can open it. Gives its id. */
export function uploadPage(host: Host, name: string, file: string): Promise<number | undefined> {
  return upload(host, name, (failures) =>
    inTempDir(host, async (dir) => {
      // Such an artifact takes the name of its file.
      const copy = join(dir, retryName(name, failures) + extname(file));
      copyFileSync(file, copy);
      return (await client()).uploadArtifact(name, [copy], dir, { skipArchive: true });
    }),
  );
}

async function upload(
  host: Host,
  name: string,
  send: (failures: number) => Promise<{ id?: number }>,
): Promise<number | undefined> {
  const minTimeout = secondsSetting(host.env, "BENCH_RETRY_SECONDS", 5) * 1000;
  try {
    return (await pRetry((count) => send(count - 1), { retries: RETRIES, minTimeout })).id;
  } catch (error) {
    throw new BenchError(`Cannot upload the artifact ${name}: ${messageOf(error)}`);
  }
}

/** The artifact arrived, and is of no use. Any other failure of a download may pass. */
export class CorruptArtifact extends BenchError {}

/** Unpacks an artifact as the folder `dir`. The client itself retries a broken transfer. */
export async function download(artifact: Artifact, dir: string): Promise<void> {
  const path = `${dir}.partial`;
  const clear = (folder: string): void => rmSync(folder, { recursive: true, force: true });
  const arrivesWhole = async (skipDecompress = false): Promise<boolean> => {
    clear(path);
    const options = { path, expectedHash: artifact.digest, skipDecompress };
    return !(await (await client()).downloadArtifact(artifact.id, options)).digestMismatch;
  };
  const unpacks = (): Promise<boolean> => arrivesWhole().catch(() => false);
  try {
    if (!(await unpacks())) {
      // The client reports an outage and a bad archive alike. The bare bytes tell them apart.
      if (!(await arrivesWhole(true))) throw new CorruptArtifact("does not match its digest.");
      if (!(await unpacks())) throw new CorruptArtifact("cannot be unpacked.");
    }
    clear(dir);
    mkdirSync(dirname(dir), { recursive: true });
    renameSync(path, dir);
  } finally {
    clear(path);
  }
}

export async function inTempDir<T>(host: Host, work: (dir: string) => Promise<T>): Promise<T> {
  const dir = mkdtempSync(join(host.env.RUNNER_TEMP ?? tmpdir(), "bench-"));
  try {
    return await work(dir);
  } finally {
    rmSync(dir, { recursive: true, force: true });
  }
}
