/** A workflow run's artifacts, through GitHub's REST API. */
import { createHash } from "node:crypto";
import pRetry from "p-retry";
import { z } from "zod";
import { BenchError, messageOf, PreflightError } from "../util/errors.js";
import { secondsSetting, type Env } from "../util/host.js";
import { validate } from "../util/validate.js";
import type { WorkflowRun } from "./address.js";

const PAGE_SIZE = 100;
const RETRIES = 2;
const TIMEOUT_MS = { answer: 30_000, archive: 600_000 };

const artifactSchema = z.object({
  id: z.number().int(),
  name: z.string(),
  expired: z.boolean(),
  expires_at: z.string().nullish(),
  digest: z.string().nullish(),
});
export type Artifact = z.infer<typeof artifactSchema>;

const pageSchema = z.object({ artifacts: z.array(artifactSchema) });
const runSchema = z.object({ status: z.string().nullable() });

/** An answer that asking again would not change. */
class Refusal extends BenchError {
  constructor(
    readonly status: number,
    message: string,
  ) {
    super(message);
  }
}

export class GitHubRun {
  private readonly retryMs: number;

  constructor(
    env: Env,
    private readonly run: WorkflowRun,
  ) {
    this.retryMs = secondsSetting(env, "BENCH_RETRY_SECONDS", 1) * 1000;
  }

  async isFinished(): Promise<boolean> {
    return (await this.json(`runs/${this.run.id}`, runSchema)).status === "completed";
  }

  /** Those of every attempt. Pages are asked for by number, so no reply can name another host. */
  async artifacts(): Promise<Artifact[]> {
    const all: Artifact[] = [];
    for (let page = 1; ; page++) {
      const path = `runs/${this.run.id}/artifacts?per_page=${PAGE_SIZE}&page=${page}`;
      const { artifacts } = await this.json(path, pageSchema);
      all.push(...artifacts);
      if (artifacts.length < PAGE_SIZE) return all;
    }
  }

  /** The artifact's zip file. A failure's message reads on from the artifact's name. */
  async archive({ id, expired, digest }: Artifact): Promise<Uint8Array> {
    const gone = new BenchError("has expired.");
    if (expired) throw gone;
    const body = await this.get(`artifacts/${id}/zip`, TIMEOUT_MS.archive).catch((error) => {
      if (error instanceof Refusal && error.status === 410) throw gone;
      throw new BenchError(`cannot be downloaded: ${messageOf(error)}`);
    });
    const actual = `sha256:${createHash("sha256").update(body).digest("hex")}`;
    if (digest && digest !== actual) throw new BenchError("does not match its digest.");
    return body;
  }

  private async json<S extends z.ZodType>(path: string, schema: S): Promise<z.output<S>> {
    const { repository, id, token, api } = this.run;
    let answer: unknown;
    try {
      answer = JSON.parse((await this.get(path, TIMEOUT_MS.answer)).toString());
    } catch (error) {
      const advice: Record<number, string> = {
        401: `${token.name} is wrong or has expired. Set a new one.`,
        403: `${token.name} needs the permission "Actions: read", unless a rate limit was reached.`,
        404: `Check the address. A private repository looks the same when ${token.name} may not read it.`,
      };
      const fix = (error instanceof Refusal && advice[error.status]) || "Try again.";
      throw new PreflightError(
        `Cannot read run ${id} of ${repository}: ${messageOf(error)}. ${fix}`,
      );
    }
    return validate(schema, answer, `The answer of ${new URL(api).origin}`);
  }

  /** An archive lies on a storage host, and `fetch` drops the token when it is sent there. */
  private get(path: string, timeoutMs: number): Promise<Buffer> {
    const { api, token } = this.run;
    const ask = async (): Promise<Buffer> => {
      try {
        const response = await fetch(`${api}/actions/${path}`, {
          headers: {
            accept: "application/vnd.github+json",
            authorization: `Bearer ${token.value}`,
            "user-agent": "kernel-benchmarks",
          },
          signal: AbortSignal.timeout(timeoutMs),
        });
        const body = Buffer.from(await response.arrayBuffer());
        if (response.ok) return body;
        const said = `GitHub answered ${response.status} ${response.statusText}`.trim();
        throw response.status < 500 ? new Refusal(response.status, said) : new Error(said);
      } catch (error) {
        // `fetch` keeps the reason for a broken connection in `cause`.
        throw error instanceof TypeError ? new Error(messageOf(error.cause ?? error)) : error;
      }
    };
    return pRetry(ask, {
      retries: RETRIES,
      minTimeout: this.retryMs,
      shouldRetry: ({ error }) => !(error instanceof Refusal),
    });
  }
}
