/** What a weekly run needs of GitHub: one repository over git's HTTP protocol, and its issues. */
import { execaSync } from "execa";
import { gitReply, serverVariables } from "./git-host.js";
import { GITHUB_TOKEN } from "./github.js";
import { serve, type Reply, type Request } from "./http.js";
import { scratch, testEnv } from "./scratch.js";

const REPOSITORY = "/acme/widgets";
const ISSUES = `/repos${REPOSITORY}/issues`;

interface Issue {
  number: number;
  html_url: string;
  state: string;
  body: string;
  labels: string[];
  comments: string[];
}

/** With `access.write` off, the token is one that may only read. */
export async function serveHistoryHost() {
  const dir = scratch();
  const env = testEnv();
  const git = (...args: string[]) => execaSync("git", args, { cwd: dir, env }).stdout;
  git("init", "--quiet", "--bare");
  const issues: Issue[] = [];
  const access = { write: true };

  function gitRequest(request: Request): Reply | Promise<Reply> {
    const isRefused = !access.write && request.url.href.endsWith("git-receive-pack");
    return isRefused && request.headers.authorization ? { status: 403 } : gitReply(dir, request);
  }

  function issueRequest({ method, url, headers, json }: Request): Reply {
    if (headers.authorization !== `token ${GITHUB_TOKEN}`) return { status: 401, json: {} };
    const thread = issues.find(({ number }) => url.pathname === `${ISSUES}/${number}/comments`);
    if (method === "GET") {
      if (thread) return { json: thread.comments.map((body) => ({ body })) };
      const wanted = (name: string) => url.searchParams.get(name);
      const listed = issues
        .filter(({ labels }) => !wanted("labels") || labels.includes(wanted("labels")!))
        .filter(({ state }) => wanted("state") === "all" || state === "open");
      return { json: listed };
    }
    if (!access.write) return { status: 403, json: { message: "Resource not accessible" } };
    if (method === "POST" && thread) {
      thread.comments.push(json.body);
      return { status: 201, json };
    }
    if (method === "POST") {
      const number = issues.length + 1;
      const html_url = `https://github.com${REPOSITORY}/issues/${number}`;
      issues.push({ number, html_url, state: "open", labels: [], comments: [], ...json });
      return { status: 201, json: issues.at(-1) };
    }
    const issue = issues.find(({ number }) => url.pathname === `${ISSUES}/${number}`);
    return issue ? { json: Object.assign(issue, json) } : { status: 404, json: {} };
  }

  const server = await serve((request) => {
    const { pathname } = request.url;
    if (pathname.startsWith(ISSUES)) return issueRequest(request);
    return pathname.startsWith(`${REPOSITORY}/`) ? gitRequest(request) : { status: 404 };
  });
  return {
    env: { ...serverVariables(server.url), GITHUB_API_URL: server.url },
    issues,
    access,
    filesOn: (branch: string) => git("ls-tree", "-r", "--name-only", branch).split("\n"),
    close: server.close,
  };
}
