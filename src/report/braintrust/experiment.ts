/** The Braintrust SDK, made to say when it fails: left alone, it drops rows silently and waits forever. */
import type { Span as SdkSpan } from "braintrust";
import { uploadPictures } from "./attachments.js";
import { boundedFetch, causeOf } from "./fetch.js";
import type { Span } from "./spans.js";

export interface Account {
  apiKey: string;
  project: string;
  appUrl?: string;
  orgName?: string;
}

export interface About {
  name: string;
  description: string;
  metadata: Record<string, unknown>;
  /** The experiment that Braintrust compares this one with. */
  baseExperimentId?: string;
}

export interface Experiment {
  id: string;
  /** `idOf` turns a span's key into its row's id. */
  add(root: Span, idOf: (key: string) => string): Promise<void>;
  /** Resolves with the experiment's address once every row has been accepted. */
  finish(): Promise<string>;
}

/** Bounds memory, and stays far below the size at which the SDK's queue drops rows. */
const ROWS_PER_FLUSH = 500;

export async function openExperiment(
  { project, ...account }: Account,
  { name, ...about }: About,
  stallSeconds: number,
): Promise<Experiment> {
  const { BraintrustState, init } = await import("braintrust");
  const failures: unknown[] = [];
  const login = {
    ...account,
    fetch: boundedFetch(stallSeconds),
    onFlushError: (error: unknown) => void failures.push(error),
    noExitFlush: true,
  };
  const state = new BraintrustState(login);
  await state.login(login);
  // Without `repoInfo`, the SDK sends the working folder's git diff and its author's address.
  const options = { ...about, update: true, isPublic: false, setCurrent: false, repoInfo: {} };
  const experiment = init({ state, project, experiment: name, ...options });
  const id = await experiment.id;

  let queued = 0;
  const flush = async (): Promise<void> => {
    queued = 0;
    await experiment.flush();
    if (failures.length === 0) return;
    const cause = causeOf(failures[0]).replace(/^log request failed.*?\sError: (?:Error: )?/s, "");
    throw new Error(`rows were not accepted: ${cause}`);
  };
  return {
    id,
    add: async (root, idOf) => {
      const screenshots = await uploadPictures(root, state, stallSeconds);
      const send = async (span: Span, parent: Pick<SdkSpan, "startSpan">): Promise<void> => {
        const id = idOf(span.key);
        const metrics = { ...span.event.metrics, end: span.end };
        const screenshot = span.picture && screenshots.get(span.picture.file);
        const pictured = screenshot && { metadata: { ...span.event.metadata, screenshot } };
        // The SDK would give the trace a random id; with the root's own, it too is stable.
        const event = { ...span.event, ...pictured, id, metrics, root_span_id: idOf(root.key) };
        const { name, type, start: startTime } = span;
        const sent = parent.startSpan({ name, type, startTime, spanId: id, event });
        if (++queued >= ROWS_PER_FLUSH) await flush();
        for (const child of span.children) await send(child, sent);
      };
      await send(root, experiment);
    },
    finish: async () => {
      await flush();
      const { experimentUrl } = await experiment.summarize({ summarizeScores: false });
      if (!experimentUrl) throw new Error("it gave no address for the experiment");
      return experimentUrl;
    },
  };
}
