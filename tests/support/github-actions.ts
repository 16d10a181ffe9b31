/** GitHub's REST API for one workflow run's artifacts, with a storage host of its own, on loopback. */
import { onTestFinished } from "vitest";
import type { StoredArtifact } from "./artifacts.js";
import { GITHUB_TOKEN } from "./github.js";
import { serve, type Reply } from "./http.js";

const ROOT = "/repos/acme/widgets/actions";
const refusal = (status: number, message: string): Reply => ({ status, json: { message } });

/** It serves run 7 of acme/widgets, with the `artifacts` of an artifact service. */
export async function serveWorkflowRun(artifacts: StoredArtifact[]) {
  const state = {
    status: "completed",
    isExpired: (() => false) as (name: string) => boolean,
    /** How many downloads fail before one works. */
    outages: 0,
  };
  const byId = (id: string | undefined) => artifacts.find((one) => String(one.id) === id);
  const storage = await serve(({ url }) =>
    state.outages-- > 0 ? { status: 503 } : { body: byId(url.pathname.slice(1))!.body },
  );

  function list(url: URL): Reply {
    const size = Math.min(100, Number(url.searchParams.get("per_page") ?? 30));
    const page = Number(url.searchParams.get("page") ?? 1);
    const all = artifacts.filter(({ digest }) => digest).toReversed();
    const listed = all.slice((page - 1) * size, page * size).map(({ id, name, body, digest }) => ({
      ...{ id, name, digest, size_in_bytes: body.length },
      ...{ expired: state.isExpired(name), expires_at: "2026-04-05T10:00:00Z" },
      workflow_run: { id: 7 },
      archive_download_url: `${api.url}${ROOT}/artifacts/${id}/zip`,
    }));
    return { json: { total_count: all.length, artifacts: listed } };
  }

  const api = await serve(({ url, headers }) => {
    if (!headers["user-agent"]) return refusal(403, "Request forbidden by administrative rules.");
    if (headers.authorization?.replace(/^(Bearer|token) /, "") !== GITHUB_TOKEN)
      return refusal(401, "Bad credentials");
    if (url.pathname === `${ROOT}/runs/7`) return { json: { id: 7, status: state.status } };
    if ([`${ROOT}/runs/7/artifacts`, `${ROOT}/artifacts`].includes(url.pathname)) return list(url);
    const artifact = byId(new RegExp(`^${ROOT}/artifacts/(\\d+)/zip$`).exec(url.pathname)?.[1]);
    if (!artifact) return refusal(404, "Not Found");
    if (state.isExpired(artifact.name)) return refusal(410, "Artifact has expired");
    return { status: 302, headers: { location: `${storage.url}/${artifact.id}?sig=dummy` } };
  });
  onTestFinished(async () => void (await Promise.all([api.close(), storage.close()])));
  const env = {
    GITHUB_TOKEN,
    GITHUB_SERVER_URL: api.url,
    GITHUB_API_URL: api.url,
    BENCH_RETRY_SECONDS: "0.001",
  };
  return { env, url: `${api.url}/acme/widgets/actions/runs/7`, state, api, storage };
}
