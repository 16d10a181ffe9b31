/** What the names of Harbor's exceptions mean. The groups follow Harbor's own error policy. */
import type { InfraKind } from "../../formats/record.js";

export const AGENT_TIMEOUT = "AgentTimeoutError";
export const AGENT_CRASH = "NonZeroAgentExitCodeError";
export const CANCELLED = "CancelledError";

/** What a model provider did to the agent. */
export const REFUSALS = kindsByType({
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
export const SDK_ERRORS = kindsByType({
  auth: ["AuthenticationError", "PermissionDeniedError"],
  provider: [
    "RateLimitError",
    "InternalServerError",
    "ServiceUnavailableError",
    "BadGatewayError",
    "MidStreamFallbackError",
    "APIConnectionError",
    "APITimeoutError",
    "APIError",
    "NotFoundError",
    "Timeout",
  ],
});

/** A provider turned a request down. Only the message says whether for the account's sake. */
export const REJECTED_REQUESTS = new Set([
  "BadRequestError",
  "UnprocessableEntityError",
  "UnsupportedParamsError",
  "APIResponseValidationError",
]);

/** The sandbox failed, so a reward that came after means nothing. */
export const SANDBOX_FAULTS = new Set([
  "EnvironmentStartTimeoutError",
  "SandboxBuildFailedError",
  "ContainerLostError",
  "HealthcheckError",
  "SandboxLikelyOutOfMemoryError",
  "MemoryLimitExceededError",
  "SSHAccessError",
  "GKEExecStreamClosedError",
  "GKEPodNotFoundError",
  "RuntimeRequestError",
  "AddTestsDirError",
  "DownloadVerifierDirError",
]);

/** How a model's own work can end. */
export const MODEL_OUTCOMES = new Set([
  "ContextWindowExceededError",
  "OutputTokenExceededError",
  "ContextLengthExceededError",
  "OutputLengthExceededError",
  "AgentSafetyRefusalError",
  "ContentPolicyViolationError",
]);

const FINAL = new Set([
  AGENT_CRASH,
  AGENT_TIMEOUT,
  ...MODEL_OUTCOMES,
  ...REJECTED_REQUESTS,
  "VerifierTimeoutError",
  "RewardFileNotFoundError",
  "RewardFileEmptyError",
  "VerifierOutputParseError",
  "ServiceOperationsUnsupportedError",
  "VercelScopeError",
  "DspyImportError",
  "MissingExtraError",
  "RegradeError",
]);

/** Harbor takes any error that it has not listed for one that another try may get past. */
export function isRetryable(type: string): boolean {
  return !FINAL.has(type);
}

const MISCONFIGURED = new Set([
  "TrialConfigError",
  "MissingModelCredentialError",
  "MissingExtraError",
  "DspyImportError",
]);

/** An infra error that stays until someone changes a key or a setting, so no retry gets past it. */
export function isPermanent(error: { type: string; kind: InfraKind | null } | null): boolean {
  return error !== null && (error.kind === "auth" || MISCONFIGURED.has(error.type));
}

function kindsByType(types: Partial<Record<InfraKind, string[]>>): Map<string, InfraKind> {
  return new Map(
    Object.entries(types).flatMap(([kind, names]) => names.map((n) => [n, kind as InfraKind])),
  );
}
