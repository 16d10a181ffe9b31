/** How an arm used each of its tools, what they cost it, and why they failed. */
import { callsOf, isUnanswered, toolsOf } from "../../formats/calls.js";
import type { TrialSummary } from "../../formats/record.js";
import { closedItsBrowser } from "../../records/closed-browser.js";
import type { Run, Trial } from "../../records/run.js";
import { median, sum } from "../../stats/summary.js";
import { clip } from "../../util/format.js";
import { groupBy } from "../../util/group.js";
import { order } from "../../util/hash.js";
import { mcpNameOf } from "./page-tools.js";
import { knownSum } from "./tally.js";

export interface ToolSummary {
  name: string;
  /** For a page's tool: the MCP tool whose figures already count these same calls. */
  sameAs?: string;
  calls: number;
  /** Calls that returned an error, or that had no answer when the trial ended. */
  failed: number;
  /** The failed calls by cause. They add up to less where a huge run's trials were sampled. */
  errors: ToolError[];
  /** Calls with the arguments and the result of an earlier one in their trial. */
  repeated: number | null;
  medianMs: number | null;
  /** The median length of a result's text. */
  medianResultChars: number | null;
  /** Estimated, as are all tokens here. A definition is sent with each request to the model. */
  definitionTokens: number | null;
  /** Of all its results together, each counted once. */
  resultTokens: number | null;
}

export interface ToolUse {
  /** The most called first. */
  tools: ToolSummary[];
  /** On offer in some trial, and called in none. */
  unusedTools: string[];
  /** Estimated medians over trials: all definitions, those of the unused tools, and all results. */
  toolTokens: { definitions: number | null; unused: number | null; results: number | null };
}

/** Tokenizers differ by model, and a record keeps only lengths. This is the usual rule of thumb. */
const CHARS_PER_TOKEN = 4;

function tokensIn(chars: number | null): number | null {
  return chars === null ? null : Math.round(chars / CHARS_PER_TOKEN);
}

function medianTokens(chars: (number | null)[]): number | null {
  return tokensIn(median(chars.filter((one) => one !== null)));
}

function knowsOfTools({ calls, offeredTools }: TrialSummary): boolean {
  return calls !== null || Object.keys(offeredTools).length > 0;
}

/** An infra error's calls are left out: a lost browser fails any tool, unless the arm closed it. */
export function summariseTools(run: Pick<Run, "detail">, trials: Trial[]): ToolUse {
  const records = trials.flatMap(({ status, record, retried }) => {
    if (status === "infra" || !record || !knowsOfTools(record)) return [];
    return closedItsBrowser(record) ? [record, ...retried] : record;
  });
  const errors = toolErrors(run, records);
  const tallies = records.flatMap((record) => Object.entries(toolsOf(record)));
  const tools = [...groupBy(tallies, ([name]) => name)]
    .map(([name, entries]): ToolSummary => {
      const own = entries.map(([, tally]) => tally);
      const sizes = own.flatMap((tally) => tally.resultChars);
      return {
        name,
        calls: sum(own.map((tally) => tally.calls)),
        failed: sum(own.map((tally) => tally.failed)),
        errors: errors.get(name) ?? [],
        repeated: knownSum(own.map((tally) => tally.repeated ?? null)),
        medianMs: median(own.flatMap((tally) => tally.durationsMs)),
        medianResultChars: median(sizes),
        definitionTokens: medianTokens(
          records.map(({ offeredTools }) => offeredTools[name]?.definitionChars ?? null),
        ),
        resultTokens: tokensIn(knownSum(sizes)),
      };
    })
    .sort((a, b) => b.calls - a.calls || order(a.name, b.name));
  const unused = unusedIn(records, new Set(tools.map(({ name }) => name)));
  const definitions = (wanted: (name: string) => boolean): number | null =>
    medianTokens(
      records.map(({ offeredTools: offered }) =>
        knownSum(Object.keys(offered).map((k) => (wanted(k) ? offered[k]!.definitionChars : null))),
      ),
    );
  const results = records.map((record) =>
    knownSum(Object.values(toolsOf(record)).flatMap((tally) => tally.resultChars)),
  );
  const isAlsoUnused = (name: string): boolean => name.includes("/") && unused.has(mcpNameOf(name));
  return {
    tools: tools.map((tool) => markRepeat(tool, tools)),
    unusedTools: [...unused].filter((name) => !isAlsoUnused(name)).sort(order),
    toolTokens: {
      definitions: definitions(() => true),
      unused: definitions((name) => unused.has(name)),
      results: medianTokens(results),
    },
  };
}

/** The server's log and the page's both see a call of a page's tool, each under its own name. */
function markRepeat(tool: ToolSummary, all: ToolSummary[]): ToolSummary {
  const offered = tool.name.includes("/") && all.find(({ name }) => name === mcpNameOf(tool.name));
  const isCounted = offered && offered.calls >= tool.calls && offered.failed >= tool.failed;
  return isCounted ? { ...tool, sameAs: offered.name } : tool;
}

/** A tool is not called unused on the word of a trial whose calls went unseen. */
function unusedIn(records: TrialSummary[], called: Set<string>): Set<string> {
  const [unused, unknown] = [new Set<string>(), new Set<string>()];
  for (const { offeredTools, calls, pageTools } of records) {
    for (const [name, { via }] of Object.entries(offeredTools)) {
      const isSeen = calls !== null && !(via === "page" && pageTools?.unobserved);
      if (!called.has(name)) (isSeen ? unused : unknown).add(name);
    }
  }
  return new Set([...unused].filter((name) => !unknown.has(name)));
}

/** The failed calls of one tool that have one cause. */
export interface ToolError {
  /** The example's error. Empty when it gave none, or had no answer when its trial ended. */
  text: string;
  count: number;
  /** `step` is the call's place in its record's `detail.calls`. */
  example: { task: string; attempt: number; step: number; unanswered: boolean };
}

type FailedCall = Omit<ToolError, "count"> & { tool: string; cause: string };

const MAX_ERROR_LENGTH = 200;
/** For each arm. Reading the text of every trial of a huge run would take minutes. */
const MAX_TRIALS_READ = 500;

/** A live report is built again after each trial, and should read only the new one. */
const known = new WeakMap<TrialSummary, FailedCall[]>();

/** By tool, the commonest first. The text comes from the records' detail, which is redacted. */
function toolErrors(run: Pick<Run, "detail">, records: TrialSummary[]): Map<string, ToolError[]> {
  const failing = records.filter((one) => Object.values(toolsOf(one)).some((t) => t.failed > 0));
  const stride = Math.ceil(failing.length / MAX_TRIALS_READ);
  const calls = failing
    .filter((_, index) => index % stride === 0)
    .flatMap((record) => {
      if (!known.has(record)) known.set(record, failedCalls(run, record));
      return known.get(record)!;
    });
  const byCause = (own: FailedCall[]): ToolError[] =>
    [...groupBy(own, ({ cause }) => cause).values()]
      .map((same) => ({ text: same[0]!.text, count: same.length, example: same[0]!.example }))
      .sort((a, b) => b.count - a.count || order(a.text, b.text));
  return new Map([...groupBy(calls, ({ tool }) => tool)].map(([k, own]) => [k, byCause(own)]));
}

function failedCalls(run: Pick<Run, "detail">, { id, task, attempt }: TrialSummary): FailedCall[] {
  return callsOf(run.detail(id) ?? { calls: [] })
    .filter((call) => call.ok === false || isUnanswered(call))
    .map((call) => {
      const [line, unanswered] = [tellingLine(call.result ?? ""), isUnanswered(call)];
      return {
        tool: call.name,
        text: clip(line, MAX_ERROR_LENGTH),
        cause: `${unanswered} ${causeOf(line)}`,
        example: { task, attempt, step: call.step, unanswered },
      };
    });
}

/** Servers put a heading before an error, and a stack, a log or the whole page after it. */
function tellingLine(result: string): string {
  const lines = result.slice(0, 2000).split("\n");
  const filled = lines.map((line) => line.trim()).filter(Boolean);
  const isJson = /^[[{]$/.test(filled[0] ?? "");
  const isTraceback = filled[0]?.startsWith("Traceback (most recent call last)");
  if (isTraceback) return result.trimEnd().split("\n").at(-1)!.trim();
  const start = Math.max(0, filled.findIndex((line) => !/^#+ /.test(line))); // prettier-ignore
  // A line that ends in a colon only announces the next.
  const taken = isJson ? filled.length : filled[start]?.endsWith(":") ? 2 : 1;
  return filled.slice(start, start + taken).join(" ");
}

/** An error less what varies from call to call: addresses, quoted values, ids and numbers. */
function causeOf(line: string): string {
  // In JSON the quoted strings are the message itself.
  const quoted = /^[[{]/.test(line) ? /\\".*?\\"/g : /(?<!\w)(["'`]).*?\1(?!\w)/g;
  return (
    line
      .slice(0, 2 * MAX_ERROR_LENGTH)
      .replace(/\b[a-z]+:\/\/\S+/gi, "*")
      .replace(quoted, "*")
      // An HTTP status is a cause of its own.
      .replace(/(\b(?:HTTP|status|code)\W{1,3}-?\d+)|[\w-]*\d[\w.-]*/gi, (_, code) => code ?? "*")
      .toLowerCase()
  );
}
