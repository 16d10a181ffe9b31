/** From the plays of one base trial to the replay that a gate stores. */
import type { Scope, TaskReplay } from "../../formats/gate.js";
import type { Play } from "../../formats/play.js";
import { sum } from "../../stats/summary.js";
import { clip } from "../../util/format.js";
import { comparePlays, type PlayComparison } from "../replay/compare.js";
import { isFinalize } from "./replays.js";

export const PLAYS = 2;
/** The result travels as a job's output, which is small. */
const DIFFERENCES_KEPT = 5;

export interface TaskPlays {
  /** The trial itself. */
  stored: Play;
  /** What the task's checks want in the answer. */
  expected: string[];
  /** Under base and under head. */
  plays: Play[];
}

function compared({ plays, expected }: TaskPlays, { differs }: Scope): PlayComparison {
  const under = (arm: string): Play[] => plays.filter((play) => play.arm === arm);
  // Where only the site changed, a page tool that is gone is most likely a script that broke.
  const keepsTools = differs?.every((part) => part !== "server" && part !== "tools");
  return comparePlays(under("base"), under("head"), { expected, keepsTools });
}

/** A call that fails one time in eight under both would fail a harmless change once in 80 calls. */
export function needsMorePlays(task: TaskPlays, scope: Scope): boolean {
  return compared(task, scope).differences.some(({ isRegression }) => isRegression);
}

/** In an outage the calls fail under both, which shows nothing about head. */
function outageIn({ stored, plays }: TaskPlays): string | null {
  const base = plays.filter(({ arm }) => arm === "base");
  const answers = stored.calls.flatMap(({ name, answers: [own] }, index) =>
    own?.ok && !isFinalize(name) ? base.flatMap(({ calls }) => calls[index]?.answers[0] ?? []) : [],
  );
  if (answers.length === 0 || answers.some(({ ok }) => ok)) return null;
  return `No call worked under base either. ${clip(answers[0]!.result, 200)}`;
}

/** `further` are head's second round of plays. A replay with a fault is still owed. */
export function taskReplay(task: TaskPlays, further: Play[], scope: Scope): TaskReplay {
  const ran = further.filter(({ fault }) => !fault);
  const plays = [...task.plays, ...(ran.length > 0 ? ran : further)];
  const comparison = compared({ ...task, plays }, scope);
  const fault = comparison.fault ?? outageIn(task);
  const differences = comparison.differences
    .toSorted((a, b) => Number(b.isRegression) - Number(a.isRegression))
    .slice(0, DIFFERENCES_KEPT)
    .map((one) => ({ ...one, arguments: clip(one.arguments, 200) }));
  return {
    task: task.stored.task,
    source: task.stored.source,
    ...comparison,
    ...(fault ? { fault, compared: 0, differences: [] } : { differences }),
    costUsd: sum([...task.plays, ...further].map((play) => play.costUsd)),
  };
}

/** Each of `added` takes the place of its task's replay that could not run, and keeps its cost. */
export function withAdded(replays: TaskReplay[], added: TaskReplay[]): TaskReplay[] {
  const costOf = (task: string): number => replays.find((one) => one.task === task)?.costUsd ?? 0;
  return [
    ...replays.filter(({ task }) => !added.some((one) => one.task === task)),
    ...added.map((one) => ({ ...one, costUsd: one.costUsd + costOf(one.task) })),
  ];
}
