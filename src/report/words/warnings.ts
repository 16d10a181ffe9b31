/** The words for each warning. */
import type { Comparison } from "../../analysis/compare/comparison.js";
import type { TrialId, Warning } from "../../analysis/compare/facts.js";
import { sum } from "../../stats/summary.js";
import { dollars, plural, span } from "../../util/format.js";
import { groupBy } from "../../util/group.js";
import { arm, byTrial, joined, say, task, type Sentence, type Wordings } from "./sentence.js";

const reasons = (cases: (TrialId & { reason: string })[]): Sentence[] =>
  byTrial(cases, ({ reason }) => reason);

const counts = (cases: { arm: string; count: number }[]): Sentence =>
  joined(
    cases.map((one) => say`${arm(one.arm)} ${one.count}`),
    ", ",
  );

export const WARNINGS: Wordings<Warning> = {
  stopped: ({ cases }) => ({
    text: "The run stopped early.",
    items: cases.map(
      ({ reason, message, shards }) =>
        say`${reason}: ${message} (${shards.length === 1 ? "shard" : "shards"} ${shards.join(", ")})`,
    ),
  }),
  not_run: ({ cases, severalAttempts }) => ({
    text: `${plural(cases.length, "planned trial has", "planned trials have")} no result.`,
    items: [...groupBy(cases, (one) => one.task)].map(([id, ofTask]) => {
      const arms = [...groupBy(ofTask, (one) => one.arm)].map(([name, own]) => {
        const attempts = own.map(({ attempt }) => attempt).join(", ");
        const which = ` (${own.length === 1 ? "attempt" : "attempts"} ${attempts})`;
        return say`${arm(name)}${severalAttempts && which}`;
      });
      return say`${task(id, ofTask[0]!.attempt)}: ${joined(arms, ", ")}`;
    }),
  }),
  lost: ({ cases }) => ({
    kind: "not_run",
    text: `${plural(sum(cases.map(({ count }) => count)), "trial is", "trials are")} missing or unreadable. Rates leave these out.`,
    items: cases.map((one) => say`${arm(one.arm)}: ${one.count} of ${one.of}`),
  }),
  uneven_tasks: ({ cases }) => ({
    text: `${plural(cases.length, "task is", "tasks are")} not in every arm, so the arms' rates are not over the same tasks.`,
    items: cases.map((one) => say`${task(one.task)}: not in ${joined(one.lacking.map(arm), ", ")}`),
  }),
  infra: ({ cases }) => {
    const causes = [...groupBy(cases, ({ cause }) => cause)].map(([k, v]) => `${k}: ${v.length}`);
    return {
      text: `${plural(cases.length, "trial")} ended in an infra error (${causes.join(", ")}). Rates and comparisons leave these out.`,
      items: reasons(cases),
    };
  },
  infra_imbalance: ({ cases }) => ({
    text: "Arms differ in infra errors, so their rates are not over the same trials.",
    items: cases.map(
      ({ baseline: a, treatment: b }) =>
        say`${arm(a.arm)} ${a.count}/${a.of}, ${arm(b.arm)} ${b.count}/${b.of}`,
    ),
  }),
  silent_crash: ({ cases }) => ({
    text:
      `In ${plural(cases.length, "trial")} the agent crashed with no token or tool call on record. ` +
      "These count as failures, though it may never have reached its model.",
    items: reasons(cases),
  }),
  ungraded: ({ cases }) => ({
    text: `${plural(cases.length, "trial")} ran but got no score. Rates leave these out.`,
    items: reasons(cases),
  }),
  undecided: ({ cases, owed }) => {
    const resume = ` The judge owes ${plural(owed, "verdict")}: a resume gets them, and runs no agent again.`;
    return {
      text: `The judge left ${plural(cases.length, "trial")} undecided, so success is a range, and no difference that they could reverse is called clear.${owed > 0 ? resume : ""}`,
      items: reasons(cases),
    };
  },
  unusable_files: ({ cases }) => {
    const kinds = [...groupBy(cases, ({ kind }) => kind)].map(([k, v]) => `${v.length} ${k}`);
    return {
      text: `${plural(cases.length, "file")} could not be used (${kinds.join(", ")}).`,
      items: cases.map(({ source, kind, reason }) => say`${source} (${kind}): ${reason}`),
    };
  },
  skipped: ({ cases }) => ({
    text: `${plural(cases.length, "task was", "tasks were")} skipped.`,
    items: cases.map((one) => say`${one.task}: ${one.reason}`),
  }),
  mixed_arm: ({ cases }) => ({
    text: "An arm's trials were not all set up alike.",
    items: cases.map((one) => [arm(one.arm)]),
  }),
  late_retries: ({ cases }) => ({
    text: say`Some trials were retried after their agent had started (${counts(cases)}). A second chance can flatter an arm.`,
  }),
  time_gap: ({ cases }) => ({
    text: "Differences in time are in doubt.",
    items: cases.map(describeGap),
  }),
  timed_differently: () => ({
    text:
      "Some trials ran under an earlier release, which counted the start of MCP servers as agent " +
      "time. The others do not, and so look faster. No difference in time between them is called clear.",
  }),
  spread_blocks: ({ cases }) => ({
    text: `In ${plural(cases.length, "block")} the arms started over an hour apart, so the site may have changed between them.`,
    items: cases.map(
      ({ task: id, attempt, hours }) =>
        say`${task(id, attempt)}, attempt ${attempt}: ${hours.toFixed(1)} hours apart`,
    ),
  }),
  ignored_settings: ({ cases }) => ({
    text: "Some browser settings do not apply to this run's browser, and had no effect.",
    items: cases.map((one) => say`${arm(one.arm)}: ${one.settings.join(", ")}`),
  }),
  page_tools_lacking: ({ cases }) => ({
    text: "Tasks about the calls of a page's tools are left out of comparisons with an arm that lacks those tools. Each arm's own figures still count them.",
    items: [...groupBy(cases, (one) => one.task)].map(([id, same]) => {
      const lacking = [...new Set(same.flatMap((one) => one.lacking))];
      return say`${task(id)}: not offered to ${joined(lacking.map(arm), ", ")}`;
    }),
  }),
  no_page_tools: ({ cases }) => ({
    text: "No page offered a WebMCP tool, so arms that differ in browser.webmcp were the same in that. Check that the site registers its tools with document.modelContext.",
    items: cases.map((one) => say`${arm(one.baseline)} and ${arm(one.treatment)}`),
  }),
  score_out_of_range: ({ cases }) => ({
    text: `${plural(cases.length, "score lies", "scores lie")} outside 0 to 1. Only 1 is a success, and mean scores are not compared.`,
    items: byTrial(cases, ({ score }) => score),
  }),
  site_tools_reregistered: ({ cases }) => ({
    text: `Tools were lost and registered again in ${plural(cases.length, "trial")}.`,
    items: byTrial(cases, ({ count }) => plural(count, "time")),
  }),
  site_tools_unobserved: ({ cases }) => ({
    text: `Some calls to registered tools could not be observed in ${plural(cases.length, "trial")}.`,
    items: reasons(cases),
  }),
  tool_rules_unmatched: ({ cases }) => ({
    text: "Some names in [tools] matched no tool that they could change, in any trial.",
    items: cases.map((one) => say`${arm(one.arm)}: ${one.rule}`),
  }),
  unlogged_calls: ({ cases }) => ({
    text:
      `The agent's own log shows calls that the call log lacks in ${plural(cases.length, "trial")}. ` +
      "They never reached their server, or the agent altered the log.",
    items: byTrial(cases, ({ count }) => plural(count, "call")),
  }),
  withheld: ({ cases }) => ({
    text: `Text was withheld from ${plural(cases.length, "record")}. Their scores stand.`,
    items: byTrial(cases, ({ fields }) => fields.map((f) => `${f.field}: ${f.reason}`).join("; ")),
  }),
  unknown_cost: ({ cases, capped }) => {
    const tries = plural(sum(cases.map(({ count }) => count)), "try", "tries");
    return {
      text: say`The agent's cost is unknown for ${tries} (${counts(cases)}), so the true cost may be higher${capped && ", and the cost cap counted an estimate"}.`,
    };
  },
  overshoot: ({ usd }) => ({
    text: `Trials in flight took shards ${dollars(usd)} past their shares of the cost cap.`,
  }),
  other_score: ({ scores: [first, second], used }) => ({
    text: `The runs do not decide every task by the same score: run 1 uses "${first}", and run 2 "${second}". Both are read by "${used}" here.`,
  }),
  sites_may_have_changed: ({ seconds }) => {
    const when =
      Math.abs(seconds) < 90
        ? "within two minutes of"
        : `about ${span(Math.abs(seconds))} ${seconds > 0 ? "after" : "before"}`;
    return {
      text:
        `Run 2 started ${when} run 1. The sites may have changed between the runs, and so may the ` +
        "model and the machine's load, so a difference need not come from the configuration. " +
        "Two arms of one run meet the same conditions.",
    };
  },
  chosen_for_failing: ({ side, failedIn, biased }) => {
    const bias = biased
      ? "Some such tasks pass the next time by chance alone, and a task that passed cannot be seen " +
        "to break. Run every task again to measure the change."
      : "Their figures do not stand for the benchmark.";
    return {
      text: `The tasks of run ${side} were chosen because they failed in run ${failedIn}. ${bias}`,
    };
  },
  unshared: ({ cases, side, noun }) => ({
    kind: `uneven_${noun}s`,
    text: `${plural(cases.length, `${noun} is`, `${noun}s are`)} only in run ${side}, and left out of every figure.`,
    items: cases.map((name) => say`${name}`),
  }),
  unknown_contents: ({ cases }) => ({
    text: "A change in the files of a server, a task or a verifier may not be named here.",
    items: cases.map(({ side, part }) =>
      part === null
        ? say`run ${side} is from a release that kept no fingerprint`
        : say`run ${side} made ${part} differently each time`,
    ),
  }),
};

function describeGap(pair: Comparison): Sentence {
  const gap = pair.timeGap!;
  const side = gap.order === "mixed" ? "apart from" : gap.order;
  const share = gap.apart < gap.pairs && ` in ${gap.apart} of ${gap.pairs} pairs`;
  return say`The arms did not run in the same blocks: ${arm(pair.treatment)} ran about ${span(gap.seconds)} ${side} ${arm(pair.baseline)}${share}, so a difference in time may come from the sites or the model's load.`;
}
