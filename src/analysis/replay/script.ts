/** Turns a stored trial into what a replay's player does. */
import { callsOf, mcpCallsOf, type Call } from "../../formats/calls.js";
import { quotes, refsIn } from "../../formats/element-refs.js";
import type { TrialDetail, TrialRecord } from "../../formats/record.js";
import { idsIn, type ReplayScript, type ReplayStep } from "../../formats/replay-files.js";
import { ANY_MASK, isMask } from "../../records/redact/placeholders.js";
import { isTable } from "../../util/hash.js";
import { parseJson } from "../../util/json.js";

/** Every environment gives a task its browser's id, and a record never keeps it. */
const SESSION_ARGUMENT = /^session_?id$/i;
const MASKED = new RegExp(`${ANY_MASK}|\\[withheld\\]`);
const LEFT_OUT = /… \[truncated\] …|\[image\]|\[\d+ encoded characters left out\]/;
const LOOPBACK_ORIGIN = /https?:\/\/(?:127\.0\.0\.1|localhost):\d+/;
const MAX_PAUSE_MS = 2000;

export interface Setting {
  servesSite?: boolean;
  /** By server: the text that shows in a call's arguments when it may make nested calls. */
  nestedCallMarks: Record<string, string | undefined>;
}

/** Each MCP call, followed by the calls of page tools that it made. */
export function exchangesOf(detail: TrialDetail): [Call, ...Call[]][] {
  const exchanges: [Call, ...Call[]][] = [];
  for (const call of callsOf(detail)) {
    if (call.via === "page") exchanges.at(-1)?.push(call);
    else if (call.via === "mcp") exchanges.push([call]);
  }
  return exchanges;
}

export function scriptOf(record: TrialRecord, setting: Setting): ReplayScript {
  const exchanges = exchangesOf(record.detail);
  const quoted = exchanges.flatMap(([call]) => idsIn(call.arguments).map(([id]) => id));
  // A ref is taken from the last result that showed it.
  const showsRefs = exchanges.flatMap(([call], index) =>
    refsIn(parseJson(call.arguments)).map((ref) =>
      exchanges.findLastIndex(([{ result }], at) => at < index && quotes(result ?? "", ref)),
    ),
  );
  const isObserved = !record.pageTools?.unobserved;
  const steps = exchanges.map(([call, ...nested], index): ReplayStep => {
    const { skip, ...given } = argumentsOf(call);
    const mark = setting.nestedCallMarks[call.server];
    const isBlind = mark && call.arguments.includes(mark) && !(isObserved && nested.length > 0);
    const { server, tool, result } = call;
    return {
      server,
      tool,
      ...given,
      pauseMs: pauseBetween(exchanges[index - 1]?.[0], call),
      // Other servers offer the page's own tools, which come and go as the play moves on.
      nested: mark ? [...new Set(nested.map(({ name }) => name))] : [],
      result:
        result && (showsRefs.includes(index) || quoted.some((id) => result.includes(id)))
          ? result
          : undefined,
      skip: isBlind ? "It may call a site tool, and the record does not show which." : skip,
    };
  });
  const isLive = !setting.servesSite;
  return { origin: isLive ? null : originIn(record.detail), isLive, steps };
}

/** A placeholder is never sent: a site would take it for a password or an address. */
function argumentsOf(call: Call): Pick<ReplayStep, "arguments" | "sessionArguments" | "skip"> {
  const skipped = (skip: string): ReturnType<typeof argumentsOf> => ({
    arguments: {},
    sessionArguments: [],
    skip,
  });
  const given = parseJson(call.arguments);
  if (!isTable(given)) return skipped("A size cap has cut its arguments.");
  const sessionArguments = Object.keys(given).filter(
    (name) => SESSION_ARGUMENT.test(name) && isMask(String(given[name])),
  );
  const holding = (sign: RegExp): string =>
    Object.keys(given)
      .filter((name) => !sessionArguments.includes(name))
      .filter((name) => sign.test(JSON.stringify([name, given[name]])))
      .map((name) => `"${name}"`)
      .join(", ");
  if (holding(MASKED)) return skipped(`Redaction has masked its argument ${holding(MASKED)}.`);
  if (holding(LEFT_OUT)) return skipped(`A size cap has cut its argument ${holding(LEFT_OUT)}.`);
  return { arguments: given, sessionArguments };
}

function pauseBetween(previous: Call | undefined, call: Call): number {
  if (!previous) return 0;
  const answeredAt = Date.parse(previous.startedAt ?? "") + (previous.durationMs ?? 0);
  return Math.min(MAX_PAUSE_MS, Math.max(0, Date.parse(call.startedAt ?? "") - answeredAt)) || 0;
}

/** The first loopback address that the trial's calls mention is that of its site. */
function originIn(detail: TrialDetail): string | null {
  const texts = mcpCallsOf(detail).flatMap((call) => [call.arguments, call.result ?? ""]);
  return texts.map((text) => LOOPBACK_ORIGIN.exec(text)?.[0]).find(Boolean) ?? null;
}
