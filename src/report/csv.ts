/** A row per planned trial, safe to open in a spreadsheet. */
import { stringify } from "csv-stringify/sync";
import { succeeded, type Run, type Trial } from "../records/run.js";
import { scoreNameOf } from "../records/scores.js";
import { order } from "../util/hash.js";
import { knownSum, secondsBetween } from "../analysis/compare/tally.js";
import { escapeControls } from "../util/text.js";

type Cell = string | number | boolean | null | undefined;

const COLUMNS: Record<string, (trial: Trial, run: Run) => Cell> = {
  run_id: (_, run) => run.plan?.runId,
  arm: (trial) => trial.arm,
  task: (trial) => trial.task,
  site: (trial) => trial.site,
  attempt: (trial) => trial.attempt,
  status: (trial) => trial.status,
  score: ({ record }) => record?.score,
  success: (trial) => (trial.status === "graded" ? succeeded(trial) : null),
  judged: ({ record }, run) => record && run.judgements?.verdicts[record.id]?.verdict,
  timed_out: ({ record }) => record?.timedOut,
  agent_seconds: ({ record }) => record?.agentSeconds,
  duration_seconds: ({ record }) => record && secondsBetween(record.startedAt, record.finishedAt),
  calls: ({ record }) => record?.calls?.total,
  cost_usd: ({ record }) => record?.costUsd,
  browser_cost_usd: ({ record }) => record?.browser.costUsd,
  retries: ({ retried }) => retried.length,
  retried_cost_usd: ({ retried }) => knownSum(retried.map((record) => record.costUsd)),
  input_tokens: ({ record }) => record?.tokens.input,
  cached_tokens: ({ record }) => record?.tokens.cached,
  output_tokens: ({ record }) => record?.tokens.output,
  agent: ({ record }) => record?.agent.name,
  agent_version: ({ record }) => record?.agent.version,
  model: ({ record }) => record?.agent.model,
  config_hash: ({ record }) => record?.configHash,
  started_at: ({ record }) => record?.startedAt,
  error_kind: ({ record }) => record?.error?.kind,
  error_type: ({ record }) => record?.error?.type,
  error_message: ({ record }) => record?.error?.message,
  record_id: ({ record }) => record?.id,
};

export function renderCsv(...runs: Run[]): string {
  const trials = runs.flatMap((run) => run.trials.map((trial) => ({ trial, run })));
  const keys = new Set(
    trials.flatMap(({ trial: { record } }) => Object.keys(record?.rewards ?? {})),
  );
  const columns = { ...COLUMNS };
  for (const key of [...keys].sort(order))
    columns[`reward:${key}`] = ({ record }) => record?.rewards[key];
  // After the rewards, so that a script which reads columns by position finds them in place.
  columns.score_name = ({ record }, run) => record && scoreNameOf(record, run.scoring);
  const rows = trials.map(({ trial, run }) =>
    Object.values(columns).map((cell) => cell(trial, run)),
  );
  return stringify([Object.keys(columns), ...rows], {
    cast: { string: inert, boolean: (value) => (value ? "1" : "0") },
  });
}

/**
 * One line that no spreadsheet reads as a formula, even one that splits at semicolons. The
 * library's `escape_formulas` would also turn negative numbers into text.
 */
function inert(text: string): string {
  return escapeControls(text)
    .replace(/[\p{Cc}\u2028\u2029]+/gu, " ")
    .replace(/(^|;)(?=[\s"]*[=+\-@＝＋－＠])/g, "$1'");
}
