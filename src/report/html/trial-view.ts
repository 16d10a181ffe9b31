/** One trial as the page shows it, in full. */
import { failureReason } from "../../analysis/compare/reason.js";
import { tokensOf } from "../../analysis/compare/tally.js";
import { callMark, callsOf, isUnanswered, type Call } from "../../formats/calls.js";
import { listedPictures } from "../../records/attachments.js";
import { succeeded, withheldLines, type Run, type Trial } from "../../records/run.js";
import { lastWords, scoreNameOf } from "../../records/scores.js";
import type { TrialDetail, TrialSummary, TurnStep, Video } from "../../formats/record.js";
import { ANY_MASK } from "../../records/redact/placeholders.js";
import { isTable } from "../../util/hash.js";
import { compact, dollars, errorText, plural, seconds } from "../../util/format.js";
import { bareTrial, type Passage, type Step, type TrialView } from "./data.js";
import { pictureUrl, type PicturedTrial } from "./pictures.js";
import { timeline } from "./timeline.js";

/** `dir` is where the report will lie. */
export function trialView(run: Run, trial: Trial, dir: string): PicturedTrial {
  const { arm, attempt, status, record } = trial;
  const score = succeeded(trial) ? "success" : "failure";
  const bare = {
    ...bareTrial({ arm, attempt, outcome: status === "graded" ? score : status }),
    settings: settings(run, trial),
  };
  if (!record) return { view: bare, pictures: [] };
  const detail = run.detail(record.id);
  const view: TrialView = {
    ...bare,
    timedOut: record.timedOut,
    reason: failureReason({ ...run, detail: () => detail }, record),
    checks: record.checks,
    figures: figures(run, record),
    results: results(run, trial, record, detail),
  };
  if (!detail) return { view, pictures: [] };
  const pictures = run.pictures(record.id, detail);
  const urls = new Map(pictures.map((picture) => [picture.step, pictureUrl(dir, picture)]));
  return {
    pictures,
    view: {
      ...view,
      goal: detail.goal,
      facts: detail.facts.join("; ") || null,
      timeline: timeline(record, detail),
      film: film(run, detail, urls),
      absentPictures: Math.max(0, listedPictures(detail).length - pictures.length),
      video: videoUrl(detail),
      turns: detail.calls.some(({ kind }) => kind === "turn") ? stepViews(detail) : [],
      serverLogs: passages(detail.serverLogs.map(({ server, stderr }) => [server, stderr])),
    },
  };
}

function videoState({ url, problem }: Video): string | null {
  return problem ?? (url ? null : "At Kernel. Its address is private.");
}

function videoUrl({ video }: TrialDetail): string | null {
  const url = video?.url ?? "";
  return url.startsWith("https://") && !new RegExp(ANY_MASK).test(url) ? url : null;
}

function figures({ scoring }: Run, record: TrialSummary): string[] {
  const { score, agentSeconds, calls, costUsd } = record;
  const tokens = tokensOf(record);
  return [
    score !== null && `${scoreNameOf(record, scoring)} score ${Number(score.toPrecision(4))}`,
    agentSeconds !== null && `${seconds(agentSeconds)} agent time`,
    calls && plural(calls.total, "call"),
    tokens && `${compact(tokens)} tokens`,
    costUsd && dollars(costUsd),
  ].filter((figure) => typeof figure === "string");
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
    return lines(JSON.parse(text));
  } catch {
    return text;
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
    ["Video", detail?.video && videoState(detail.video)],
    ["Retried tries", trial.retried.map(errorText).join("\n")],
    ["Withheld", withheldLines(record).join("\n")],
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

/** One for each of `detail.calls`. */
function stepViews(detail: TrialDetail): Step[] {
  const calls = new Map(callsOf(detail).map((call) => [call.step, call]));
  return detail.calls.map((step, place) =>
    step.kind === "turn" ? turnStep(step) : callStep(calls.get(place)!),
  );
}

/**
 * The logged calls, and the agent's turns too where those have the pictures. `pictures` are by the
 * place of their step, and null for the end.
 */
function film({ scoring }: Run, detail: TrialDetail, pictures: Map<number | null, string>): Step[] {
  const byTurn = detail.calls.some(({ kind, picture }) => kind === "turn" && picture);
  const calls = stepViews(detail).flatMap((view, place) => {
    const step = detail.calls[place]!;
    const isLogged = step.kind === "call" && (step.via !== "model" || step.ok === false);
    const isShown = isLogged || step.picture || (byTurn && view.kind !== "prompt");
    return isShown ? { ...view, picture: pictures.get(place) } : [];
  });
  const end: Step = {
    kind: "end",
    title: "At the end",
    passages: passages([["The agent said", lastWords(detail, scoring)]]),
    picture: pictures.get(null),
  };
  return end.picture || end.passages.length > 0 ? [...calls, end] : calls;
}

function callStep(call: Call): Step {
  const { name, via, ok, durationMs } = call;
  const aside = [
    durationMs !== null && seconds(durationMs / 1000),
    isUnanswered(call) ? "unanswered" : ok === false && "failed",
  ];
  return {
    kind: via === "page" ? "nested" : "call",
    title: `${callMark(call)} ${name}`,
    aside: aside.filter(Boolean).join(", "),
    ...((ok === false || isUnanswered(call)) && { failed: true }),
    passages: passages([
      ["Arguments", argumentLines(call.arguments)],
      ["Result", call.result],
    ]),
  };
}

const SPEAKERS = new Map([
  ["system", "System prompt"],
  ["user", "Prompt"],
  ["agent", "Agent"],
]);

function turnStep({ source, message, observation }: TurnStep): Step {
  return {
    kind: source === "agent" ? "turn" : "prompt",
    title: SPEAKERS.get(source) ?? source,
    passages: passages([
      ["", message],
      ["Observation", observation],
    ]),
  };
}
