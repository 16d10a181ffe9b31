/** What `bench judge` prints. */
import { judgeAgreement } from "../analysis/compare/named-scores.js";
import { SCORES } from "../formats/checks.js";
import type { Judgements } from "../formats/judgements.js";
import { type Run, succeeded } from "../records/run.js";
import { asRecorded, decidingScore, isJudgedScore } from "../records/scores.js";
import { conflictsOf, type Conflict } from "../records/verdicts.js";
import { clip, outOf, rangeOutOf, trialName } from "../util/format.js";
import { toConsole } from "./console.js";
import { bullets, firstFew, paragraphs, section, tableBlock, type Content } from "./document.js";
import { judgeNotes } from "./prose.js";

const LISTED = 20;

export function judgeText(scored: Run, judgements: Judgements): string {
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
  const listed = (title: string, items: string[]): Content =>
    section(title, bullets(firstFew(items, LISTED)));
  const reasons = (verdict: string, isScored?: boolean): string[] =>
    trials
      .filter((trial) => trial.verdict === verdict && trial.scored === (isScored ?? trial.scored))
      .map((trial) => `${trialName(trial)}: ${trial.reason}`);
  return toConsole([
    tableBlock({ head: ["Arm", score, "Judged success", "Unjudged"], rows }),
    listed("Scored a success, judged a failure", reasons("failure", true)),
    listed("Scored a failure, judged a success", reasons("success", false)),
    listed("Arms contradict each other", conflictsOf({ ...run, judgements }).map(describeConflict)),
    listed("Unjudged", reasons("unjudged")),
    paragraphs([
      ...judgeNotes({ judgeAgreement: agreement, judgeUsage: usage }),
      `Judged by ${model}${agreement ? "" : ", whose accuracy at this is unmeasured"}.`,
    ]),
  ]);
}

function describeConflict({ task, reason, answers }: Conflict): string {
  const said = answers.map(
    ({ arm, attempt, answer }) => `${arm} #${attempt} said "${clip(answer, 200)}". `,
  );
  return `${task}: ${said.join("")}${reason}`;
}
