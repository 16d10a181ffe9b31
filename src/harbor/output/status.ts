/** Settles whether a trial is graded, infra or ungraded. docs/records.md defines each. */
import type { Turn } from "../../formats/merge-steps.js";
import type { InfraKind, TrialSummary } from "../../formats/record.js";
import { FINALIZE_SERVER } from "../../tasks/outcomes.js";
import { ownAgent, SCRIPTED } from "../driver/own-agents.js";
import { checkedException, closingWords, transcriptOf, wasKilled } from "./crash-output.js";
import { AGENT_CRASH, AGENT_TIMEOUT, CANCELLED, isRetryable } from "./error-types.js";
import { MODEL_OUTCOMES, REFUSALS, SANDBOX_FAULTS, SDK_ERRORS } from "./error-types.js";
import type { TrialLogs } from "./trial-logs.js";
import { kindInClosingWords, kindInWording, kindOfSdkError } from "./refusals.js";
import {
  agentSecondsOf,
  agentStartOf,
  exceptionsOf,
  rewardsOf,
  stagesOf,
  usageOf,
} from "./result.js";
import type { HarborException, HarborResult } from "./result.js";
import { millisOf } from "./time.js";
import { RESULT_FILE, type TrialDir } from "./trial-dir.js";

export type TrialStatus = Pick<TrialSummary, "status" | "error">;
type TrialError = NonNullable<TrialSummary["error"]>;

const AGENTS_WITHOUT_A_MODEL = new Set([SCRIPTED, "oracle", "nop"]);
/** An agent that has no call log, reports nothing at all, and crashed later than this, may have done its work. */
const EARLY_SECONDS = 30;

export function statusOf(trial: TrialDir, score: number | null, logs: TrialLogs): TrialStatus {
  const { result } = trial;
  const fault = trial.sidecar?.fault;
  if (!result) return { status: "infra", error: fault ?? lostBrowser(trial) ?? noResult(trial) };

  const isScored = score !== null;
  const exceptions = exceptionsOf(result).map((one) => checkedException(one, result, logs));
  const faults = exceptions
    .filter((one) => !(isScored && followsScoring(one, result)))
    .flatMap((one) => infraError(one, trial, result, logs) ?? []);
  // However the agent ended: many give up on a provider with exit code 0.
  if (logs.model?.fault) faults.push(logs.model.fault);
  const refusal = faults.find(({ kind }) => kind === "auth" || kind === "quota");
  const stands = isScored && faults.length === 0;
  const infra =
    refusal ??
    (stands ? null : fault) ??
    lostBrowser(trial, agentStartOf(result) ? suspectedServers(logs) : faults[0]?.message) ??
    faults[0] ??
    // Credit is itself a sign that the agent worked.
    (score ? null : idleAgent(trial, result, logs)) ??
    (stands || Object.keys(rewardsOf(result)).length > 0 ? null : retryable(exceptions));
  if (infra) return { status: "infra", error: infra };
  const error = exceptions[0] ? errorOf(exceptions[0], null) : stopOf(logs);
  return { status: isScored ? "graded" : "ungraded", error };
}

function infraError(
  exception: HarborException,
  trial: TrialDir,
  result: HarborResult,
  logs: TrialLogs,
): TrialError | null {
  const type = exception.exception_type;
  if (type === CANCELLED) return errorOf(exception, "cancelled");
  if (type === AGENT_TIMEOUT) return null;
  if (!agentStartOf(result)) return errorOf(exception, kindBeforeAgent(exception, result));
  if (SANDBOX_FAULTS.has(type)) return errorOf(exception, "environment");
  // The model-call log knows better than an agent's last words what its provider did.
  if (needsNoModel(trial) || logs.model) return null;
  if (type === AGENT_CRASH) return refusalBehind(exception, logs);
  // An agent that calls its model in Harbor's own process raises the SDK's errors.
  const kind =
    REFUSALS.get(type) ??
    (inVerifier(exception, result)
      ? null
      : kindOfSdkError(exception.exception_message ?? "", type));
  return kind ? errorOf(exception, kind) : null;
}

function idleAgent(trial: TrialDir, result: HarborResult, logs: TrialLogs): TrialError | null {
  const ending = exceptionsOf(result).find((one) => !inVerifier(one, result));
  if (!neverReachedModel(trial, result, ending, logs)) return null;
  const said = closingNotice(logs) || (ending?.exception_message ?? "");
  const message = `The agent never reached its model. ${said}`.trim();
  const kind = kindInWording(closingNotice(logs)) ?? "setup";
  return { type: ending?.exception_type ?? "ModelNotReached", message, kind };
}

function needsNoModel({ sidecar, result }: TrialDir): boolean {
  return AGENTS_WITHOUT_A_MODEL.has(sidecar?.agent.name ?? result?.agent_info?.name ?? "");
}

/** By what the agent left, and not by what it said. `ending` is the exception that ended it. */
function neverReachedModel(
  trial: TrialDir,
  result: HarborResult,
  ending: HarborException | undefined,
  logs: TrialLogs,
): boolean {
  const { name = "", model } = trial.sidecar?.agent ?? {};
  // A command may well work without a model, where its arm names none.
  if (logs.model || (ownAgent(name) && !model)) return false;
  const usage = (["n_input_tokens", "n_output_tokens", "cost_usd"] as const).map((field) =>
    usageOf(result, field),
  );
  const { mcp, page } = logs.tools;
  if (usage.some(Boolean) || needsNoModel(trial) || mcp?.length || page?.length) return false;
  if (ending && MODEL_OUTCOMES.has(ending.exception_type)) return false;
  const turns = logs.turns();
  const isUnread = logs.withheld.some(({ field }) => field === "trajectory" || field === "calls");
  if (isUnread || turns.some(isFromModel)) return false;
  if (turns.length > 0) return true;

  const hasModel = Boolean(trial.sidecar ?? result.agent_info?.model_info?.name);
  if (!hasModel || !ending || ending.exception_type === AGENT_TIMEOUT) return false;
  // An empty call log shows that it never used its tools, however long it kept trying its model.
  return usage[0] === 0 || mcp !== null || (agentSecondsOf(result) ?? Infinity) < EARLY_SECONDS;
}

/** Claude Code writes its own error messages as turns of the agent, with counts of 0. */
function isFromModel({ source, toolCalls, tokens }: Turn): boolean {
  return source === "agent" && (toolCalls.length > 0 || tokens.input !== 0 || tokens.output !== 0);
}

function stopOf(logs: TrialLogs): TrialError | null {
  const message = logs.stopReason();
  return message ? { type: "AgentStopped", message, kind: null } : null;
}

function retryable(exceptions: HarborException[]): TrialError | null {
  const found = exceptions.find((one) => isRetryable(one.exception_type));
  return found ? errorOf(found, "environment") : null;
}

/** The agent's last message, unless its model wrote it: a model may quote a website. */
function closingNotice(logs: TrialLogs): string {
  const last = logs.turns().findLast((turn) => turn.source === "agent");
  if (!last || last.toolCalls.length > 0 || last.tokens.output) return "";
  // Without a count of its tokens, it may be the model's all the same.
  const mayQuote = last.tokens.output === null && transcriptOf(logs).some(kindInWording);
  return mayQuote ? "" : last.message;
}

function inVerifier(exception: HarborException, result: HarborResult): boolean {
  return happenedAfter(exception, lastVerifier(result)?.started_at);
}

function kindBeforeAgent(exception: HarborException, result: HarborResult): InfraKind {
  const type = exception.exception_type;
  if (/Error code: 402\b/.test(exception.exception_message ?? "")) return "quota";
  const kind = REFUSALS.get(type) ?? SDK_ERRORS.get(type);
  if (kind === "auth" || kind === "quota") return kind;
  return result.agent_setup?.started_at || result.step_results?.length ? "setup" : "environment";
}

function refusalBehind(crash: HarborException, logs: TrialLogs): TrialError | null {
  const message = crash.exception_message ?? "";
  if (wasKilled(message)) return null;
  const said = closingNotice(logs);
  const spoken = kindInWording(said);
  if (spoken) return { type: crash.exception_type, message: said, kind: spoken };
  const kind = kindInClosingWords(closingWords(message, transcriptOf(logs)));
  return kind ? errorOf(crash, kind) : null;
}

/** A teardown that failed or was cut short, when the score was already in. */
function followsScoring(exception: HarborException, result: HarborResult): boolean {
  const type = exception.exception_type;
  if (type === AGENT_CRASH || REFUSALS.has(type) || exception !== result.exception_info) {
    return false;
  }
  return !!result.verifier_result && happenedAfter(exception, lastVerifier(result)?.finished_at);
}

function lastVerifier(result: HarborResult): HarborResult["verifier"] {
  return stagesOf(result).findLast((stage) => stage.verifier)?.verifier;
}

function happenedAfter(exception: HarborException, moment: unknown): boolean {
  return (millisOf(exception.occurred_at) ?? -Infinity) >= (millisOf(moment) ?? Infinity);
}

function lostBrowser(trial: TrialDir, cause = ""): TrialError | null {
  if (!trial.browser?.lost) return null;
  const message = `The browser went away before the trial ended. ${cause}`.trim();
  return { type: "BrowserLost", message, kind: "browser_lost" };
}

/** Some servers take the browser for their own. Which call or exit did it cannot be seen. */
function suspectedServers({ tools }: TrialLogs): string {
  const names = new Set(
    tools.mcp?.map(({ server }) => server).filter((name) => name !== FINALIZE_SERVER),
  );
  if (names.size === 0) return "";
  return (
    `The MCP server "${[...names].join('" or "')}" may have closed it, in a tool or on exit. ` +
    "A server must only disconnect from it."
  );
}

function noResult(trial: TrialDir): TrialError {
  const damage = trial.damaged.find(({ file }) => file === RESULT_FILE);
  const message = damage
    ? `Harbor's ${RESULT_FILE} ${damage.reason}`
    : "The trial was stopped before Harbor wrote its result.";
  return { type: "NoResult", message, kind: "cancelled" };
}

function errorOf(exception: HarborException, kind: InfraKind | null): TrialError {
  return { type: exception.exception_type, message: exception.exception_message ?? "", kind };
}
