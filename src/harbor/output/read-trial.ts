/** Builds the record of one Harbor trial directory. */
import { basename, join } from "node:path";
import type { Suite } from "../../contracts/plugin.js";
import { InputError } from "../../util/errors.js";
import { secretsIn } from "../../records/redact/index.js";
import { lastCheck } from "../../records/redact/last-check.js";
import { areClean, redactRecord, type RecordOptions } from "../../records/redact/record.js";
import { SUITE_RULINGS } from "../../records/scores.js";
import { SCORES } from "../../formats/checks.js";
import { PAID_PARTS, RECORD, type TrialDetail, type TrialRecord } from "../../formats/record.js";
import type { TrialSummary } from "../../formats/record.js";
import { DEFAULT_SCORING } from "../../formats/scoring.js";
import { shown } from "../../util/files.js";
import { isTable } from "../../util/hash.js";
import { isLoopback } from "../../util/host.js";
import { AGENT_TIMEOUT } from "./error-types.js";
import { TrialLogs } from "./trial-logs.js";
import { agentSecondsOf, agentStartOf, exceptionsOf, rewardsOf } from "./result.js";
import { costOf, stagesOf, usageOf, type HarborResult, type Timing } from "./result.js";
import { statusOf, type TrialStatus } from "./status.js";
import { instantOf } from "./time.js";
import { openTrialDir, RESULT_FILE, type TrialDir } from "./trial-dir.js";

/** The secrets in the trial's sidecars are added to `secrets`. */
export interface ReadOptions extends Omit<RecordOptions, "typedSecrets"> {
  arm: string;
  /** The run shares its pictures, and so the address of a video. */
  sharesVideo?: boolean;
  classify?: Suite["classify"];
  /** Verifier files to keep from a trial that has no sidecar to list them. */
  notes?: readonly string[];
}

/** The finished, redacted record. Throws only if there is neither a result nor a sidecar. */
export function readTrial(trialDir: string, options: ReadOptions): TrialRecord {
  const trial = openTrialDir(trialDir);
  if (!trial.result && !trial.sidecar) {
    const { file, reason } = trial.damaged[0] ?? { file: RESULT_FILE, reason: "no such file." };
    throw new InputError(`${shown(join(trialDir, file))}: ${reason}`);
  }
  return recordOf(trial, options);
}

/** Trials' names are searched for secrets this many at a time, as most of them repeat. */
const BATCH = 500;

/** Records without their detail. Where nothing needs masking, no text is redacted. */
export function readSummaries(trials: TrialDir[], options: ReadOptions): TrialSummary[] {
  const summaries: TrialSummary[] = [];
  for (let from = 0; from < trials.length; from += BATCH) {
    const batch = trials.slice(from, from + BATCH);
    const raws = batch.map((trial) =>
      summaryOf(trial, options, new TrialLogs(trial, options.notes)),
    );
    const allClean = areClean(raws, options, [...new Set(batch.flatMap(secretsOf))]);
    batch.forEach((trial, index) => {
      const raw = raws[index]!;
      const hasText = raw.error || raw.withheldFields.length > 0;
      if (!hasText && (allClean || areClean([raw], options, secretsOf(trial)))) {
        summaries.push(raw);
      } else {
        const { detail, ...summary } = recordOf(trial, options);
        summaries.push(summary);
      }
    });
  }
  return summaries;
}

function recordOf(trial: TrialDir, options: ReadOptions): TrialRecord {
  const logs = new TrialLogs(trial, options.notes);
  const detail = detailOf(trial, logs);
  const secrets = [...options.secrets, ...secretsOf(trial)];
  const typedSecrets = logs.typedSecrets();
  const raw = { ...summaryOf(trial, options, logs), detail };
  const record = redactRecord(raw, { ...options, secrets, typedSecrets });
  if (record.detail.video && options.sharesVideo) {
    record.detail.video.url = videoAddress(trial, options.secrets);
  }
  return record;
}

/** It may hold the browser's token, which is harmless only once the browser is gone. */
function videoAddress({ browser }: TrialDir, secrets: readonly string[]): string | null {
  const url = browser?.deleted && browser.video?.url;
  return url && /^https?:\/\/\S+$/.test(url) && !lastCheck(secrets)(url) ? url : null;
}

/** Secrets that only the trial's own files know. */
function secretsOf({ sidecar, browser, result }: TrialDir): string[] {
  const { agent, environment, verifier } = result?.config ?? {};
  const configured = [agent, environment, verifier].flatMap((part) => {
    if (!isTable(part) || !isTable(part.env)) return [];
    const values = Object.entries(part.env).map(([name, value]) => [name, String(value)] as const);
    return secretsIn(Object.fromEntries(values));
  });
  return [...(sidecar?.secrets ?? []), ...(browser?.secrets ?? []), ...configured];
}

function summaryOf(trial: TrialDir, options: ReadOptions, logs: TrialLogs): TrialSummary {
  const { sidecar, browser } = trial;
  const result = trial.result ?? { task_name: "" };
  const rewards = rewardsOf(result);
  // One bare directory may mix verifiers, of which only some write the suite's reward.
  const fallback = sidecar ? undefined : rewards[DEFAULT_SCORING.primaryScore];
  const own = sidecar?.score === undefined ? undefined : rewards[sidecar.score];
  const score = own ?? rewards[options.scoring.primaryScore] ?? fallback ?? null;
  const { status, error } = statusUnderSuite(trial, { rewards, score }, options, logs);
  return {
    format: RECORD.format,
    version: RECORD.version,
    id: basename(trial.path),
    runId: sidecar?.runId ?? null,
    planId: sidecar?.planId ?? null,
    arm: options.arm,
    task: sidecar?.task ?? result.task_name,
    attempt: sidecar?.attempt ?? 1,
    site: sidecar?.site ?? null,
    status,
    score: status === "graded" ? score : null,
    scoreName: sidecar?.score ?? null,
    rewards,
    // Another's verifier may have a file of that name, in a form of its own.
    checks: sidecar || SCORES.checked in rewards ? logs.checks() : [],
    error,
    agent: agentOf(trial),
    configHash: sidecar?.configHash ?? "",
    startedAt: instantOf(sidecar?.startedAt ?? result.started_at),
    finishedAt: instantOf(result.finished_at),
    agentStartedAt: instantOf(agentStartOf(result) ?? sidecar?.agentStartedAt),
    agentSeconds: agentSecondsOf(result),
    timeLimitSeconds: sidecar?.timeLimitSeconds ?? timeLimitOf(result),
    timedOut: exceptionsOf(result).some((one) => one.exception_type === AGENT_TIMEOUT),
    costUsd: costOf(result),
    tokens: {
      input: usageOf(result, "n_input_tokens"),
      cached: usageOf(result, "n_cache_tokens"),
      output: usageOf(result, "n_output_tokens"),
    },
    ...logs.model?.figures,
    browser: { seconds: browser?.seconds ?? null, costUsd: browser?.costUsd ?? null },
    ...unpricedOf(trial),
    calls: logs.calls(),
    ...logs.tools.offers,
    withheldFields: logs.withheld,
  };
}

/** A browser is paid for if it needs a key or is on another machine, and a verifier if it needs a key. */
function unpricedOf({ sidecar, browser, result }: TrialDir): Pick<TrialSummary, "unpriced"> {
  const isRemote = browser?.secrets.some((url) => /^wss?:/.test(url) && !isLoopback(url));
  const wasPaid = {
    browser: browser?.costUsd === null && (isRemote || sidecar?.keyed?.includes("browser")),
    verifier:
      sidecar?.keyed?.includes("verifier") &&
      result &&
      stagesOf(result).some((one) => one.verifier),
  };
  const unpriced = PAID_PARTS.filter((part) => wasPaid[part]);
  return unpriced.length > 0 ? { unpriced } : {};
}

function statusUnderSuite(
  trial: TrialDir,
  { rewards, score }: Pick<TrialSummary, "rewards" | "score">,
  { classify }: ReadOptions,
  logs: TrialLogs,
): TrialStatus {
  const settled = statusOf(trial, score, logs);
  if (settled.status === "infra") return settled;
  const lost = lostTools(logs);
  if (lost) return lost;
  if (!classify) return settled;
  try {
    const ruling = classify({ rewards, notes: logs.notes() });
    if (!ruling) return settled;
    const kind = ruling.status === "infra" ? "suite" : null;
    return {
      status: ruling.status,
      error: { type: SUITE_RULINGS.ruled, message: ruling.reason, kind },
    };
  } catch (error) {
    const message = `The suite's classify failed: ${String(error)}`;
    return { status: "ungraded", error: { type: SUITE_RULINGS.failed, message, kind: null } };
  }
}

/** Whatever such a trial scored, it did not measure the tools. */
function lostTools({ tools }: TrialLogs): TrialStatus | undefined {
  if (tools.lost === undefined) return undefined;
  const message = `The agent worked without the tools on offer, which could not be registered again. ${tools.lost}`;
  return { status: "infra", error: { type: "SiteToolsLost", message, kind: "environment" } };
}

function agentOf({ sidecar, result }: TrialDir): TrialSummary["agent"] {
  const info = result?.agent_info;
  const installed = info?.version && info.version !== "unknown" ? info.version : null;
  if (sidecar) return { ...sidecar.agent, version: sidecar.agent.version ?? installed };
  return {
    name: info?.name ?? "unknown",
    version: installed,
    model: info?.model_info?.name ?? null,
  };
}

/** The task's own limit is not in a result, which shows one only if it was set or was reached. */
function timeLimitOf(result: HarborResult): number | null {
  const timeout = exceptionsOf(result).find((one) => one.exception_type === AGENT_TIMEOUT);
  const reached = /after (\d+(?:\.\d+)?) seconds/.exec(timeout?.exception_message ?? "")?.[1];
  if (reached) return Number(reached);
  const { agent, agent_timeout_multiplier, timeout_multiplier } = result.config ?? {};
  const set = isTable(agent) ? agent.override_timeout_sec : null;
  return typeof set === "number"
    ? set * (agent_timeout_multiplier ?? timeout_multiplier ?? 1)
    : null;
}

function detailOf({ sidecar, result, browser }: TrialDir, logs: TrialLogs): TrialDetail {
  return {
    goal: sidecar?.goal ?? null,
    facts: sidecar?.facts ?? [],
    phases: result ? phasesOf(result) : [],
    ...logs.stepsWithPictures(),
    answer: logs.answer(),
    notes: logs.notes(),
    serverLogs: logs.serverLogs(),
    ...(browser?.video && { video: { ...browser.video, url: null } }),
  };
}

function phasesOf(result: HarborResult): TrialDetail["phases"] {
  const phases: TrialDetail["phases"] = [];
  const add = (name: TrialDetail["phases"][number]["name"], timing: Timing): void => {
    const startedAt = instantOf(timing?.started_at);
    if (startedAt) phases.push({ name, startedAt, finishedAt: instantOf(timing?.finished_at) });
  };
  add("environment_setup", result.environment_setup);
  add("agent_setup", result.agent_setup);
  for (const stage of stagesOf(result)) {
    if (stage !== result) {
      // Harbor does not time a step's set-up: it is the gap before the agent starts.
      const finished_at = stage.agent_execution?.started_at ?? stage.exception_info?.occurred_at;
      add("step_setup", { started_at: phases.at(-1)?.finishedAt, finished_at });
    }
    add("agent", stage.agent_execution);
    add("verifier", stage.verifier);
  }
  return phases;
}
