/** Which workflow run an address names, and which API may be given the user's token for it. */
import { InputError, PreflightError } from "../util/errors.js";
import type { Env } from "../util/host.js";

const GITHUB = { server: "https://github.com", api: "https://api.github.com" };
const RUN_PATH = /^\/([\w.-]+\/[\w.-]+)\/actions\/runs\/(\d+)(?:\/artifacts\/(\d+))?(?:\/|$)/;

export interface WorkflowRun {
  /** The root of the REST API. It comes from the settings, never from the address. */
  api: string;
  /** `owner/name`. */
  repository: string;
  id: string;
  /** Set when the address is that of one of the run's artifacts. */
  artifactId?: number;
  token: { name: string; value: string };
}

export function workflowRunAt(env: Env, address: string): WorkflowRun {
  const { server, api } = configuredGitHub(env);
  const text = address.trim();
  const url = URL.parse(/^\w+:\/\//.test(text) ? text : `https://${text}`);
  const [, repository, id, artifactId] = RUN_PATH.exec(url?.pathname ?? "") ?? [];
  if (!url || !repository || !id) {
    throw new InputError(
      "URL: is not a workflow run's address. Copy it from the run's page, as in " +
        `${server.origin}/OWNER/REPOSITORY/actions/runs/123.`,
    );
  }
  if (url.origin !== server.origin) {
    throw new InputError(
      `URL: is at ${url.origin}, and your token is for ${server.origin}, so nothing was sent. ` +
        "If that is your GitHub, set GITHUB_SERVER_URL and GITHUB_API_URL.",
    );
  }
  return {
    api: api.href.replace(/\/+$/, ""),
    repository,
    id,
    artifactId: artifactId ? Number(artifactId) : undefined,
    token: tokenIn(env),
  };
}

function configuredGitHub(env: Env): { server: URL; api: URL } {
  const read = (name: string, fallback: string): URL => {
    const url = URL.parse(env[name]?.trim() || fallback);
    if (url && /^https?:$/.test(url.protocol)) return url;
    throw new InputError(`${name}: is not a web address. Write it as ${fallback}, or unset it.`);
  };
  const server = read("GITHUB_SERVER_URL", GITHUB.server);
  const api = read("GITHUB_API_URL", GITHUB.api);
  if (server.origin !== GITHUB.server && api.origin === GITHUB.api) {
    throw new InputError(`Set GITHUB_API_URL to the address of the API of ${server.origin}.`);
  }
  return { server, api };
}

/** In the order of GitHub's own CLI. */
function tokenIn(env: Env): WorkflowRun["token"] {
  for (const name of ["GH_TOKEN", "GITHUB_TOKEN"]) {
    const value = env[name]?.trim();
    if (value) return { name, value };
  }
  throw new PreflightError(
    "Set GITHUB_TOKEN or GH_TOKEN to a token that may read the repository's Actions: GitHub " +
      'gives out no artifact without one. With its CLI: export GH_TOKEN="$(gh auth token)"',
  );
}
