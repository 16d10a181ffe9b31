/** Brings a workflow run's records to this machine, as a run's folder. */
import { cpSync, existsSync, mkdtempSync, readdirSync, rmSync, statSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { buildReport } from "../../analysis/compare/model.js";
import { runIdIn } from "../../formats/artifact-names.js";
import type { Plan } from "../../formats/plan.js";
import { readPlan } from "../../records/store.js";
import { runFolder, runLayout } from "../../records/layout.js";
import { BenchError, InputError } from "../../util/errors.js";
import { shown, writeJson } from "../../util/files.js";
import { groupBy } from "../../util/group.js";
import type { Host } from "../../util/host.js";
import { trendOf } from "../../results/history.js";
import { openStoredRun, type StoredRun } from "../../results/open.js";
import { writeReports } from "../../results/reports.js";
import { workflowRunAt } from "../../github/address.js";
import { GitHubRun } from "../../github/workflow-run.js";
import { laterPlan, UploadedRun } from "./uploaded.js";

export interface PullRequest {
  url: string;
  /** A run id or a benchmark's name, where the workflow run holds several. */
  run?: string;
  /** Default: `runs/<id>`. */
  out?: string;
}

export interface Pulled extends StoredRun {
  /** False when records may be lacking. A warning has said why. */
  whole: boolean;
}

/** Pulling again adds what is new. It keeps the trials and verdicts that were added here. */
export async function pullRun(host: Host, request: PullRequest): Promise<Pulled> {
  const address = workflowRunAt(host.env, request.url);
  const github = new GitHubRun(host.env, address);
  const isFinished = await github.isFinished();
  const temp = mkdtempSync(join(tmpdir(), "bench-pull-"));
  try {
    const runs = [...groupBy(await github.artifacts(), ({ name }) => runIdIn(name) ?? "")]
      .filter(([runId]) => runId !== "")
      .map(([runId, artifacts]) => new UploadedRun({ github, runId, artifacts, temp }));
    if (runs.length === 0) {
      throw new BenchError(
        `Run ${address.id} of ${address.repository} has no artifact of a benchmark. ` +
          (isFinished
            ? "It planned no trials, or its artifacts have expired or been deleted."
            : "It is still going: try again later."),
      );
    }
    const uploaded = await choose(runs, request.run?.trim(), address.artifactId);
    const { runId } = uploaded;
    const dir = request.out ? resolve(host.cwd, request.out) : runLayout(host.cwd, runId).dir;
    const earlier = planAlreadyIn(dir, runId);
    const { plan, staged, lost } = await uploaded.download();
    keep(staged, dir, earlier ? laterPlan(plan, earlier) : plan);

    const stored = openStoredRun(host, dir);
    await writeReports(dir, stored.run, buildReport(stored.run), trendOf(host, stored));
    const warnings = [
      ...lost,
      ...stored.run.problems.map(({ source, reason }) => `${source}: ${reason}`),
      ...(isFinished ? [] : ["The workflow run is still going. Pull it again when it has ended."]),
    ];
    for (const warning of warnings) host.log.warn(warning);
    return { ...stored, whole: warnings.length === 0 };
  } finally {
    rmSync(temp, { recursive: true, force: true });
  }
}

async function choose(
  runs: UploadedRun[],
  wanted: string | undefined,
  artifactId: number | undefined,
): Promise<UploadedRun> {
  const linked = runs.find((run) => run.holds(artifactId));
  const only = wanted
    ? runs.find(({ runId }) => runId === wanted)
    : (linked ?? (runs.length === 1 ? runs[0] : undefined));
  if (only) return only;
  const named = await Promise.all(
    runs.map(async (run) => ({ run, benchmark: (await run.plan())?.benchmark.name })),
  );
  const matches = named.filter(({ benchmark }) => wanted && benchmark === wanted);
  if (matches.length === 1) return matches[0]!.run;
  const lines = named.map(
    ({ run, benchmark }) => `\n  --run ${run.runId}  (${benchmark ?? "its plan is gone"})`,
  );
  const fault =
    wanted && matches.length === 0
      ? `--run ${wanted}: the workflow run has no such run or benchmark.`
      : `The workflow run holds ${runs.length} benchmark runs.`;
  throw new InputError(`${fault} Choose one:${lines.sort().join("")}`);
}

/** Refuses a folder that holds anything but this very run. */
function planAlreadyIn(dir: string, runId: string): Plan | undefined {
  const stats = statSync(dir, { throwIfNoEntry: false });
  if (!stats || (stats.isDirectory() && readdirSync(dir).length === 0)) return undefined;
  const file = runFolder(dir).plan;
  const plan = existsSync(file) ? readPlan(file) : undefined;
  if (plan?.runId === runId) return plan;
  throw new InputError(
    `${shown(dir)}: holds something other than run ${runId}. Name a new or empty folder with --out.`,
  );
}

function keep(staged: string, dir: string, plan: Plan): void {
  const [from, to] = [runFolder(staged), runFolder(dir)];
  writeJson(to.plan, plan);
  for (const part of ["records", "attachments", "history", "judgements"] as const) {
    const force = part !== "judgements";
    if (existsSync(from[part])) cpSync(from[part], to[part], { recursive: true, force });
  }
}
