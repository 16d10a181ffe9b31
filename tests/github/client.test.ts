import { expect, onTestFinished, test } from "vitest";
import { githubApi } from "../../src/github/client.js";
import { GitHubRun } from "../../src/github/workflow-run.js";
import { serve } from "../support/http.js";

const repo = { owner: "acme", repo: "widgets" };
const apiAt = (url: string) => githubApi({ BENCH_RETRY_SECONDS: "0.001" }, "dummy", url).rest;
type Api = ReturnType<typeof apiAt>;

test.each<[string, number, number, (api: Api) => Promise<unknown>]>([
  ["a read", 502, 5, (api) => api.issues.listForRepo(repo)],
  ["a read", 403, 1, (api) => api.issues.listForRepo(repo)],
  ["a new check", 502, 1, (api) => api.checks.create({ ...repo, name: "a", head_sha: "b" })],
  ["a new issue", 502, 1, (api) => api.issues.create({ ...repo, title: "a" })],
])("%s that gets %i is sent %i times", async (_, status, times, send) => {
  const server = await serve(() => ({ status, json: { message: "No" } }));
  onTestFinished(server.close);
  await expect(send(apiAt(server.url))).rejects.toMatchObject({ status });
  expect(server.requests).toHaveLength(times);
});

test("a download that breaks off is fetched again, and comes whole", async () => {
  const bytes = Buffer.from([0x50, 0x4b, 0xff, 0xfe]);
  let asked = 0;
  const server = await serve((_, response) => {
    response.setHeader("content-length", bytes.length);
    if (asked++ > 0) response.end(bytes);
    else response.write(bytes.subarray(0, 2), () => response.socket?.end());
  });
  onTestFinished(server.close);
  const token = { name: "GH_TOKEN", value: "dummy" };
  const address = { api: server.url, repository: "acme/widgets", id: "1", token };
  const run = new GitHubRun({ BENCH_RETRY_SECONDS: "0.001" }, address);
  expect([await run.archive({ id: 1, name: "a", expired: false }), asked]).toEqual([bytes, 2]);
});
