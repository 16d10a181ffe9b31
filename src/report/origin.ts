/** What a reader must know of how a run's tasks were chosen, and of how it grew. */
import type { Report } from "../analysis/compare/model.js";
import { plural } from "../util/format.js";

function levelOf(confidence: number): string {
  return `${Number((confidence * 100).toFixed(2))}%`;
}

export function originNotes({ run, runs, tasks, comparisons }: Report): string[] {
  const confidences = runs?.flatMap((one) => (one.looks.length > 1 ? one.confidence : [])) ?? [];
  if (confidences.length > 0) {
    return [
      `A run was extended, so the 95% intervals are widened to ${levelOf(Math.max(...confidences))}.`,
    ];
  }
  if (!run) return [];
  const { chosen, looks, gated, confidence, upgraded } = run;
  const widened =
    comparisons.length > 0
      ? ` Each look is another chance of a false finding, so the 95% intervals between arms are widened to ${levelOf(confidence)}.`
      : "";
  const attempts = `from ${looks[0]} to ${plural(looks.at(-1) ?? 0, "attempt")}`;
  const growth = gated
    ? `This is a gate's run, in ${looks.length} waves: tasks that were still in doubt went ${attempts}, ` +
      "until the gate could decide. A run that stops on its own results tends to overstate a difference."
    : `The run was extended ${looks.length === 2 ? "once" : `${looks.length - 1} times`}, ${attempts}.`;
  return [
    chosen.failedIn !== null &&
      `These tasks were chosen because an arm failed them in run ${chosen.failedIn}. Their ` +
        "figures do not stand for the benchmark, and some will pass this time by chance alone.",
    chosen.sampleOf !== null &&
      `The run is a seeded sample of ${tasks.length} from ${plural(chosen.sampleOf, "task")}, spread over sites.`,
    looks.length > 1 && `${growth}${widened}`,
    upgraded &&
      "The run began under one release of Kernel Benchmarks and went on under another, so its " +
        "trials did not all run the same bundled programs.",
  ].filter((sentence) => sentence !== false);
}
