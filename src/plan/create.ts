/** Settles a selection into a plan. This looks up git refs and calls configurators. */
import { randomBytes } from "node:crypto";
import pMap from "p-map";
import { scoringOf } from "../catalog/scoring.js";
import { environmentOf } from "../environments/index.js";
import { createPreparer } from "../prepare/preparer.js";
import {
  credentialsOf,
  requireCredentials,
  refuseKnownSecrets,
  refuseSecrets,
  secretsOf,
} from "./credentials.js";
import { commandOf } from "../harbor/driver/command.js";
import { resolveRef } from "../util/git.js";
import { hashOf } from "../util/hash.js";
import type { Host } from "../util/host.js";
import { validate } from "../util/validate.js";
import { configureTasks } from "./configure.js";
import type { Preview } from "./preview.js";
import { AGENT_REF, PLAN, planSchema, type Plan, type PlannedArm } from "../formats/plan.js";
import { type SelectedArm, type Selection } from "./select.js";
import { bindToolset, listTasks } from "../catalog/bind.js";
import { sampleParts, takeFingerprint } from "./fingerprint.js";
import { judgeCredentials, judgingOf } from "./judge.js";
import { releasePinner } from "./releases.js";
import { warnOfUncommitted } from "./uncommitted.js";
import { withoutScript } from "./scripts.js";
import { secretsIn } from "../records/redact/index.js";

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
  const { benchmark, environment, browser, date, images, comparisons, skipped, limits } = selection;
  const secrets = await secretsOf(host, selection);
  refuseSecrets(benchmark.suiteArgs, secrets, `Benchmark ${benchmark.name}: the suite's args`);
  for (const { file, toolsetArgs, agentKwargs, configuratorArgs, baseUrl } of selection.arms) {
    refuseSecrets(
      [toolsetArgs, agentKwargs, configuratorArgs, baseUrl],
      secrets,
      `${file}: the args`,
    );
  }
  for (const { file, browserCommand = "" } of selection.arms) {
    refuseSecrets(browserCommand, secrets, `${file}: the words of browser.command`);
  }
  const pinned = await pinRefs(host, selection);
  const withFiles = pinned.map((arm, index) => ({ ...arm, file: selection.arms[index]?.file }));
  const preparer = await createPreparer(host, { ...selection, arms: withFiles });
  const { settings, configuratorsUsd } = await configureTasks(host, selection, preparer);
  const credentials = await credentialsOf(host, selection);

  const withFacts = new Set<string>();
  const signedIn = new Set<string>();
  for (const { name } of pinned) {
    for (const [task, settled] of Object.entries(settings[name] ?? {})) {
      const draft = await preparer.draft(name, task, settled);
      settled.instructionHash = hashOf(draft.instruction);
      credentials.push(...draft.credentials);
      if (draft.facts.length > 0) withFacts.add(task);
      if (draft.isSignedInLive) signedIn.add(task);
    }
  }
  // Only now are the tasks' own secrets known.
  const known = secretsIn(
    host.env,
    credentials.map(({ name }) => name),
  );
  for (const { file, instruction, tools, browser, toolsetArgs, agentKwargs } of selection.arms) {
    refuseKnownSecrets(
      [instruction, tools, browser, toolsetArgs, agentKwargs],
      known,
      `${file}: the settings`,
    );
  }
  refuseKnownSecrets(Object.values(selection.request), known, "The flags or inputs");
  refuseKnownSecrets(
    [benchmark.description, benchmark.suiteArgs],
    known,
    `Benchmark ${benchmark.name}: the settings`,
  );
  const judging = judgingOf(selection, withFacts);
  refuseSecrets(judging.judge ?? {}, secrets, `Benchmark ${benchmark.name}: the judge's settings`);
  credentials.push(...judgeCredentials(judging.judge));
  requireCredentials(host, credentials);
  const fingerprint = await takeFingerprint(host, { ...selection, arms: pinned, settings });
  const listed = await listTasks(preparer.suite);
  const sample = await sampleParts(host, { ...selection, arms: pinned }, listed);
  const { isolated } = environmentOf(selection).capabilities;
  const place = [environment, browser, isolated ? images.base : null];
  const arms = await pMap(pinned, ({ name, origin, refs, ...configuration }) => {
    const configHash = hashOf([configuration, place, (sample ?? fingerprint.tasks)[name]]);
    return withoutScript(host, { name, origin, refs, ...configuration, configHash });
  });

  const suite = preparer.suite.plugin;
  const { tasks, number, slots, maxParallel, shards } = preview;
  const createdAt = new Date().toISOString();
  const identity = [runId, date, benchmark, environment, browser, arms, fingerprint.tasks];
  const plan: Plan = {
    ...PLAN,
    runId,
    id: hashOf(identity, 16),
    createdAt,
    date,
    request: selection.request,
    benchmark,
    environment,
    browser,
    images,
    scoring: {
      ...scoringOf(
        suite,
        preparer.toolsets.map((toolset) => toolset.plugin),
      ),
      chosen: selection.score,
      ...judging,
    },
    redaction: suite.redaction ?? "default",
    screenshots: selection.screenshots,
    secretNames: [...new Set(credentials.map(({ name }) => name))].sort(),
    arms,
    comparisons,
    tasks,
    chosen: selection.chosen,
    skipped,
    settings,
    configuratorsUsd,
    fingerprint,
    limits,
    waves: [{ number, createdAt, slots, maxParallel, shards }],
    gate: selection.gate && { ...selection.gate, signedInTasks: [...signedIn] },
  };
  // Plugins are not type-checked: what a shard could not read back must fail now.
  return validate(planSchema, JSON.parse(JSON.stringify(plan)), `The plan of ${benchmark.name}`);
}

/** Each ref is looked up once, so that a push during planning cannot split the arms. */
async function pinRefs(
  host: Host,
  selection: Selection,
): Promise<Omit<PlannedArm, "configHash">[]> {
  const commits = new Map<string, string>();
  const withReleases = releasePinner(host);
  const pin = async (selected: SelectedArm): Promise<Omit<PlannedArm, "configHash">> => {
    const { plugin, context } = await bindToolset({ host, ...selection }, selected);
    const { file, ...arm } = selected;
    const refs: PlannedArm["refs"] = [];
    const commitOf = async (arg: string, repository: string, ref: string): Promise<string> => {
      const key = `${repository} ${ref}`;
      let commit = commits.get(key);
      if (commit === undefined) {
        commit = await resolveRef(host, repository, ref, `${file}: ${arg}`);
        commits.set(key, commit);
        await warnOfUncommitted(host, repository, ref, file);
      }
      refs.push({ arg, repository, ref, commit });
      return commit;
    };
    const [toolsetArgs, agentKwargs] = [{ ...arm.toolsetArgs }, { ...arm.agentKwargs }];
    for (const { arg, repository } of plugin.refs?.(context.args) ?? []) {
      const ref = String((context.args as Record<string, unknown>)[arg]);
      toolsetArgs[arg] = await commitOf(arg, repository, ref);
    }
    const { repository, ref } = commandOf(selected) ?? {};
    if (repository && ref) agentKwargs.ref = await commitOf(AGENT_REF, repository, ref);
    return withReleases({ ...arm, refs, toolsetArgs, agentKwargs }, plugin, file);
  };
  const arms = [];
  for (const arm of selection.arms) arms.push(await pin(arm));
  return arms;
}
