/** Uploads a shard's records as they appear, each once. */
import { existsSync, readdirSync, statSync } from "node:fs";
import { join } from "node:path";
import { z } from "zod";
import { messageOf } from "../../util/errors.js";
import type { Plan } from "../../formats/plan.js";
import { runLayout } from "../../records/layout.js";
import { readStored } from "../../formats/stored.js";
import { writeJson } from "../../util/files.js";
import type { Host } from "../../util/host.js";
import { secondsSetting } from "../../util/settings.js";
import { uploadFiles } from "./client.js";
import { recordsName } from "../../formats/artifact-names.js";

const EVERY_SECONDS = 600;
/** Of a job's 500 artifacts, what timed checkpoints may take. The rest is kept for the end. */
const TIMED_UPLOADS = 470;

const LEDGER = { format: "kernel-benchmarks/uploads", version: 1 } as const;

/** On disk, so that the post step goes on where a killed main step stopped. */
const ledgerSchema = z.object({
  format: z.literal(LEDGER.format),
  version: z.literal(LEDGER.version),
  parts: z.number(),
  /** Uploads begun: of the next part, and in all. */
  tries: z.number(),
  allTries: z.number(),
  /** File name to modification time: a record that is written again is sent again. */
  sent: z.record(z.string(), z.number()),
});
type Ledger = z.infer<typeof ledgerSchema>;

export class Checkpoints {
  private readonly records: string;
  private readonly file: string;
  private readonly ledger: Ledger;
  private queue: Promise<unknown> = Promise.resolve();

  constructor(
    private readonly host: Host,
    private readonly plan: Plan,
    private readonly shard: string,
  ) {
    const layout = runLayout(host.cwd, plan.runId);
    this.records = layout.records;
    this.file = join(layout.dir, `uploads-${shard}.json`);
    this.ledger = existsSync(this.file)
      ? readStored(this.file, ledgerSchema, LEDGER)
      : { ...LEDGER, parts: 0, tries: 0, allTries: 0, sent: {} };
  }

  /** Uploads on a timer, until the function it gives is called. */
  start(): () => void {
    const setting = secondsSetting(this.host.env, "BENCH_CHECKPOINT_SECONDS", EVERY_SECONDS);
    const spread = ((this.plan.limits.deadlineMinutes ?? 0) * 60) / TIMED_UPLOADS;
    const tick = (): void => {
      if (this.ledger.allTries < TIMED_UPLOADS) void this.tryFlush();
    };
    const interval = setInterval(tick, Math.max(setting, spread) * 1000);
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
      return true;
    } catch (error) {
      this.host.log.warn(`${messageOf(error)}\nIts records go with the next upload.`);
      return false;
    }
  }

  private async uploadNew(): Promise<void> {
    const { ledger, records } = this;
    // Downloaded records lie in folders, so the files here are this runner's own.
    const fresh = (existsSync(records) ? readdirSync(records) : [])
      .filter((name) => name.endsWith(".json"))
      .map((name) => [name, statSync(join(records, name)).mtimeMs] as const)
      .filter(([name, time]) => ledger.sent[name] !== time);
    if (fresh.length === 0) return;
    await uploadFiles(this.host, recordsName(this.plan.runId, this.shard, ledger.parts + 1), {
      root: records,
      files: fresh.map(([name]) => join(records, name)),
      nextTry: () => {
        this.note({ tries: ledger.tries + 1, allTries: ledger.allTries + 1 });
        return ledger.tries - 1;
      },
    });
    const sent = { ...ledger.sent, ...Object.fromEntries(fresh) };
    this.note({ parts: ledger.parts + 1, tries: 0, sent });
  }

  private note(changes: Partial<Ledger>): void {
    writeJson(this.file, Object.assign(this.ledger, changes));
  }
}
