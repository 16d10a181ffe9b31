/** One experiment: registers it, sends its rows, and only then says that it is complete. */
import { z } from "zod";
import { MIB } from "../../util/files.js";
import { order } from "../../util/hash.js";
import { validate } from "../../util/validate.js";
import type { Attachments } from "./attachments.js";
import type { Client } from "./client.js";
import type { Span } from "./spans.js";

export interface About {
  name: string;
  description: string;
  metadata: { benchmark: string; arm: string; planned_at: string } & Record<string, unknown>;
  /** The experiment that Braintrust compares this one with. Default: the arm's previous run. */
  baseExperimentId?: string;
}

export interface Experiment {
  id: string;
  /** `idOf` turns a span's key into its row's id. */
  add(root: Span, idOf: (key: string) => string): Promise<void>;
  /** Resolves with the experiment's address once every row has been accepted. */
  finish(): Promise<string>;
}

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

export async function openExperiment(
  client: Client,
  attachments: Attachments,
  about: About,
): Promise<Experiment> {
  const { appUrl, apiUrl, org, call } = client;
  const { description, metadata, baseExperimentId } = about;
  const registered = await call("POST", `${appUrl}/api/experiment/register`, {
    org_id: org.id,
    project_name: client.project,
    experiment_name: about.name,
    description,
    metadata: { ...metadata, complete: false },
    base_exp_id: baseExperimentId,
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
  return {
    id: experiment.id,
    add: async (root, idOf) => {
      await attachments.uploadAll(root);
      const queue = async (span: Span, parent?: Span): Promise<void> => {
        const { key, name, type, start, end, event, picture } = span;
        const screenshot = picture && attachments.references.get(picture.file);
        const row = {
          ...event,
          ...(screenshot && { metadata: { ...event.metadata, screenshot } }),
          id: idOf(key),
          span_id: idOf(key),
          root_span_id: idOf(root.key),
          span_parents: parent && [idOf(parent.key)],
          experiment_id: experiment.id,
          created: new Date(start * 1000).toISOString(),
          span_attributes: { name, type },
          metrics: { ...event.metrics, start, end },
        };
        const size = Buffer.byteLength(JSON.stringify(row));
        if (bytes + size > BATCH_BYTES) await flush();
        rows.push(row);
        bytes += size;
        for (const child of span.children) await queue(child, span);
      };
      await queue(root);
    },
    finish: async () => {
      await flush();
      const base = baseExperimentId ?? (await previousRun(client, project.id, about));
      const current = { description, metadata, base_exp_id: base };
      await call("PATCH", `${apiUrl}/v1/experiment/${experiment.id}`, current);
      const path = [org.name, "p", project.name, "experiments", experiment.name];
      return `${appUrl}/app/${path.map(encodeURIComponent).join("/")}`;
    },
  };
}

/** With no base named, Braintrust compares an experiment with whichever came last. */
async function previousRun(
  { apiUrl, call }: Client,
  projectId: string,
  { metadata: own }: About,
): Promise<string | undefined> {
  const query = new URLSearchParams({ project_id: projectId, limit: `${EXPERIMENTS_SEARCHED}` });
  // A key may write experiments and yet not list them. The rows matter more than their base.
  const listed = await call("GET", `${apiUrl}/v1/experiment?${query}`).catch(() => null);
  return (listSchema.safeParse(listed).data?.objects ?? [])
    .filter(({ metadata }) => metadata?.benchmark === own.benchmark && metadata.arm === own.arm)
    .map(({ id, metadata }) => ({ id, at: String(metadata?.planned_at ?? metadata?.date) }))
    .filter(({ at }) => at < own.planned_at)
    .sort((a, b) => order(b.at, a.at))[0]?.id;
}
