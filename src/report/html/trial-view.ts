/** One trial as the page shows it, in full. */
import { callsOf } from "../../formats/calls.js";
import { succeeded, type Run, type Trial } from "../../records/run.js";
import type { ToolCall, TrialDetail, TrialSummary, Turn } from "../../formats/record.js";
import { isTable } from "../../util/hash.js";
import { dollars, errorText, plural, seconds } from "../../util/format.js";
import type { Passage, Step, StepList, TrialView } from "./data.js";
import { timeline } from "./timeline.js";

export function trialView(run: Run, trial: Trial): TrialView {
  const { arm, attempt, status, record } = trial;
  const detail = record && run.detail(record.id);
  const score = succeeded(trial) ? "success" : "failure";
  return {
    arm,
    attempt,
    outcome: status === "graded" ? score : status,
    figures: record ? figures(record) : [],
    goal: detail?.goal ?? null,
    facts: detail?.facts.join("; ") || null,
    timeline: record && detail ? timeline(record, detail) : [],
    results: record ? results(run, trial, record, detail) : [],
    settings: settings(run, trial),
    lists: detail ? stepLists(detail) : [],
    trimmed: false,
  };
}

function figures(record: TrialSummary): string[] {
  return [
    record.timedOut && "timed out",
    record.agentSeconds !== null && `${seconds(record.agentSeconds)} agent time`,
    record.calls !== null && plural(record.calls.total, "call"),
    record.costUsd !== null && dollars(record.costUsd),
  ].filter((figure) => figure !== false);
}

/** The entries that have any text. */
function passages(entries: [label: string, text: string | null | undefined][]): Passage[] {
  return entries.flatMap(([label, text]) => (text ? { label, text } : []));
}

/** A table as a line per key, which reads better than JSON where the values are prose. */
function lines(value: unknown): string {
  if (!isTable(value)) return typeof value === "string" ? value : JSON.stringify(value);
  return Object.entries(value)
    .map(([key, item]) => `${key}: ${typeof item === "string" ? item : JSON.stringify(item)}`)
    .join("\n");
}

/** Arguments are JSON text, unless they were cut short. */
function argumentLines(text: string): string {
  try {
    return lines(JSON.parse(text)) || "No arguments.";
  } catch {
    return text || "No arguments.";
  }
}

function results(
  run: Run,
  trial: Trial,
  record: TrialSummary,
  detail: TrialDetail | null,
): Passage[] {
  const judged = run.judgements?.verdicts[record.id];
  return passages([
    ["Error", errorText(record)],
    [`Judge: ${judged?.verdict}`, judged?.reason],
    ...Object.entries(detail?.notes ?? {}).map(([file, note]): [string, string] => [
      file,
      lines(note),
    ]),
    ["Retried tries", trial.retried.map(errorText).join("\n")],
    ["Withheld", record.withheld.join("\n")],
    ["Missing", detail ? null : "The record's long text could not be read."],
  ]);
}

function settings({ plan }: Run, { arm, task, record }: Trial): Passage[] {
  const chosen = plan?.settings[arm]?.[task];
  const browser = chosen?.browser ?? plan?.arms.find(({ name }) => name === arm)?.browser;
  return passages([
    ["Rewards", lines(record?.rewards ?? {})],
    ["Browser settings", browser && (lines(browser) || "The defaults.")],
    ["Site guidance", chosen?.steering],
    ["Provenance", lines(chosen?.provenance ?? {})],
  ]);
}

function stepLists(detail: TrialDetail): StepList[] {
  const list = (title: string, steps: Step[]): StepList => ({ title, total: steps.length, steps });
  return [
    list("Trajectory", detail.trajectory.map(turnStep)),
    list("Tool calls", callsOf(detail).map(callStep)),
  ].filter(({ total }) => total > 0);
}

function turnStep({ source, message, toolCalls }: Turn, index: number): Step {
  return {
    title: `${index + 1}. ${source}`,
    failed: false,
    passages: passages([
      ["", message],
      ...toolCalls.flatMap(({ name, arguments: input, result }): [string, string | null][] => [
        [name, argumentLines(input)],
        ["Result", result],
      ]),
    ]),
  };
}

function callStep(call: ToolCall, index: number): Step {
  const took = call.durationMs === null ? "" : `, ${seconds(call.durationMs / 1000)}`;
  const end = call.ok === null ? ", unanswered" : call.ok ? "" : ", failed";
  return {
    title: `${index + 1}. ${call.tool}${took}${end}`,
    failed: call.ok !== true,
    passages: passages([
      ["Arguments", argumentLines(call.arguments)],
      ["Result", call.result],
    ]),
  };
}
