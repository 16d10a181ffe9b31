/** One arm's experiment: registers it, sends its rows, and only then says that it is complete. */
import * as z from "zod";
import type { Plan } from "../../formats/plan.js";
import type { Run } from "../../records/run.js";
import { decidingScore } from "../../records/scores.js";
import { MIB } from "../../util/files.js";
import { order } from "../../util/hash.js";
import { validate } from "../../util/validate.js";
import type { Attachments } from "./attachments.js";
import { uuidOf, type Client } from "./client.js";
import { commitsOf, spansOf, runFacts, type Span } from "./spans.js";

type PlannedRun = Run & { plan: Plan };

/** The service takes 6 MiB in one request. */
const BATCH_BYTES = 2 * MIB;
const EXPERIMENTS_SEARCHED = 500;

const named = z.object({ id: z.string(), name: z.string() });
const registeredSchema = z.object({ project: named, experiment: named });
const listSchema = z.object({
  objects: z.array(
    z.object({ id: z.string(), metadata: z.record(z.string(), z.unknown()).nullish() }),
  ),
});

/** `baseId` is the experiment that Braintrust compares it with. Default: the arm's previous run. */
export async function publishExperiment(
  client: Client,
  attachments: Attachments,
  { run, arm, baseId }: { run: PlannedRun; arm: string; baseId?: string },
): Promise<{ id: string; url: string }> {
  const { appUrl, apiUrl, org, call } = client;
  const { runId, benchmark } = run.plan;
  const facts = runFacts(run);
  const name = runId.includes(benchmark.name) ? runId : `${benchmark.name}-${runId}`;
  const { description } = benchmark;
  const metadata = { ...metadataOf(run, arm), complete: facts.isComplete };
  const registered = await call("POST", `${appUrl}/api/experiment/register`, {
    org_id: org.id,
    project_name: client.project,
    experiment_name: run.arms.length > 1 ? `${name}-${arm}` : name,
    description,
    metadata: { ...metadata, complete: false },
    base_exp_id: baseId,
    public: false,
    // This reopens an experiment of that name, and changes nothing in it.
    update: true,
  });
  const { project, experiment } = validate(registeredSchema, registered, "its experiment");

  let rows: object[] = [];
  let bytes = 0;
  const flush = async (): Promise<void> => {
    if (rows.length > 0) await call("POST", `${apiUrl}/logs3`, { rows, api_version: 2 });
    [rows, bytes] = [[], 0];
  };
  for (const trial of run.trials.filter((one) => one.arm === arm)) {
    const idOf = ({ key }: Span): string => uuidOf([runId, arm, trial.task, trial.attempt, key]);
    const spans = spansOf(run, trial, facts);
    await attachments.upload(spans.flatMap(({ picture }) => picture ?? []));
    for (const span of spans) {
      const { key, parent, name, type, start, end, picture, ...event } = span;
      const screenshot = picture && attachments.references.get(picture.file);
      const row = {
        ...event,
        ...(screenshot && { metadata: { ...event.metadata, screenshot } }),
        id: idOf(span),
        span_id: idOf(span),
        root_span_id: idOf(spans[0]!),
        span_parents: parent && [idOf(parent)],
        experiment_id: experiment.id,
        created: new Date(start * 1000).toISOString(),
        span_attributes: { name, type },
        metrics: { ...event.metrics, start, end },
      };
      const size = Buffer.byteLength(JSON.stringify(row));
      if (bytes + size > BATCH_BYTES) await flush();
      rows.push(row);
      bytes += size;
    }
  }
  await flush();

  const base = baseId ?? (await previousRun(client, project.id, run.plan, arm));
  const current = { description, metadata, base_exp_id: base };
  await call("PATCH", `${apiUrl}/v1/experiment/${experiment.id}`, current);
  const path = [org.name, "p", project.name, "experiments", experiment.name];
  return { id: experiment.id, url: `${appUrl}/app/${path.map(encodeURIComponent).join("/")}` };
}

function metadataOf(run: PlannedRun, arm: string): object {
  const { plan } = run;
  const count = (status: string): number =>
    run.trials.filter((trial) => trial.arm === arm && trial.status === status).length;
  const statuses = ["graded", "infra", "ungraded", "not_run"];
  const score = decidingScore(run);
  return {
    run_id: plan.runId,
    arm,
    benchmark: plan.benchmark.name,
    suite: plan.benchmark.suite,
    date: plan.date,
    planned_at: plan.createdAt,
    environment: plan.environment,
    trials: Object.fromEntries(statuses.map((status) => [status, count(status)])),
    primary_score: run.scoring.chosen ?? run.scoring.primaryScore,
    score: score.name,
    self_reported: score.selfReported,
    arms: plan.arms.map(({ name, agent, model, toolset, configHash }) => ({
      ...{ name, agent, model, toolset, config_hash: configHash },
      commits: commitsOf(run, name),
    })),
  };
}

/** With no base named, Braintrust compares an experiment with whichever came last. */
async function previousRun(
  { apiUrl, call }: Client,
  projectId: string,
  { benchmark, createdAt }: Plan,
  arm: string,
): Promise<string | undefined> {
  const query = new URLSearchParams({ project_id: projectId, limit: `${EXPERIMENTS_SEARCHED}` });
  // A key may write experiments and yet not list them. The rows matter more than their base.
  const listed = await call("GET", `${apiUrl}/v1/experiment?${query}`).catch(() => null);
  return (listSchema.safeParse(listed).data?.objects ?? [])
    .filter(({ metadata }) => metadata?.benchmark === benchmark.name && metadata.arm === arm)
    .map(({ id, metadata }) => ({ id, at: String(metadata?.planned_at ?? metadata?.date) }))
    .filter(({ at }) => at < createdAt)
    .sort((a, b) => order(b.at, a.at))[0]?.id;
}
