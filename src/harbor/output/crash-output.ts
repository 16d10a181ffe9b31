/** Reads Harbor's account of an agent that exited with an error. */
import { parseJson } from "../../util/json.js";
import { withoutStack } from "../../util/text.js";
import { ERROR_PATTERNS } from "../driver/facts.js";
import { AGENT_CRASH, REFUSALS } from "./error-types.js";
import { usageOf, type HarborException, type HarborResult } from "./result.js";
import type { TrialLogs } from "./trial-logs.js";

/** Of these agents' output, Harbor searches only their own error events. */
const FILTERED_BY_HARBOR = new Set(["codex", "claude-code"]);
/** Harbor takes the limits that an arm sets on `vibe` for those of its account. */
const OWN_LIMIT = /price limit exceeded: \$|turn limit of \d+ reached|token limit exceeded: /i;

/**
 * Harbor names a crash after words anywhere in the output, such as "rate limit". Where a page or
 * the task may have supplied them, and the agent did not end on them, it is a plain crash.
 */
export function checkedException(
  exception: HarborException,
  result: HarborResult,
  logs: TrialLogs,
): HarborException {
  const { exception_type: type } = exception;
  const message = exception.exception_message ?? "";
  const words =
    REFUSALS.has(type) && message.startsWith("Command failed") && ERROR_PATTERNS.get(type);
  if (!words || FILTERED_BY_HARBOR.has(result.agent_info?.name ?? "")) return exception;
  const transcript = transcriptOf(logs);
  const closing = closingWords(message, transcript);
  // An agent that worked and left no log may have printed any page.
  const mayBeQuoted =
    transcript.length > 0
      ? transcript.some((text) => words.test(text))
      : Boolean(usageOf(result, "n_output_tokens"));
  const isCrash = OWN_LIMIT.test(closing) || (mayBeQuoted && !words.test(closing));
  return isCrash ? { ...exception, exception_type: AGENT_CRASH } : exception;
}

/** What the task, the pages and the model wrote. An agent may log its own errors as other turns. */
export function transcriptOf(logs: TrialLogs): string[] {
  const turns = logs.turns();
  const written = turns.filter(
    ({ source, tokens, toolCalls }) => source === "user" || tokens.output || toolCalls.length > 0,
  );
  const { mcp, page } = logs.tools;
  const calls = [...(mcp ?? []), ...(page ?? []), ...turns.flatMap(({ toolCalls }) => toolCalls)];
  return [
    ...written.map(({ message }) => message),
    ...turns.flatMap(({ observation }) => observation ?? []),
    ...calls.flatMap((call) => [call.arguments, call.result ?? ""]),
  ];
}

/** Killed or terminated from outside: whatever the agent said last, that was not the cause. */
export function wasKilled(message: string): boolean {
  return /^Command failed \(exit (?:137|143)\)/.test(message);
}

const CLOSING_LINES = 3;
/** Harbor's mark for a cut. The line that holds it may be part of any event. */
const CUT = /\.\.\. \[(?:\d+ chars )?truncated\]/;

/** The last lines of each stream, without the events and the lines that carry a website's words. */
export function closingWords(message: string, transcript: string[]): string {
  // What precedes the output is the command, which quotes the task.
  const output = /\nstdout: ([^]*)/.exec(message)?.[1] ?? "";
  return output
    .split("\nstderr: ")
    .flatMap((stream) => {
      const lines = withoutStack(stream)
        .trim()
        .split(/\s*\n\s*/)
        .slice(-CLOSING_LINES);
      return lines.slice(lines.findLastIndex(isWork) + 1);
    })
    .map((line) => (line.startsWith("{") ? line : withoutQuotes(line, transcript)))
    .join("\n");
}

/** A shorter line of a page is in an error by chance. */
const MIN_QUOTE_LENGTH = 10;

function withoutQuotes(line: string, transcript: string[]): string {
  if (transcript.some((text) => text.includes(line))) return "";
  return transcript
    .flatMap((text) => text.split("\n").map((quote) => quote.trim()))
    .filter((quote) => quote.length >= MIN_QUOTE_LENGTH)
    .reduce((rest, quote) => rest.replaceAll(quote, ""), line);
}

/** Any event but the agent's own report of an error. */
function isWork(line: string): boolean {
  if (CUT.test(line)) return true;
  if (!line.startsWith("{")) return false;
  const { type, is_error } = (parseJson(line) ?? {}) as Record<string, unknown>;
  return !(type === "error" || type === "turn.failed" || (type === "result" && is_error));
}
