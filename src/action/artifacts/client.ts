/** GitHub's artifact service, with retries, and with downloads that arrive whole or not at all. */
import { copyFileSync, mkdirSync, mkdtempSync, renameSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, extname, join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import type {
  Artifact,
  ArtifactClient,
  UploadArtifactResponse as Uploaded,
} from "@actions/artifact";
import { BenchError, messageOf } from "../../util/errors.js";
import type { Host } from "../../util/host.js";
import { MAX_RETRY_AFTER_MS, withRetries } from "../../util/http.js";
import { retryName } from "../../formats/artifact-names.js";
import { retentionDays } from "./retention.js";

export type { Artifact };

type Request<T> = (client: ArtifactClient, failures: number) => Promise<T>;

interface Upload {
  root: string;
  files: string[];
  /** Counts one more try, and gives the number before it. For a name that others have tried. */
  nextTry?(): number;
}

/** The artifact arrived, and is of no use. Any other failure of a download may pass. */
export class CorruptArtifact extends BenchError {}

/** The account's storage is used up, so no upload can work. */
export class QuotaError extends BenchError {}

function isOverQuota(error: unknown): boolean {
  return /storage quota/i.test(messageOf(error));
}

/**
 * The toolkit's client takes no `fetch`. It uses the proxy and repeats a 5xx by itself, but gives up
 * on a reset, on a passing 403, and on a `Retry-After` of over two minutes, which its error names.
 */
async function withClient<T>({ env }: Host, work: Request<T>): Promise<T> {
  // With Azure's library, it takes longer to load than all the rest of a mode.
  const client = (await import("@actions/artifact")).default;
  const shouldRetry = (error: Error): boolean | Promise<boolean> => {
    if (error instanceof CorruptArtifact || isOverQuota(error)) return false;
    const waitMs = Number(/Retry wait of (\d+) ms/.exec(error.message)?.[1] ?? 0);
    return waitMs <= MAX_RETRY_AFTER_MS && sleep(waitMs, true);
  };
  return withRetries(env, (failures) => work(client, failures), { shouldRetry });
}

export async function listArtifacts(host: Host): Promise<Artifact[]> {
  try {
    return (await withClient(host, (client) => client.listArtifacts())).artifacts;
  } catch (error) {
    throw new BenchError(`Cannot list this run's artifacts: ${messageOf(error)}. Re-run the job.`);
  }
}

/** Uploads `files`, which lie below `root`, as one archive. */
export async function uploadFiles(
  host: Host,
  name: string,
  { root, files, nextTry }: Upload,
): Promise<Uploaded> {
  const options = { retentionDays: retentionDays(host) };
  return upload(host, name, (client, failures) =>
    client.uploadArtifact(retryName(name, nextTry?.() ?? failures), files, root, options),
  );
}

/** Uploads one file unzipped, so that a browser can open it. */
export async function uploadPage(host: Host, name: string, file: string): Promise<Uploaded> {
  const options = { retentionDays: retentionDays(host), skipArchive: true };
  return upload(host, name, (client, failures) =>
    inTempDir(host, (dir) => {
      // Such an artifact takes the name of its file.
      const copy = join(dir, retryName(name, failures) + extname(file));
      copyFileSync(file, copy);
      return client.uploadArtifact(name, [copy], dir, options);
    }),
  );
}

async function upload(host: Host, name: string, send: Request<Uploaded>): Promise<Uploaded> {
  try {
    return await withClient(host, send);
  } catch (error) {
    const fault = `Cannot upload the artifact ${name}:`;
    if (!isOverQuota(error)) throw new BenchError(`${fault} ${messageOf(error)}`);
    throw new QuotaError(
      `${fault} the account's artifact storage quota is full, so no result can be kept. ` +
        "Delete old artifacts or raise the budget. The input retention-days makes ours expire sooner.",
    );
  }
}

/** Unpacks an artifact as the folder `dir`. */
export function download(host: Host, artifact: Artifact, dir: string): Promise<void> {
  return withClient(host, (client) => downloadOnce(client, artifact, dir));
}

async function downloadOnce(
  client: ArtifactClient,
  artifact: Artifact,
  dir: string,
): Promise<void> {
  const path = `${dir}.partial`;
  const clear = (folder: string): void => rmSync(folder, { recursive: true, force: true });
  const arrivesWhole = async (skipDecompress = false): Promise<boolean> => {
    clear(path);
    const options = { path, expectedHash: artifact.digest, skipDecompress };
    return !(await client.downloadArtifact(artifact.id, options)).digestMismatch;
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
