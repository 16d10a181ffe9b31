/** One issue per benchmark: open while its trend has something to look at, closed otherwise. */
import * as z from "zod";
import { keysOf } from "../../analysis/history/facts.js";
import type { Trend } from "../../analysis/history/trend.js";
import { idempotently, lacksPermission } from "../../github/client.js";
import {
  findingsComment,
  issueBody,
  issueTitle,
  recoveryComment,
} from "../../report/tracking-issue.js";
import { BenchError } from "../../util/errors.js";
import { hashOf } from "../../util/hash.js";
import { parseJson } from "../../util/json.js";
import type { Action } from "../context.js";
import { openGitHub, type GitHub } from "./api.js";

/** Only the repository's own people can set a label, so a stranger's issue is never taken for ours. */
const LABEL = "kernel-benchmarks";

/** What one run leaves for the next in the issue's body, hidden from its readers. */
const stateSchema = z.object({
  /** The run that the body shows, and the workflow run that it was part of. */
  runId: z.string(),
  createdAt: z.string(),
  url: z.string().nullable(),
  /** A hash for each finding that stands, and has had its comment. */
  told: z.array(z.string()),
  /** Whether the run left the issue open. If it is closed all the same, a person closed it. */
  open: z.boolean(),
  /** The last run that was accepted so. It is kept, as the push that records it may fail. */
  accepted: z.string().nullable(),
});
type IssueState = z.infer<typeof stateSchema>;

/** Text that a body holds and does not show. */
const marker = (kind: string, text: string): string => `<!-- kernel-benchmarks:${kind}:${text} -->`;

/** Undefined for a body that has none, or whose state someone edited. */
function stateIn(body: string): IssueState | undefined {
  const encoded = new RegExp(marker("state", "([\\w+/=]+)")).exec(body)?.[1] ?? "";
  return stateSchema.safeParse(parseJson(Buffer.from(encoded, "base64").toString())).data;
}

interface Issue {
  number: number;
  url: string;
  isOpen: boolean;
  state?: IssueState;
}

export class TrackingIssue {
  private readonly github: GitHub;
  /** To find the benchmark's issue by. */
  private readonly marker: string;
  /** Read once, so that the update goes by what the history was told. A failure stops both. */
  private found?: Promise<Issue | undefined>;

  constructor(
    private readonly action: Action,
    benchmark: string,
    private readonly notify: string[],
  ) {
    this.github = openGitHub(action);
    this.marker = marker("history", hashOf(benchmark, 16));
  }

  /** The run that a person accepted by closing the issue. */
  async acceptedRun(): Promise<string | null> {
    return acceptedIn(await (this.found ??= this.find()));
  }

  /** Gives the issue's address while it is open. */
  async update(trend: Trend): Promise<string | undefined> {
    try {
      const issue = await (this.found ??= this.find());
      return await idempotently(this.action.host.env, async (failures) =>
        this.write(trend, issue ?? (failures > 0 ? await this.find() : undefined)),
      );
    } catch (error) {
      if (!lacksPermission(error)) throw error;
      throw new BenchError('The calling job needs the permission "issues: write".');
    }
  }

  private async find(): Promise<Issue | undefined> {
    const { api, repo } = this.github;
    const query = { ...repo, labels: LABEL, state: "all", per_page: 100 } as const;
    const ours = (await api.paginate(api.rest.issues.listForRepo, query)).find(
      (issue) => !issue.pull_request && issue.body?.includes(this.marker),
    );
    if (!ours) return undefined;
    const { number, html_url: url, state, body } = ours;
    return { number, url, isOpen: state === "open", state: stateIn(body ?? "") };
  }

  private async write(trend: Trend, found: Issue | undefined): Promise<string | undefined> {
    const { api, repo } = this.github;
    const { runId, createdAt, url } = trend.runs.at(-1)!;
    const open = trend.flags.length > 0;
    if (!open && !found?.isOpen) return undefined;
    // The re-run of an older workflow run must not undo what a newer one found.
    const isOutdated = found?.state && found.state.url !== url && found.state.createdAt > createdAt;
    if (isOutdated) return found.isOpen ? found.url : undefined;

    const bodyWith = (told: string[]): string => {
      const state = { runId, createdAt, url, told, open, accepted: acceptedIn(found) };
      const encoded = Buffer.from(JSON.stringify(state)).toString("base64");
      return [this.marker, marker("state", encoded), issueBody(trend)].join("\n\n");
    };
    const issue = found ?? (await this.create(issueTitle(trend), bodyWith([])));
    const told = new Set(issue.isOpen ? issue.state?.told : []);
    const hashesOf = (facts: Trend["flags"]): string[] =>
      facts.flatMap(keysOf).map((key) => hashOf(key));
    const fresh = trend.flags.filter((fact) => hashesOf([fact]).some((key) => !told.has(key)));
    // The comment comes first: a finding counts as told only once it has been.
    if (!open) await this.comment(issue, [runId], recoveryComment(trend));
    else if (fresh.length > 0) {
      const text = findingsComment(trend, fresh, this.notify);
      await this.comment(issue, [runId, hashesOf(fresh)], text);
    }
    await api.rest.issues.update({
      ...repo,
      issue_number: issue.number,
      body: bodyWith(hashesOf(trend.flags)),
      state: open ? "open" : "closed",
    });
    return open ? issue.url : undefined;
  }

  private async create(title: string, body: string): Promise<Issue> {
    const { api, repo } = this.github;
    const { data } = await api.rest.issues.create({ ...repo, title, body, labels: [LABEL] });
    return { number: data.number, url: data.html_url, isOpen: true };
  }

  /** Posts it unless a comment of this `identity` is there, as after a POST whose answer was lost. */
  private async comment({ number }: Issue, identity: unknown, text: string): Promise<void> {
    const { api, repo } = this.github;
    const place = { ...repo, issue_number: number };
    const own = marker("finding", hashOf(identity, 16));
    const earlier = await api.paginate(api.rest.issues.listComments, { ...place, per_page: 100 });
    if (earlier.some(({ body }) => body?.includes(own))) return;
    await api.rest.issues.createComment({ ...place, body: `${text}\n${own}` });
  }
}

function acceptedIn(issue: Issue | undefined): string | null {
  if (!issue?.state) return null;
  return issue.state.open && !issue.isOpen ? issue.state.runId : issue.state.accepted;
}
