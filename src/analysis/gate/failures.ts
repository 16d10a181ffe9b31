/** What went wrong under head, quoted from the trials' errors. All of it comes from redacted records. */
import { callsOf, toolsOf, type Call } from "../../formats/calls.js";
import type { Run } from "../../records/run.js";
import type { TrialSummary } from "../../formats/record.js";
import { mcpNameOf } from "../compare/page-tools.js";
import { failureReason } from "../compare/reason.js";
import { clip, errorText } from "../../util/format.js";
import { groupBy } from "../../util/group.js";
import { endedTries, type GateCounts } from "./counts.js";
import type { Regression } from "./rule.js";
import { withoutStack } from "../../util/text.js";

export interface HeadFailure {
  task: string;
  /** Null when the trial itself failed, as in set-up or a check. */
  tool: string | null;
  /** Those of the first such call. */
  arguments: string | null;
  error: string;
  count: number;
}

const TRIALS_READ = 40;
const FAILURES_SHOWN = 15;

function failedTools(record: TrialSummary): string[] {
  return Object.entries(toolsOf(record))
    .filter(([, tally]) => tally.failed > 0)
    .map(([tool]) => tool);
}

function failuresIn(run: Run, record: TrialSummary): Omit<HeadFailure, "count">[] {
  const detail = failedTools(record).length > 0 ? run.detail(record.id) : null;
  const failed = (detail ? callsOf(detail) : []).filter((call) => call.ok === false);
  const isPassedOn = ({ name, step }: Call): boolean =>
    failed.some((page) => page.step === step + 1 && mcpNameOf(page.name) === name);
  const calls = failed
    .filter((call) => !isPassedOn(call))
    .map((call) => ({
      task: record.task,
      tool: call.name,
      arguments: /^(null|\{\})?$/.test(call.arguments) ? null : clip(call.arguments, 200),
      error: clip(withoutStack(call.result ?? ""), 300),
    }));
  const reason = errorText(record) ?? failureReason(run, record);
  if (!reason) return calls;
  return [
    ...calls,
    { task: record.task, tool: null, arguments: null, error: clip(withoutStack(reason), 600) },
  ];
}

/** The commonest failed calls and trial errors, those that a regression names first. */
export function headFailures(
  run: Run,
  counts: GateCounts,
  regressions: Regression[],
): HeadFailure[] {
  const subjects = new Set(regressions.flatMap((regression) => regression.subject ?? []));
  const named = (...names: (string | null)[]): number =>
    Number(names.some((name) => name !== null && subjects.has(name)));
  const failures = counts.trials.head
    .flatMap(endedTries)
    .filter((record) => record.error || record.score !== 1 || failedTools(record).length > 0)
    .map((record) => ({ record, named: named(record.task, ...failedTools(record)) }))
    .sort((a, b) => b.named - a.named)
    .slice(0, TRIALS_READ)
    .flatMap(({ record }) => failuresIn(run, record));
  const alike = groupBy(failures, ({ task, tool, error }) => JSON.stringify([task, tool, error]));
  return [...alike.values()]
    .map((group) => ({ ...group[0]!, count: group.length }))
    .sort((a, b) => named(b.task, b.tool) - named(a.task, a.tool) || b.count - a.count)
    .slice(0, FAILURES_SHOWN);
}
