/** Settles whether a trial is graded, infra or ungraded. docs/records.md has the table. */
import type { InfraKind, TrialSummary } from "../../formats/record.js";
import { closingWords, wasKilled } from "./crash-output.js";
import { agentStartOf, exceptionsOf, stagesOf } from "./result.js";
import type { HarborException, HarborResult } from "./result.js";
import { millisOf } from "./time.js";
import { RESULT_FILE, type TrialDir } from "./trial-dir.js";

export type Verdict = Pick<TrialSummary, "status" | "error">;
type Fault = NonNullable<TrialSummary["error"]>;

export const AGENT_TIMEOUT = "AgentTimeoutError";
const AGENT_CRASH = "NonZeroAgentExitCodeError";
const CANCELLED = "CancelledError";

/** Harbor's names for what a model provider did to the agent. */
const REFUSALS = kindsByType({
  auth: [
    "AgentAuthenticationError",
    "ModelNotFoundError",
    "ApiProviderResourceNotFoundError",
    "UnsupportedModelParametersError",
  ],
  quota: ["ApiUsageLimitError", "BudgetExceededError"],
  provider: [
    "ApiError",
    "ApiRateLimitError",
    "ApiInternalServerError",
    "ApiOverloadedError",
    "ApiConnectionClosedError",
    "ApiConnectionError",
    "ApiResponseStalledError",
    "UnknownApiError",
    "NetworkConnectionError",
  ],
});

/** Names that LiteLLM and Kernel's SDK share. Once the verifier runs, they are not the model's. */
const SDK_ERRORS = kindsByType({
  auth: ["AuthenticationError", "PermissionDeniedError"],
  provider: [
    "RateLimitError",
    "InternalServerError",
    "ServiceUnavailableError",
    "APIConnectionError",
    "APITimeoutError",
    "APIError",
    "NotFoundError",
    "Timeout",
  ],
});

/** Refusals that Harbor reports as a plain crash. Narrow, because a match discards a score. */
const REFUSAL_WORDING: [InfraKind, RegExp][] = [
  ["quota", /hit your (?:\w+ )?limit|usage limit reached|credit balance is too low/i],
  ["quota", /insufficient_quota|exceeded your current quota|no credits remaining/i],
  ["auth", /(?:invalid|incorrect)[ _](?:x-)?api[ _-]key|authentication_error|run \/login/i],
  ["provider", /API Error: (?:429|5\d\d|overloaded)|overloaded_error|rate_limit_error/i],
];

/** `lastWords` gives the agent's last message, and is called only after a crash. */
export function verdictOf(trial: TrialDir, isScored: boolean, lastWords: () => string): Verdict {
  const { result } = trial;
  const fault = trial.sidecar?.fault;
  if (!result) return { status: "infra", error: fault ?? lostBrowser(trial) ?? noResult(trial) };

  const exceptions = exceptionsOf(result);
  const faults = exceptions
    .filter((one) => !(isScored && followsScoring(one, result)))
    .flatMap((one) => infraFault(one, result, lastWords) ?? []);
  const refusal = faults.find(({ kind }) => kind === "auth" || kind === "quota");
  const stands = isScored && faults.length === 0;
  const infra = refusal ?? (stands ? null : fault) ?? lostBrowser(trial) ?? faults[0];
  if (infra) return { status: "infra", error: infra };
  const error = exceptions[0] ? faultOf(exceptions[0], null) : null;
  return { status: isScored ? "graded" : "ungraded", error };
}

function infraFault(
  exception: HarborException,
  result: HarborResult,
  lastWords: () => string,
): Fault | null {
  const type = exception.exception_type;
  if (type === CANCELLED) return faultOf(exception, "cancelled");
  if (type === AGENT_TIMEOUT) return null;
  if (!agentStartOf(result)) return faultOf(exception, kindBeforeAgent(exception, result));
  if (type === AGENT_CRASH) return refusalBehind(exception, lastWords());
  const inVerifier = happenedAfter(exception, lastVerifier(result)?.started_at);
  const kind = REFUSALS.get(type) ?? (inVerifier ? undefined : SDK_ERRORS.get(type));
  return kind ? faultOf(exception, kind) : null;
}

function kindBeforeAgent(exception: HarborException, result: HarborResult): InfraKind {
  const type = exception.exception_type;
  if (/Error code: 402\b/.test(exception.exception_message ?? "")) return "quota";
  const kind = REFUSALS.get(type) ?? SDK_ERRORS.get(type);
  if (kind === "auth" || kind === "quota") return kind;
  return result.agent_setup?.started_at || result.step_results?.length ? "setup" : "environment";
}

function refusalBehind(crash: HarborException, lastWords: string): Fault | null {
  const message = crash.exception_message ?? "";
  if (wasKilled(message)) return null;
  const output = closingWords(message);
  for (const [kind, wording] of REFUSAL_WORDING) {
    if (wording.test(lastWords)) return { type: crash.exception_type, message: lastWords, kind };
    if (wording.test(output)) return faultOf(crash, kind);
  }
  return null;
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

function lostBrowser(trial: TrialDir): Fault | null {
  if (!trial.browser?.lost) return null;
  const message = "The browser went away before the trial ended.";
  return { type: "BrowserLost", message, kind: "browser_lost" };
}

function noResult(trial: TrialDir): Fault {
  const damage = trial.damaged.find(({ file }) => file === RESULT_FILE);
  const message = damage
    ? `Harbor's ${RESULT_FILE} ${damage.reason}`
    : "The trial was stopped before Harbor wrote its result.";
  return { type: "NoResult", message, kind: "cancelled" };
}

function faultOf(exception: HarborException, kind: InfraKind | null): Fault {
  return { type: exception.exception_type, message: exception.exception_message ?? "", kind };
}

function kindsByType(types: Partial<Record<InfraKind, string[]>>): Map<string, InfraKind> {
  return new Map(
    Object.entries(types).flatMap(([kind, names]) => names.map((n) => [n, kind as InfraKind])),
  );
}
