/** Tells from an agent's or an SDK's own error report what its model provider did. */
import { isOutage } from "../../formats/logs.js";
import type { FailureLine } from "../../formats/model-log.js";
import type { InfraKind } from "../../formats/record.js";
import { isContextFull } from "../../models/context.js";
import { isTable } from "../../util/hash.js";
import { parseJson } from "../../util/json.js";
import { REJECTED_REQUESTS, SDK_ERRORS } from "./error-types.js";

/** Narrow, because a match discards a score. */
const WORDING: [InfraKind, RegExp][] = [
  ["quota", /hit your (?:\w+ )?limit|usage limit reached|credit balance is too low/i],
  ["quota", /insufficient_quota|exceeded your current quota|no credits remaining/i],
  ["quota", /insufficient (?:credits|balance)|requires more credits|API usage limits/i],
  ["quota", /Quota exceeded\. Check your plan/],
  ["auth", /(?:invalid|incorrect)[ _](?:x-)?api[ _-]key|authentication_error|run \/login/i],
  ["auth", /API key not valid|API_KEY_INVALID/],
  ["provider", /API Error: (?:429|5\d\d|overloaded)|overloaded_error|rate_limit_error/i],
  [
    "provider",
    /stream disconnected before completion(?!.*(?:context window|flagged|max_output_tokens|content_filter))/,
  ],
];

/** The provider answered, and the fault lay with what the agent sent or wrote. */
const OWN_DOING =
  /context.(?:window|length)|too (?:long|large)|max.?(?:output.)?tokens|token maximum|policy|flagged|safety|content.filter|invalid_request|\b(?:400|413|422)\b/i;

/** Where a provider itself turned a request down, a word about money is enough. */
const ABOUT_THE_ACCOUNT =
  /\b(?:billing|credits?|balance|spending limit|payment required|budget (?:has been )?exceeded)\b/i;

/** An SDK's error at the start of a line, as a traceback ends; or one that outlasted its retries. */
const SDK_ERROR =
  /^(?:litellm|openai|anthropic)\.(?:exceptions\.)?(\w+):|^(?:tenacity\.RetryError: )?RetryError\[.* raised (\w+)>\]/;

/** For an exception of a model's SDK, or one that wraps it. */
export function kindOfSdkError(message: string, raised = ""): InfraKind | undefined {
  const [, direct, retried] = SDK_ERROR.exec(message) ?? [];
  const type = direct ?? retried ?? raised;
  if (SDK_ERRORS.has(type)) return kindInWording(message) ?? SDK_ERRORS.get(type);
  if (!REJECTED_REQUESTS.has(type)) return undefined;
  return kindInWording(message) ?? (ABOUT_THE_ACCOUNT.test(message) ? "quota" : undefined);
}

/**
 * For a request in the model-call log. One that the provider turned down is the agent's own doing,
 * unless none was ever taken: then the model cannot work with the agent as it is set up.
 */
export function kindOfFailure(
  { status, message }: FailureLine,
  hadReply: boolean,
): InfraKind | undefined {
  const worded = kindInWording(message);
  if (worded) return worded;
  if (status === 402) return "quota";
  if (isOutage(status)) return "provider";
  if (status === 401 || status === 403 || status === 404) return "auth";
  if (ABOUT_THE_ACCOUNT.test(message)) return "quota";
  return hadReply || isContextFull(status, message) ? undefined : "setup";
}

/** For text that no website can have written. */
export function kindInWording(text: string): InfraKind | undefined {
  return WORDING.find(([, wording]) => wording.test(text))?.[0];
}

/**
 * For an agent's closing lines. Where the last event among them says that a request to the model
 * failed, that is the provider's doing in whatever words, unless they put it down to the request.
 */
export function kindInClosingWords(lines: string): InfraKind | undefined {
  const worded = kindInWording(lines);
  if (worded && worded !== "provider") return worded;
  const failure = failedRequest(lines.split("\n").findLast((line) => line.startsWith("{")));
  if (failure === undefined) {
    return (
      worded ?? kindOfSdkError(lines.split("\n").findLast((line) => SDK_ERROR.test(line)) ?? "")
    );
  }
  if (OWN_DOING.test(failure)) return worded;
  const status = /(?:status|API Error):? (40[1-4])\b/i.exec(failure)?.[1];
  return status === "402" ? "quota" : status ? "auth" : "provider";
}

/** An `error` event may be about anything, so it has to speak of the request. */
const OF_A_REQUEST = /unexpected status \d{3}|exceeded retry limit|high demand|at capacity/i;

/** Codex ends on `turn.failed` or `error`, and Claude Code on a `result` that starts "API Error". */
function failedRequest(line: string | undefined): string | undefined {
  const event = parseJson(line ?? "");
  if (!isTable(event)) return undefined;
  const { type, error, message, result } = event;
  if (type === "turn.failed" && isTable(error)) return String(error.message);
  if (type === "error" && OF_A_REQUEST.test(String(message))) return String(message);
  const isApiError = type === "result" && typeof result === "string" && /^API Error/.test(result);
  return isApiError ? result : undefined;
}
