/** One trial as text: why it failed, what it did, and where its files are. */
import { AGENT_OUTPUT } from "../../formats/agent-files.js";
import { failureReason } from "../../analysis/compare/reason.js";
import { callMark, callsOf, isUnanswered, type Call } from "../../formats/calls.js";
import type { TrialDetail, TrialSummary, TurnStep, Video } from "../../formats/record.js";
import { BROWSER_SIDECAR_FILE } from "../../formats/sidecar.js";
import { listedPictures, type Picture } from "../../records/attachments.js";
import { succeeded, withheldLines, type Run, type Trial } from "../../records/run.js";
import { lastWords, scoreNameOf } from "../../records/scores.js";
import { shown } from "../../util/files.js";
import { clip, dollars, errorText, plural, seconds, trialName } from "../../util/format.js";
import { glimpse, indented, section } from "./lines.js";

const ERROR_LENGTH = 1000;

export interface TrialText {
  /** Where its files are, by what each holds. */
  files: Record<string, string | null | undefined>;
  /** Prints arguments and results whole. */
  full?: boolean;
}

export function trialText(run: Run, trial: Trial, { files, full = false }: TrialText): string {
  const { record } = trial;
  const reason = failureReason(run, record);
  const detail = record && run.detail(record.id);
  const paths = Object.entries(files).flatMap(([kind, path]) =>
    path ? `${kind}: ${shown(path)}` : [],
  );
  const others = run.trials.filter((one) => one.task === trial.task && one !== trial);
  return [
    `${trialName(trial)}: ${outcomeOf(trial)}`,
    ...(reason ? [reason] : []),
    ...(record ? summaryLines(run, record) : []),
    ...(record && detail ? detailLines(run, detail, run.pictures(record.id, detail), full) : []),
    ...section(
      "Earlier tries",
      trial.retried.map((one) => glimpse(errorText(one) ?? one.status)),
    ),
    ...section("Withheld", record ? withheldLines(record) : []),
    ...section("Files", paths),
    ...section(
      "Other trials of this task",
      others.map((one) => `--arm ${one.arm} --attempt ${one.attempt}: ${outcomeOf(one)}`),
    ),
  ].join("\n");
}

function outcomeOf(trial: Trial): string {
  const graded = succeeded(trial) ? "passed" : "failed";
  return { graded, infra: "infra error", ungraded: "ungraded", not_run: "not run" }[trial.status];
}

function summaryLines({ scoring }: Run, record: TrialSummary): string[] {
  const { score, agentSeconds, calls, costUsd, checks } = record;
  const figures = [
    score !== null && `Score ${Number(score.toPrecision(4))} (${scoreNameOf(record, scoring)})`,
    agentSeconds !== null && `${seconds(agentSeconds)} of agent time`,
    calls && plural(calls.total, "call"),
    costUsd !== null && `${dollars(costUsd)} for the model`,
  ].filter(Boolean);
  const checked = checks.flatMap(({ check, ok, wanted, saw }) => [
    `${ok ? "ok    " : "FAILED"} ${check}: wanted ${wanted}`,
    ...(ok ? [] : indented([`saw ${saw || "nothing"}`], 7)),
  ]);
  return [
    ...(figures.length > 0 ? ["", `${figures.join(", ")}.`] : []),
    ...section("Checks", checked),
  ];
}

function detailLines(
  { scoring }: Run,
  detail: TrialDetail,
  pictures: Picture[],
  full: boolean,
): string[] {
  const pictureOf = (step: number | null): string[] =>
    pictures.filter((one) => one.step === step).map(({ path }) => `picture: ${shown(path)}`);
  const calls = new Map(callsOf(detail).map((call) => [call.step, call]));
  // The last message is shown as the answer, so an agent's earlier turns are what adds to the calls.
  const hasTurns = detail.calls
    .slice(0, -1)
    .some((one) => one.kind === "turn" && one.source === "agent");
  const steps = detail.calls.flatMap((step, place) => [
    ...(step.kind === "call" ? callLines(calls.get(place)!, full) : []),
    ...(step.kind === "turn" && hasTurns ? turnLines(step, full) : []),
    ...indented(pictureOf(place), 5),
  ]);
  const answer = lastWords(detail, scoring);
  const absent = listedPictures(detail).length - pictures.length;
  const elsewhere = `${plural(absent, "picture")} stayed on the machine that ran the trial.`;
  return [
    ...section(
      "Goal",
      detail.goal
        ? [full ? detail.goal : glimpse(detail.goal.split("\n\n")[0]!, ERROR_LENGTH)]
        : [],
    ),
    ...section(hasTurns ? "Steps" : "Calls", steps),
    ...section("At the end", [
      ...(answer ? [`The agent said: ${answer}`] : []),
      ...pictureOf(null),
      ...(absent > 0 ? [elsewhere] : []),
    ]),
    ...section("Video", detail.video ? videoLines(detail.video) : []),
    ...detail.serverLogs.flatMap(({ server, stderr }) =>
      section(server === AGENT_OUTPUT ? "The agent's output" : `Stderr of the server "${server}"`, [
        stderr,
      ]),
    ),
  ];
}

function videoLines({ url, problem }: Video): string[] {
  const kept = `Kernel has it. Its address is private: see ${BROWSER_SIDECAR_FILE} in Harbor's files.`;
  return url || problem ? [url, problem].flatMap((line) => line ?? []) : [kept];
}

function turnLines({ source, message, observation }: TurnStep, full: boolean): string[] {
  const brief = (text: string): string => (full ? text : glimpse(text));
  return [
    ...(source === "agent" && message.trim() ? [`Agent: ${brief(message)}`] : []),
    ...indented(observation ? [brief(observation)] : [], 5),
  ];
}

function callLines(call: Call, full: boolean): string[] {
  const { ok, result, durationMs } = call;
  const state = [
    isUnanswered(call) ? "no answer" : ok === false && "FAILED",
    durationMs !== null && seconds(durationMs / 1000),
  ].filter(Boolean);
  const depth = call.via === "page" ? 6 : 4;
  const input = full ? call.arguments : glimpse(call.arguments);
  const brief = (text: string): string =>
    ok === false ? clip(text.trim(), ERROR_LENGTH) : glimpse(text);
  return [
    `${callMark(call).padStart(depth)} ${call.name} ${input}${state.length > 0 ? ` (${state.join(", ")})` : ""}`,
    ...indented(result ? [full ? result : brief(result)] : [], depth + 1),
  ];
}
