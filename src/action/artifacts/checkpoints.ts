/** Uploads a shard's records and shared pictures as they appear, each once. */
import { cpSync, existsSync, readdirSync, statSync } from "node:fs";
import { join } from "node:path";
import { messageOf } from "../../util/errors.js";
import type { Plan } from "../../formats/plan.js";
import { waveOf } from "../../formats/waves.js";
import { isAttachment } from "../../records/attachments.js";
import { ATTACHMENTS, runLayout, type RunLayout } from "../../records/layout.js";
import { readJson, writeJson } from "../../util/files.js";
import { secondsSetting, type Host } from "../../util/host.js";
import { inTempDir, QuotaError, uploadFiles } from "./client.js";
import { recordsName } from "../../formats/artifact-names.js";

const [SHORTEST_SECONDS, LONGEST_SECONDS] = [60, 600];
/** Of a job's 500 artifacts, what timed checkpoints may take. The rest is kept for the end. */
const TIMED_UPLOADS = 470;

/** Each has had its retries. After this many in a row, further trials would be paid for and lost. */
const FAILURES_IN_A_ROW = 3;

/** On disk, so that the post step goes on where a killed main step stopped. */
interface Ledger {
  parts: number;
  /** Uploads begun: of the next part, and in all. */
  tries: number;
  allTries: number;
  /** File name to modification time: a record that is written again is sent again. */
  sent: Record<string, number>;
}

/**
 * A lost runner takes with it the trials since its last upload, so uploads are as frequent as their
 * number allows. Later jobs download those of every shard, so the shards share one job's allowance.
 */
export function secondsBetweenUploads(deadlineMinutes: number, shards: number): number {
  const least = (deadlineMinutes * 60) / TIMED_UPLOADS;
  return Math.max(least, SHORTEST_SECONDS, Math.min(least * shards, LONGEST_SECONDS));
}

export class Checkpoints {
  private readonly layout: RunLayout;
  private readonly file: string;
  private readonly ledger: Ledger;
  private queue: Promise<unknown> = Promise.resolve();
  private failures = 0;
  /** Why results cannot be kept, while that is so. */
  fault: string | undefined;

  constructor(
    private readonly host: Host,
    private readonly plan: Plan,
    private readonly shard: string,
  ) {
    this.layout = runLayout(host.cwd, plan.runId);
    this.file = join(this.layout.dir, `uploads-${shard}.json`);
    this.ledger = existsSync(this.file)
      ? (readJson(this.file, Infinity) as Ledger)
      : { parts: 0, tries: 0, allTries: 0, sent: {} };
  }

  /** Uploads on a timer, until the function it gives is called. */
  start(): () => void {
    const { plan, host } = this;
    const usual = secondsBetweenUploads(
      plan.limits.deadlineMinutes ?? 0,
      waveOf(plan).shards.length,
    );
    const seconds = secondsSetting(host.env, "BENCH_CHECKPOINT_SECONDS", usual);
    // After a failure they slow to the longest pace, so that a short outage does not halt the shard.
    const slower = Math.ceil(LONGEST_SECONDS / usual);
    let ticks = 0;
    const interval = setInterval(() => {
      const isDue = ++ticks % slower === 0 || this.failures === 0;
      if (isDue && this.ledger.allTries < TIMED_UPLOADS) void this.tryFlush();
    }, seconds * 1000);
    return () => clearInterval(interval);
  }

  /** Uploads what is new, after any upload under way. */
  flush(): Promise<void> {
    const upload = this.queue.then(() => this.uploadNew());
    this.queue = upload.catch(() => {});
    return upload;
  }

  /** As `flush`, where a later upload can still make up for a failure. */
  async tryFlush(): Promise<boolean> {
    try {
      await this.flush();
      [this.failures, this.fault] = [0, undefined];
      return true;
    } catch (error) {
      if (++this.failures >= FAILURES_IN_A_ROW || error instanceof QuotaError) {
        this.fault = `${messageOf(error)} No further trial was started.`;
      }
      this.host.log.warn(`${messageOf(error)}\nIts records go with the next upload.`);
      return false;
    }
  }

  private async uploadNew(): Promise<void> {
    const { host, ledger } = this;
    const fresh = ownFiles(this.layout).filter(({ name, time }) => ledger.sent[name] !== time);
    if (fresh.length === 0) return;
    // An artifact has one root, and pictures lie beside the records' folder.
    await inTempDir(host, (root) => {
      for (const { name, path } of fresh) cpSync(path, join(root, name));
      return uploadFiles(host, recordsName(this.plan.runId, this.shard, ledger.parts + 1), {
        root,
        files: fresh.map(({ name }) => join(root, name)),
        nextTry: () => {
          this.note({ tries: ledger.tries + 1, allTries: ledger.allTries + 1 });
          return ledger.tries - 1;
        },
      });
    });
    const times = fresh.map(({ name, time }) => [name, time] as const);
    const sent = { ...ledger.sent, ...Object.fromEntries(times) };
    this.note({ parts: ledger.parts + 1, tries: 0, sent });
  }

  private note(changes: Partial<Ledger>): void {
    writeJson(this.file, Object.assign(this.ledger, changes));
  }
}

/** Downloaded files lie in folders below the records, so these are this runner's own. */
function ownFiles(layout: RunLayout): { name: string; path: string; time: number }[] {
  const folders = { "": layout.records, [ATTACHMENTS]: layout.attachments };
  return Object.entries(folders).flatMap(([folder, dir]) =>
    (existsSync(dir) ? readdirSync(dir) : [])
      .map((file) => ({ name: join(folder, file), path: join(dir, file) }))
      .filter(({ name }) => (folder ? isAttachment(name) : name.endsWith(".json")))
      .map((file) => ({ ...file, time: statSync(file.path).mtimeMs })),
  );
}
