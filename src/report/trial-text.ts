/** One trial as text: why it failed, what it did, and where its files are. */
import { AGENT_OUTPUT } from "../formats/agent-files.js";
import { callMark } from "../formats/calls.js";
import type { Video } from "../formats/record.js";
import { BROWSER_SIDECAR_FILE } from "../formats/sidecar.js";
import type { Picture } from "../records/attachments.js";
import type { Run, Trial } from "../records/run.js";
import { shown } from "../util/files.js";
import { clip, dollars, plural, seconds, trialName } from "../util/format.js";
import { glimpse, indented, toConsole } from "./console.js";
import { bullets, code, paragraphs, section, type Content } from "./document.js";
import {
  outcomeOf,
  trialModel,
  type Outcome,
  type TrialCall,
  type TrialModel,
  type TrialTurn,
} from "./trial.js";

const ERROR_LENGTH = 1000;
const OUTCOMES: Record<Outcome, string> = {
  success: "passed",
  failure: "failed",
  infra: "infra error",
  ungraded: "ungraded",
  not_run: "not run",
};

export interface TrialText {
  /** Where its files are, by what each holds. */
  files: Record<string, string | null | undefined>;
  /** Prints arguments and results whole. */
  full?: boolean;
}

export function trialText(run: Run, trial: Trial, { files, full = false }: TrialText): string {
  const model = trialModel(run, trial);
  const paths = Object.entries(files).flatMap(([kind, path]) =>
    path ? `${kind}: ${shown(path)}` : [],
  );
  const others = run.trials
    .filter((one) => one.task === trial.task && one !== trial)
    .map((one) => `--arm ${one.arm} --attempt ${one.attempt}: ${OUTCOMES[outcomeOf(one)]}`);
  return toConsole([
    paragraphs([
      `${trialName(trial)}: ${OUTCOMES[model.outcome]}`,
      ...(model.reason ? [model.reason] : []),
    ]),
    summary(model),
    details(model, full),
    section("Earlier tries", bullets(model.earlierTries.map((error) => glimpse(error)))),
    section("Withheld", bullets(model.withheld)),
    section("Files", bullets(paths)),
    section("Other trials of this task", bullets(others)),
  ]);
}

function summary({ score, agentSeconds, calls, costUsd, checks }: TrialModel): Content {
  const figures = [
    score && `Score ${Number(score.value.toPrecision(4))} (${score.name})`,
    agentSeconds !== null && `${seconds(agentSeconds)} of agent time`,
    calls !== null && plural(calls, "call"),
    costUsd !== null && `${dollars(costUsd)} for the model`,
  ].filter(Boolean);
  const checked = checks.flatMap(({ check, ok, wanted, saw }) => [
    `${ok ? "ok    " : "FAILED"} ${check}: wanted ${wanted}`,
    ...(ok ? [] : indented([`saw ${saw || "nothing"}`], 7)),
  ]);
  return [figures.length > 0 && `${figures.join(", ")}.`, section("Checks", code(checked))];
}

function details(detail: TrialModel, full: boolean): Content {
  const { goal, answer, absentPictures: absent } = detail;
  const pictureOf = (picture?: Picture): string[] =>
    picture ? [`picture: ${shown(picture.path)}`] : [];
  // The last message is shown as the answer, so an agent's earlier turns are what adds to the calls.
  const hasTurns = detail.steps
    .slice(0, -1)
    .some((one) => one.kind === "turn" && one.source === "agent");
  const steps = detail.steps.flatMap((step) => [
    ...(step.kind === "call" ? callLines(step, full) : []),
    ...(step.kind === "turn" && hasTurns ? turnLines(step, full) : []),
    ...indented(pictureOf(step.picture), 5),
  ]);
  const elsewhere = `${plural(absent, "picture")} stayed on the machine that ran the trial.`;
  const ending = [
    ...(answer ? [`The agent said: ${answer}`] : []),
    ...pictureOf(detail.lastPicture),
    ...(absent > 0 ? [elsewhere] : []),
  ];
  const logTitle = (server: string): string =>
    server === AGENT_OUTPUT ? "The agent's output" : `Stderr of the server "${server}"`;
  return [
    section("Goal", goal && code([full ? goal : glimpse(goal.split("\n\n")[0]!, ERROR_LENGTH)])),
    section(hasTurns ? "Steps" : "Calls", code(steps)),
    section("At the end", code(ending)),
    section("Video", detail.video && code(videoLines(detail.video))),
    detail.serverLogs.map(({ server, stderr }) => section(logTitle(server), code([stderr]))),
  ];
}

function videoLines({ url, problem }: Video): string[] {
  const kept = `Kernel has it. Its address is private: see ${BROWSER_SIDECAR_FILE} in Harbor's files.`;
  return url || problem ? [url, problem].flatMap((line) => line ?? []) : [kept];
}

function turnLines({ source, message, observation }: TrialTurn, full: boolean): string[] {
  const brief = (text: string): string => (full ? text : glimpse(text));
  return [
    ...(source === "agent" && message.trim() ? [`Agent: ${brief(message)}`] : []),
    ...indented(observation ? [brief(observation)] : [], 5),
  ];
}

function callLines(call: TrialCall, full: boolean): string[] {
  const { ok, result, durationMs } = call;
  const state = [
    call.state === "unanswered" ? "no answer" : ok === false && "FAILED",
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
