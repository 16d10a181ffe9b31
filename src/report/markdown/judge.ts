/** What `bench judge` prints. */
import type { Judgements } from "../../formats/judgements.js";
import { type Run, succeeded } from "../../records/run.js";
import { outOf, trialName } from "../../util/format.js";
import { escapeMarkdown, list, table } from "./text.js";

const LISTED = 20;

export function summarize(run: Run, { model, verdicts, contradictions }: Judgements): string {
  const trials = run.trials.flatMap((trial) => {
    const judged = trial.status === "graded" && trial.record && verdicts[trial.record.id];
    return judged ? [{ ...trial, ...judged, scored: succeeded(trial) }] : [];
  });
  const rows = run.arms.map((arm) => {
    const own = trials.filter((trial) => trial.arm === arm);
    const count = (verdict: string): number => own.filter((t) => t.verdict === verdict).length;
    const scored = outOf(own.filter((trial) => trial.scored).length, own.length);
    const judged = outOf(count("success"), own.length - count("unjudged"));
    return [arm, scored, judged, String(count("unjudged"))];
  });
  const score = run.scoring.selfReported ? "Self-reported success" : "Success";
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
      Object.entries(contradictions).flatMap(([task, { reason }]) =>
        reason === null ? [] : `${task}: ${reason}`,
      ),
    ),
    ...section(
      "Unjudged",
      reasons(({ verdict }) => verdict === "unjudged"),
    ),
    `Judged by ${escapeMarkdown(model)}, whose accuracy at this is unmeasured.`,
  ].join("\n\n");
}

function section(title: string, items: string[]): string[] {
  if (items.length === 0) return [];
  const more = items.length > LISTED ? [`and ${items.length - LISTED} more`] : [];
  return [`${title}:`, list([...items.slice(0, LISTED), ...more])];
}
