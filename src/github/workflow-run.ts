/** A workflow run's artifacts, through GitHub's REST API. */
import { createHash } from "node:crypto";
import { buffer } from "node:stream/consumers";
import * as z from "zod";
import { BenchError, messageOf, PreflightError } from "../util/errors.js";
import type { Env } from "../util/host.js";
import { retryingFetch } from "../util/http.js";
import { validate } from "../util/validate.js";
import type { WorkflowRun } from "./address.js";
import { githubApi, statusOf, type GitHubApi } from "./client.js";

const PAGE_SIZE = 100;
const DOWNLOAD_SECONDS = 600;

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

export class GitHubRun {
  private readonly actions: GitHubApi["rest"]["actions"];
  private readonly repo: { owner: string; repo: string };

  constructor(
    private readonly env: Env,
    private readonly run: WorkflowRun,
  ) {
    this.actions = githubApi(env, run.token.value, run.api).rest.actions;
    const [owner = "", repo = ""] = run.repository.split("/");
    this.repo = { owner, repo };
  }

  async isFinished(): Promise<boolean> {
    const asked = this.actions.getWorkflowRun({ ...this.repo, run_id: Number(this.run.id) });
    return (await this.checked(asked, runSchema)).status === "completed";
  }

  /** Those of every attempt. Pages are asked for by number, so no reply can name another host. */
  async artifacts(): Promise<Artifact[]> {
    const all: Artifact[] = [];
    for (let page = 1; ; page++) {
      const query = { ...this.repo, run_id: Number(this.run.id), per_page: PAGE_SIZE, page };
      const asked = this.actions.listWorkflowRunArtifacts(query);
      const { artifacts } = await this.checked(asked, pageSchema);
      all.push(...artifacts);
      if (artifacts.length < PAGE_SIZE) return all;
    }
  }

  /** The artifact's zip file. A failure's message is meant to follow the artifact's name. */
  async archive({ id, expired, digest }: Artifact): Promise<Uint8Array> {
    const gone = new BenchError("has expired.");
    if (expired) throw gone;
    const fetch = retryingFetch(this.env, { timeoutSeconds: DOWNLOAD_SECONDS });
    const request = { fetch, parseSuccessResponseBody: false };
    // An archive is on a storage host, and `fetch` drops the token when it is redirected there.
    const query = { ...this.repo, artifact_id: id, archive_format: "zip", request };
    const { data } = await this.actions.downloadArtifact(query).catch((error: unknown) => {
      throw statusOf(error) === 410
        ? gone
        : new BenchError(`cannot be downloaded: ${reasonOf(error)}`);
    });
    const body = await buffer(data as NodeJS.ReadableStream);
    const actual = `sha256:${createHash("sha256").update(body).digest("hex")}`;
    if (digest && digest !== actual) throw new BenchError("does not match its digest.");
    return body;
  }

  private async checked<T>(asked: Promise<{ data: unknown }>, schema: z.ZodType<T>): Promise<T> {
    const { repository, id, token, api } = this.run;
    const { data } = await asked.catch((error: unknown) => {
      const advice: Record<number, string> = {
        401: `${token.name} is wrong or has expired. Set a new one.`,
        403: `${token.name} needs the permission "Actions: read", unless a rate limit was reached.`,
        404: `Check the address. A private repository looks the same when ${token.name} may not read it.`,
      };
      const fix = advice[statusOf(error) ?? 0] ?? "Try again.";
      throw new PreflightError(
        `Cannot read run ${id} of ${repository}: ${reasonOf(error)}. ${fix}`,
      );
    });
    return validate(schema, data, `The answer of ${new URL(api).origin}`);
  }
}

/** The body of an error is left out, as a proxy's may be a whole page. */
function reasonOf(error: unknown): string {
  const { response } = error as { response?: { status: number } };
  return response ? `GitHub answered ${response.status}` : messageOf(error);
}
