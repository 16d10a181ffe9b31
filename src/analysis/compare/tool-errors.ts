/** Why an arm's tools failed. The text comes from the records' detail, which is redacted. */
import { callsOf, isUnanswered, toolsOf } from "../../formats/calls.js";
import type { TrialSummary } from "../../formats/record.js";
import type { Run } from "../../records/run.js";
import { clip } from "../../util/format.js";
import { groupBy } from "../../util/group.js";
import { order } from "../../util/hash.js";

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
export const MAX_TRIALS_READ = 500;

/** A live report is built again after each trial, and should read only the new one. */
const known = new WeakMap<TrialSummary, FailedCall[]>();

/** By tool, the commonest first. */
export function toolErrors(
  run: Pick<Run, "detail">,
  records: TrialSummary[],
): Map<string, ToolError[]> {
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
