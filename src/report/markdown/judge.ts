/** What `bench judge` prints. */
import { judgeAgreement } from "../../analysis/compare/named-scores.js";
import { SCORES } from "../../formats/checks.js";
import type { Judgements } from "../../formats/judgements.js";
import { type Run, succeeded } from "../../records/run.js";
import { asRecorded, decidingScore, isJudgedScore } from "../../records/scores.js";
import { conflictsOf, type Conflict } from "../../records/verdicts.js";
import { clip, outOf, rangeOutOf, trialName } from "../../util/format.js";
import { judgeNotes } from "../prose.js";
import { escapeMarkdown, list, table } from "./text.js";

const LISTED = 20;

export function summarize(scored: Run, judgements: Judgements): string {
  const { model, verdicts, usage = null } = judgements;
  // The judge beside its own verdicts would tell nothing.
  const run = isJudgedScore(scored.scoring.chosen ?? SCORES.judge) ? asRecorded(scored) : scored;
  const agreement = judgeAgreement({ ...run, judgements });
  const { name, selfReported } = decidingScore(run);
  const trials = run.trials.flatMap((trial) => {
    const judged = trial.status === "graded" && trial.record && verdicts[trial.record.id];
    return judged ? [{ ...trial, ...judged, scored: succeeded(trial) }] : [];
  });
  const rows = run.arms.map((arm) => {
    const own = trials.filter((trial) => trial.arm === arm);
    const count = (verdict: string): number => own.filter((t) => t.verdict === verdict).length;
    const scored = outOf(own.filter((trial) => trial.scored).length, own.length);
    const judged = rangeOutOf(count("success"), count("unjudged"), own.length);
    return [arm, scored, judged, String(count("unjudged"))];
  });
  const score = selfReported ? "Claimed success" : `Success (${name})`;
  const reasons = (wanted: (trial: (typeof trials)[number]) => boolean): string[] =>
    trials.filter(wanted).map((trial) => `${trialName(trial)}: ${trial.reason}`);
  return [
    table({ head: ["Arm", score, "Judged success", "Unjudged"], rows }),
    ...section(
      "Scored a success, judged a failure",
      reasons(({ scored, verdict }) => scored && verdict === "failure"),
    ),
    ...section(
      "Scored a failure, judged a success",
      reasons(({ scored, verdict }) => !scored && verdict === "success"),
    ),
    ...section(
      "Arms contradict each other",
      conflictsOf({ ...run, judgements }).map((conflict) => describeConflict(conflict)),
    ),
    ...section(
      "Unjudged",
      reasons(({ verdict }) => verdict === "unjudged"),
    ),
    ...judgeNotes({ judgeAgreement: agreement, judgeUsage: usage }).map(escapeMarkdown),
    `Judged by ${escapeMarkdown(model)}${agreement ? "" : ", whose accuracy at this is unmeasured"}.`,
  ].join("\n\n");
}

function describeConflict({ task, reason, answers }: Conflict): string {
  const said = answers.map(
    ({ arm, attempt, answer }) => `${arm} #${attempt} said "${clip(answer, 200)}". `,
  );
  return `${task}: ${said.join("")}${reason}`;
}

function section(title: string, items: string[]): string[] {
  if (items.length === 0) return [];
  const more = items.length > LISTED ? [`and ${items.length - LISTED} more`] : [];
  return [`${title}:`, list([...items.slice(0, LISTED), ...more])];
}
