/** GitHub's REST API on loopback, as far as one pull request's checks and comments go. */
import { serve, type Reply, type Request } from "./http.js";

export const GITHUB_TOKEN = "dummy-github-token";
const CONCLUSIONS = ["success", "failure", "neutral", "action_required", "cancelled", "skipped"];

export interface Comment {
  id: number;
  body: string;
  user: { type: "Bot" | "User"; login?: string };
}

const refusal = (status: number, message: string): Reply => ({ status, json: { message } });

/**
 * It serves pull request 7 of acme/widgets. Set `state.head` to its branch's last commit, and
 * `state.login` to make the token a person's. `state.branches` gives each branch's commit.
 */
export async function serveGitHub() {
  const state = { head: "", readOnly: false, login: "", branches: {} as Record<string, string> };
  const comments: Comment[] = [];
  const checks: Request["json"][] = [];
  /** The pull request's events, and each person's permission. Anyone else may read. */
  const events: object[] = [];
  const permissions: Record<string, string> = {};

  function listComments({ url }: Request): Reply {
    const size = Math.min(100, Number(url.searchParams.get("per_page") ?? 30));
    const page = Number(url.searchParams.get("page") ?? 1);
    const next = new URL(url);
    next.searchParams.set("page", String(page + 1));
    return {
      json: comments.slice((page - 1) * size, page * size),
      headers: page * size < comments.length ? { link: `<${next}>; rel="next"` } : {},
    };
  }

  function saveComment(body: unknown, existing?: Comment): Reply {
    if (typeof body !== "string" || body.length > 65_536) return refusal(422, "Validation Failed");
    if (existing) return { json: Object.assign(existing, { body }) };
    const user: Comment["user"] = state.login
      ? { type: "User", login: state.login }
      : { type: "Bot", login: "github-actions[bot]" };
    comments.push({ id: comments.length + 1, body, user });
    return { status: 201, json: comments.at(-1) };
  }

  function saveCheck(check: Request["json"]): Reply {
    if (state.login) return refusal(403, "You must authenticate via a GitHub App.");
    const { name, head_sha, conclusion, output } = check;
    const valid =
      name &&
      /^[0-9a-f]{40}$/.test(head_sha) &&
      CONCLUSIONS.includes(conclusion) &&
      output.title &&
      Buffer.byteLength(output.summary) <= 65_535;
    if (!valid) return refusal(422, "Validation Failed");
    return {
      status: 201,
      json: { id: checks.push({ ...check, completed_at: new Date().toISOString() }) },
    };
  }

  /** By default, only the latest check of each name is listed. */
  function listChecks({ url }: Request, commit: string): Reply {
    const name = url.searchParams.get("check_name");
    const all = checks.filter((check) => check.head_sha === commit && check.name === name);
    const check_runs = url.searchParams.get("filter") === "all" ? all : all.slice(-1);
    return { json: { total_count: check_runs.length, check_runs } };
  }

  function readBranch(name: string): Reply {
    const sha = state.branches[decodeURIComponent(name).replace("heads/", "")];
    return sha ? { json: { object: { type: "commit", sha } } } : refusal(404, "Not Found");
  }

  const server = await serve((request) => {
    const { method, url, headers, json } = request;
    if (headers.authorization !== `token ${GITHUB_TOKEN}`) return refusal(401, "Bad credentials");
    if (method !== "GET" && state.readOnly) {
      return refusal(403, "Resource not accessible by integration");
    }
    const route = `${method} ${url.pathname.replace("/repos/acme/widgets/", "")}`;
    if (route === "GET pulls/7") return { json: { number: 7, head: { sha: state.head } } };
    if (route === "GET issues/7/comments") return listComments(request);
    if (route === "POST issues/7/comments") return saveComment(json.body);
    if (route === "GET issues/7/events") return { json: events };
    const [, person] = /^GET collaborators\/(.+)\/permission$/.exec(route) ?? [];
    if (person) return { json: { permission: permissions[person] ?? "read" } };
    if (route === "POST check-runs") return saveCheck(json);
    if (route === "GET /user") {
      const { login } = state;
      return login ? { json: { login } } : refusal(403, "Resource not accessible by integration");
    }
    const [, commit] = /^GET commits\/(\w+)\/check-runs$/.exec(route) ?? [];
    if (commit) return listChecks(request, commit);
    const [, ref] = /^GET git\/ref\/(.+)/.exec(route) ?? [];
    if (ref) return readBranch(ref);
    const edited = comments.find(({ id }) => route === `PATCH issues/comments/${id}`);
    return edited ? saveComment(json.body, edited) : refusal(404, "Not Found");
  });
  return {
    ...server,
    env: { GITHUB_API_URL: server.url },
    state,
    comments,
    checks,
    events,
    permissions,
  };
}
