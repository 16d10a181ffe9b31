/** What a weekly run needs of GitHub: one repository over git's HTTP protocol, and its issues. */
import { execa, execaSync } from "execa";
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

  async function gitRequest({ method, url, headers, body }: Request): Promise<Reply> {
    const login = Buffer.from(`x-access-token:${GITHUB_TOKEN}`).toString("base64");
    if (headers.authorization !== `Basic ${login}`) return { status: 401 };
    if (!access.write && url.href.endsWith("git-receive-pack")) return { status: 403 };
    const cgi = {
      GIT_PROJECT_ROOT: dir,
      GIT_HTTP_EXPORT_ALL: "1",
      REMOTE_USER: "bot",
      PATH_INFO: url.pathname.slice(REPOSITORY.length),
      REQUEST_METHOD: method,
      QUERY_STRING: url.search.slice(1),
      CONTENT_TYPE: headers["content-type"] ?? "",
    };
    const options = { env: { ...env, ...cgi }, input: body, stripFinalNewline: false };
    const { stdout } = await execa("git", ["http-backend"], { ...options, encoding: "buffer" });
    const output = Buffer.from(stdout);
    const split = output.indexOf("\r\n\r\n");
    const type = /^Content-Type: (.*)/im.exec(output.subarray(0, split).toString())![1];
    return { headers: { "content-type": type }, body: output.subarray(split + 4) };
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
    env: {
      // Under any other name, the artifact client takes it for an Enterprise Server, and refuses.
      GITHUB_SERVER_URL: server.url.replace("127.0.0.1", "github.localhost"),
      GITHUB_API_URL: server.url,
      NO_PROXY: "127.0.0.1,github.localhost",
    },
    issues,
    access,
    filesOn: (branch: string) => git("ls-tree", "-r", "--name-only", branch).split("\n"),
    close: server.close,
  };
}
