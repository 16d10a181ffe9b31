/** Private repositories over git's HTTP protocol, as GitHub serves them to a job's token. */
import { execa } from "execa";
import { GITHUB_TOKEN } from "./github.js";
import { serve, type Reply, type Request } from "./http.js";
import { testEnv } from "./scratch.js";

export const GIT_LOGIN = Buffer.from(`x-access-token:${GITHUB_TOKEN}`).toString("base64");

/** `dir` is the git folder of the repository that the address names as /OWNER/NAME. */
export async function gitReply(
  dir: string,
  { method, url, headers, body }: Request,
): Promise<Reply> {
  if (headers.authorization !== `Basic ${GIT_LOGIN}`) return { status: 401 };
  const env = testEnv({
    GIT_PROJECT_ROOT: dir,
    GIT_HTTP_EXPORT_ALL: "1",
    GIT_PROTOCOL: String(headers["git-protocol"] ?? ""),
    REMOTE_USER: "bot",
    PATH_INFO: url.pathname.replace(/^\/[^/]+\/[^/]+/, ""),
    REQUEST_METHOD: method,
    QUERY_STRING: url.search.slice(1),
    CONTENT_TYPE: headers["content-type"] ?? "",
    HTTP_CONTENT_ENCODING: headers["content-encoding"] ?? "",
  });
  const options = { env, extendEnv: false, input: body, stripFinalNewline: false };
  const { stdout } = await execa("git", ["http-backend"], { ...options, encoding: "buffer" });
  const output = Buffer.from(stdout);
  const split = output.indexOf("\r\n\r\n");
  const type = /^Content-Type: (.*)/im.exec(output.subarray(0, split).toString())![1];
  return { headers: { "content-type": type }, body: output.subarray(split + 4) };
}

export function serverVariables(url: string) {
  return {
    // Under any other name, the artifact client takes it for an Enterprise Server, and refuses.
    GITHUB_SERVER_URL: url.replace("127.0.0.1", "github.localhost"),
    NO_PROXY: "127.0.0.1,github.localhost",
  };
}

/** `checkouts` gives each repository's folder by owner/name. */
export async function serveRepositories(checkouts: Record<string, string>) {
  const server = await serve((request) => {
    const dir = checkouts[request.url.pathname.split("/").slice(1, 3).join("/")];
    return dir ? gitReply(`${dir}/.git`, request) : { status: 404 };
  });
  return { env: serverVariables(server.url), close: server.close };
}
