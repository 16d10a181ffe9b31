/** The words for each diagnosis. */
import type { Diagnosis, FailingTool } from "../../analysis/compare/facts.js";
import type { ToolError } from "../../analysis/compare/tools.js";
import { clip, outOf, plural, seconds } from "../../util/format.js";
import {
  arm,
  byTrial,
  joined,
  say,
  task,
  tool,
  trial,
  type Sentence,
  type Wordings,
} from "./sentence.js";

export function toolErrorText({ text, example }: ToolError): string {
  return text || (example.unanswered ? "no answer before the trial ended" : "no message");
}

const CAUSES_SHOWN = 3;

function failingTool({ arm: name, tool: own, calls, failed, errors }: FailingTool): Sentence {
  const causes = errors
    .slice(0, CAUSES_SHOWN)
    .map((error) => `${error.count} × ${clip(toolErrorText(error), 90)}`);
  const more = errors.length - causes.length;
  const why = [...causes, ...(more > 0 ? [plural(more, "other cause")] : [])].join("; ");
  const share = failed < calls && `${failed} of `;
  return say`${tool(own, name)} (${arm(name)}): ${share}${plural(calls, "call")}${why && `: ${why}`}`;
}

const CHECK_HINT = '"bench check" tests tasks with no model.';

export const DIAGNOSES: Wordings<Diagnosis> = {
  tool_always_failed: ({ cases }) => ({
    text: `${plural(cases.length, "tool")} failed on every call.`,
    items: cases.map(failingTool),
  }),
  tool_often_failed: ({ cases }) => ({
    text: `${plural(cases.length, "tool")} failed often.`,
    items: cases.map(failingTool),
  }),
  check_throws: ({ cases }) => ({
    text: `In ${plural(cases.length, "task")} a check threw in every trial, so the fault may be the task's and not the agent's. ${CHECK_HINT}`,
    items: cases.map((one) => say`${task(one.task)}: ${one.check}: ${one.saw}`),
  }),
  disagreement: ({ cases }) => ({
    text: `The arms disagree on ${plural(cases.length, "task")}.`,
    items: cases.map((one) => {
      const arms = one.arms.map((own) => say`${arm(own.arm)} ${outOf(own.count, own.of)}`);
      return say`${task(one.task)}: ${joined(arms, ", ")}`;
    }),
  }),
  all_failed: ({ cases }) => {
    const unexplained = cases.filter(({ tools }) => tools.length === 0).length;
    const which = unexplained < cases.length ? ". Those with no failing tool" : ", which";
    const why =
      unexplained === 0
        ? ", with a failing tool in each trial."
        : `${which} may be stale or faulty: ${CHECK_HINT}`;
    return {
      text: `Every arm failed ${plural(cases.length, "task")}${why}`,
      items: cases.map(({ task: id, tools }) => {
        const names = tools.map((name) => tool(name));
        return say`${task(id)}${tools.length > 0 && say`: ${joined(names, ", ")} failed`}`;
      }),
    };
  },
  stall: ({ cases }) => ({
    text: `${plural(cases.length, "trial")} timed out in a stall: the last tool call returned, then the agent did nothing.`,
    items: byTrial(cases, (one) => `idle for the last ${seconds(one.quietSeconds)}`),
  }),
  slow_call: ({ cases }) => ({
    text: `${plural(cases.length, "trial")} timed out waiting for a tool call: a slow browser or site.`,
    items: byTrial(cases, (one) => `no call returned in the last ${seconds(one.quietSeconds)}`),
  }),
  timeout: ({ cases }) => ({
    text: `${plural(cases.length, "trial")} ran out of time.`,
    items: byTrial(cases, (one) =>
      one.calls === null
        ? "no call log, so the cause is unknown"
        : `${plural(one.calls, "call")} in ${seconds(one.seconds)}`,
    ),
  }),
  toolset_unused: ({ cases }) => ({
    text: `${plural(cases.length, "trial")} never used the toolset, or not as meant.`,
    items: byTrial(cases, ({ checks }) =>
      checks.length > 0 ? `did not pass ${checks.join(" or ")}` : "no tool call",
    ),
  }),
  site_tools_unused: ({ cases }) => ({
    text: `${plural(cases.length, "trial")} had tools registered and called none.`,
    items: cases.map((one) => [trial(one)]),
  }),
  judge_differs: ({ cases }) => ({
    text: `The judge differs from the score in ${plural(cases.length, "trial")}.`,
    items: byTrial(cases, ({ verdict, reason }) => `judged a ${verdict}. ${reason}`),
  }),
  overclaimed: ({ cases }) => ({
    text: `In ${plural(cases.length, "trial")} the agent claimed success, and its checks or the judge found otherwise.`,
    items: byTrial(cases, ({ reason }) => reason),
  }),
  contradiction: ({ cases }) => ({
    text: `${plural(cases.length, "pair of answers conflicts", "pairs of answers conflict")}: they cannot both be true.`,
    items: cases.map(({ task: id, reason, answers }) => {
      const said = answers.map(
        (one) => say`${trial(one)} said "${one.answer.replace(/\s+/g, " ")}". `,
      );
      return said.length > 0 ? say`${said.flat()}${reason}` : say`${task(id)}: ${reason}`;
    }),
  }),
};
