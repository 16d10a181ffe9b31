/** Settles a selection into a plan. This looks up git refs and calls configurators. */
import { randomBytes } from "node:crypto";
import pMap from "p-map";
import { listTasks, scoringOf } from "../catalog/bind.js";
import { environmentOf } from "../environments/index.js";
import { PLAN, planSchema, type Plan } from "../formats/plan.js";
import { createPreparer } from "../prepare/preparer.js";
import { hashOf } from "../util/hash.js";
import type { Host } from "../util/host.js";
import { validate } from "../util/validate.js";
import { configureTasks } from "./configure.js";
import {
  credentialsOf,
  refuseSecretArgs,
  refuseSecrets,
  refuseSecretText,
  requireCredentials,
  secretsOf,
} from "./credentials.js";
import { sampleParts, takeFingerprint } from "./fingerprint.js";
import { judgeCredentials, judgingOf } from "./judge.js";
import type { Preview } from "./preview.js";
import { pinArms } from "./refs.js";
import { withoutScript } from "./scripts.js";
import type { Selection } from "./select.js";

/** Sorts by time, and is unique. */
export function newRunId(): string {
  const time = new Date().toISOString().slice(0, 19).replace(/[-:]/g, "").replace("T", "-");
  return `${time}-${randomBytes(2).toString("hex")}`;
}

/** Every task is drafted under every arm, so a fault in one shows before any browser exists. */
export async function createPlan(
  host: Host,
  selection: Selection,
  preview: Preview,
  runId = newRunId(),
): Promise<Plan> {
  const { benchmark, environment, browser, date, images } = selection;
  const credentials = await credentialsOf(host, selection);
  const secrets = secretsOf(host, credentials);
  refuseSecretArgs(selection, secrets);
  const pinned = { ...selection, arms: await pinArms(host, selection, selection.arms) };
  const preparer = await createPreparer(host, pinned);
  const { settings, configuratorsUsd } = await configureTasks(host, selection, preparer);

  const withFacts = new Set<string>();
  const signedIn = new Set<string>();
  for (const { name } of pinned.arms) {
    for (const [task, settled] of Object.entries(settings[name] ?? {})) {
      const draft = await preparer.draft(name, task, settled);
      settled.instructionHash = hashOf(draft.instruction);
      credentials.push(...draft.credentials);
      if (draft.facts.length > 0) withFacts.add(task);
      if (draft.isSignedInLive) signedIn.add(task);
    }
  }
  // Only now are the tasks' own secrets known.
  refuseSecretText(selection, secretsOf(host, credentials));
  const judging = judgingOf(selection, withFacts);
  refuseSecrets(judging.judge ?? {}, secrets, `Benchmark ${benchmark.name}: the judge's settings`);
  credentials.push(...judgeCredentials(judging.judge));
  requireCredentials(host, credentials);
  const fingerprint = await takeFingerprint(host, { ...pinned, settings });
  const listed = await listTasks(preparer.suite);
  const sample = await sampleParts(host, pinned, listed);
  const { isolated } = environmentOf(selection).capabilities;
  const place = [environment, browser, isolated ? images.base : null];
  const arms = await pMap(pinned.arms, ({ name, origin, refs, file, ...configuration }) => {
    const configHash = hashOf([configuration, place, (sample ?? fingerprint.tasks)[name]]);
    return withoutScript(host, { name, origin, refs, ...configuration, configHash });
  });

  const suite = preparer.suite.plugin;
  const { tasks, number, slots, maxParallel, shards } = preview;
  const createdAt = new Date().toISOString();
  const identity = [runId, date, benchmark, environment, browser, arms, fingerprint.tasks];
  const toolsets = preparer.toolsets.map(({ plugin }) => plugin);
  // The schema keeps only those of the selection's fields that a plan has.
  const plan: Plan = {
    ...selection,
    ...PLAN,
    runId,
    id: hashOf(identity, 16),
    createdAt,
    scoring: { ...scoringOf(suite, toolsets), chosen: selection.score, ...judging },
    redaction: suite.redaction ?? "default",
    secretNames: [...new Set(credentials.map(({ name }) => name))].sort(),
    arms,
    tasks,
    settings,
    configuratorsUsd,
    fingerprint,
    waves: [{ number, createdAt, slots, maxParallel, shards }],
    gate: selection.gate && { ...selection.gate, signedInTasks: [...signedIn] },
  };
  // Plugins are not type-checked: what a shard could not read back must fail now.
  return validate(planSchema, JSON.parse(JSON.stringify(plan)), `The plan of ${benchmark.name}`);
}
