/** Runs a workflow under act, in host mode, with every service on loopback. */
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { execa } from "execa";
import { serveArtifacts, type ArtifactServer } from "../artifacts.js";
import { GITHUB_TOKEN } from "../github.js";
import { REPO, scratch, testEnv } from "../scratch.js";
import { stagedPackage } from "./package.js";
import { pathWithNode24, tool } from "./tools.js";

export const CALLER = "acme/widgets";
const OURS = "kernel/benchmarks";
/** Nothing listens here, so a call that a test did not expect reaches no real service. */
const NOWHERE = "http://127.0.0.1:1";

export interface WorkflowRequest {
  /** The caller: a git repository with all its files committed. It is known as `CALLER`. */
  repo: string;
  /** A file in its .github/workflows. */
  workflow: string;
  /** Default `workflow_dispatch`. */
  event?: string;
  payload?: object;
  inputs?: Record<string, string>;
  secrets?: Record<string, string>;
  vars?: Record<string, string>;
  /** For every step: GITHUB_API_URL, GITHUB_RUN_ID, a stand-in's `env`. */
  env?: Record<string, string>;
  /** Further repositories that actions/checkout can fetch, by owner/name. */
  repositories?: Record<string, string>;
  /** Pass one to look at it afterwards. */
  artifacts?: ArtifactServer;
  /** The folder behind act's cache server. Default: an empty one. */
  cache?: string;
}

export interface JobResult {
  log: string;
  summary: string;
  /** Those of all its steps. */
  outputs: Record<string, string>;
}

/** `jobs` has those that ran, by job id; a matrix is one entry. `log` has all that act printed. */
export async function runWorkflow(request: WorkflowRequest) {
  const artifacts = request.artifacts ?? (await serveArtifacts());
  const ours = stagedPackage();
  const repositories = { [CALLER]: request.repo, [OURS]: ours, ...request.repositories };
  const stepEnv = {
    ...artifacts.env,
    GITHUB_REPOSITORY: CALLER,
    GITHUB_API_URL: NOWHERE,
    GITHUB_GRAPHQL_URL: NOWHERE,
    BENCH_RETRY_SECONDS: "0.1",
    BENCH_TEST_REPOSITORIES: JSON.stringify(repositories),
    ...request.env,
  };
  const payload = { inputs: request.inputs, ...request.payload };
  const work = scratch({ "event.json": JSON.stringify(payload) });
  const uses = { [`${OURS}@v1`]: ours, [checkoutPin()]: join(import.meta.dirname, "checkout") };
  const args = [
    request.event ?? "workflow_dispatch",
    ...["--workflows", join(".github/workflows", request.workflow)],
    ...["--eventpath", join(work, "event.json")],
    ...["--platform", "ubuntu-latest=-self-hosted", "--container-daemon-socket", "-"],
    ...["--action-cache-path", join(work, "act"), "--action-offline-mode", "--no-skip-checkout"],
    ...["--artifact-server-addr", "127.0.0.1", "--cache-server-addr", "127.0.0.1"],
    ...["--cache-server-path", request.cache ?? join(work, "cache"), "--json"],
    ...flags("--local-repository", uses),
    ...flags("--secret", { GITHUB_TOKEN, ...request.secrets }),
    ...flags("--var", request.vars),
    ...flags("--env", stepEnv),
  ];
  try {
    const { exitCode, all } = await execa(await tool("act"), args, {
      cwd: request.repo,
      env: testEnv({ PATH: await pathWithNode24(), ACT_DISABLE_VERSION_CHECK: "1" }),
      extendEnv: false,
      reject: false,
      stdin: "ignore",
      all: true,
    });
    return { passed: exitCode === 0, ...readLog(all) };
  } finally {
    if (!request.artifacts) await artifacts.close();
  }
}

/** Our workflows, as files for `commitFiles`: a caller that is this repository itself. */
export function ownWorkflows() {
  const folder = ".github/workflows";
  return Object.fromEntries(
    readdirSync(join(REPO, folder)).map((name) => [
      join(folder, name),
      readFileSync(join(REPO, folder, name), "utf8"),
    ]),
  );
}

function checkoutPin() {
  return /actions\/checkout@\w+/.exec(ownWorkflows()[".github/workflows/_run.yml"]!)![0];
}

function flags(flag: string, values: Record<string, string> = {}) {
  return Object.entries(values).flatMap(([name, value]) => [flag, `${name}=${value}`]);
}

function readLog(output: string) {
  const jobs: Record<string, JobResult | undefined> = {};
  const lines = output.split("\n").map((line) => {
    if (!line.startsWith("{")) return line;
    const { jobID, msg, command, name, arg, content } = JSON.parse(line);
    if (!jobID) return msg;
    const job = (jobs[jobID] ??= { log: "", summary: "", outputs: {} });
    job.log += `${msg.trimEnd()}\n`;
    if (command === "set-output") job.outputs[name] = arg;
    if (command === "summary") job.summary += content;
    return `[${jobID}] ${msg.trimEnd()}`;
  });
  return { jobs, log: lines.join("\n") };
}
