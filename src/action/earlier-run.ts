/** The input `failed` names a run of an earlier workflow run, which this runner must first fetch. */
import { existsSync } from "node:fs";
import { resolve } from "node:path";
import { context } from "@actions/github";
import { runIdIn } from "../formats/artifact-names.js";
import { lacksPermission } from "../github/client.js";
import { pullRun } from "../operations/pull.js";
import { runLayout } from "../records/layout.js";
import { InputError, PreflightError } from "../util/errors.js";
import type { Action } from "./context.js";
import { openGitHub } from "./repository/api.js";
import { workflowRunUrl } from "./workflow.js";

const PAGE_SIZE = 100;
/** The job's token has 1,000 requests an hour, and a mistyped id must not use them up. */
const MAX_PAGES = 50;

/** `name` is a folder, a run's id, or the id or address of a workflow run. Gives a RUN that is here. */
export async function fetchEarlierRun(action: Action, name: string): Promise<string> {
  const { host } = action;
  if ([resolve(host.cwd, name), runLayout(host.cwd, name).dir].some(existsSync)) return name;
  const request = /^\d+$/.test(name)
    ? { url: workflowRunUrl(host.env, name) }
    : name.includes("/actions/runs/")
      ? { url: name }
      : { url: workflowRunUrl(host.env, await workflowRunOf(action, name)), run: name };
  const token = { GH_TOKEN: undefined, GITHUB_TOKEN: action.required("github-token") };
  const env = { ...host.env, ...token, GITHUB_API_URL: context.apiUrl };
  return (await pullRun({ ...host, env }, request)).plan.runId;
}

async function workflowRunOf(action: Action, runId: string): Promise<string> {
  const { api, repo } = openGitHub(action);
  for (let page = 1; page <= MAX_PAGES; page++) {
    const { data } = await api.rest.actions
      .listArtifactsForRepo({ ...repo, per_page: PAGE_SIZE, page })
      .catch((error: unknown) => {
        if (!lacksPermission(error)) throw error;
        throw new PreflightError('input failed: needs the permission "actions: read".');
      });
    const id = data.artifacts.find(({ name }) => runIdIn(name) === runId)?.workflow_run?.id;
    if (id) return String(id);
    if (data.artifacts.length < PAGE_SIZE) break;
  }
  throw new InputError(
    `input failed: "${runId}" is no folder, and no recent artifact is of such a run. Give the ` +
      "output run-id of an earlier run, or the address of its workflow run.",
  );
}
