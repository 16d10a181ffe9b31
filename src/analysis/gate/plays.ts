/** Which plays a gate asks for, and the replays that it stores of them. */
import type { Gate, Scope, TaskReplay } from "../../formats/gate.js";
import type { Play } from "../../formats/play.js";
import { sum } from "../../stats/summary.js";
import { clip } from "../../util/format.js";
import { comparePlays, type PlayComparison } from "../replay/compare.js";
import { isFinalize } from "./replays.js";

export const PLAYS = 2;
/** A replay that could not run, or missed a call, is tried once more. A fault then waits for a resume. */
const TRIES = 2;
/** The result travels as a job's output, which is small. */
const DIFFERENCES_KEPT = 5;

interface TaskPlays {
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
function needsMorePlays(task: TaskPlays, scope: Scope): boolean {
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

/** A call that once worked failed in every play of one side, so what it returns was not compared. */
function missesCall({ stored, plays }: TaskPlays): boolean {
  const fails = (arm: string, index: number): boolean =>
    plays.every((play) => play.arm !== arm || play.calls[index]?.answers[0]?.ok === false);
  return stored.calls.some(
    ({ answers: [own] }, index) => own?.ok && (fails("base", index) || fails("head", index)),
  );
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

/** `PLAYS` plays of each of these trials, under each of these arms. */
export interface PlaysWanted {
  tasks: string[];
  arms: string[];
}

export interface PlaysMade {
  plays: Play[];
  expected: Map<string, string[]>;
}

/**
 * Replays the `stored` trials, one for each task. It yields the plays that it wants and is given
 * them, so that the driver and the simulation of error rates follow the same steps.
 */
export function* replayRounds(
  stored: Play[],
  { scope, replays: earlier }: Pick<Gate, "scope" | "replays">,
): Generator<PlaysWanted, TaskReplay[], PlaysMade> {
  const of = (plays: Play[], task: string): Play[] => plays.filter((one) => one.task === task);
  let [owed, replays] = [stored, earlier];
  for (let tries = 0; tries < TRIES && owed.length > 0; tries++) {
    const { plays, expected } = yield {
      tasks: owed.map(({ task }) => task),
      arms: ["base", "head"],
    };
    const all = owed.map((one) => ({
      stored: one,
      expected: expected.get(one.task) ?? [],
      plays: of(plays, one.task),
    }));
    const tasks = all.filter((one) => needsMorePlays(one, scope)).map((one) => one.stored.task);
    const further = tasks.length > 0 ? (yield { tasks, arms: ["head"] }).plays : [];
    const added = all.map((one) => taskReplay(one, of(further, one.stored.task), scope));
    replays = withAdded(replays, added);
    owed = owed.filter((_one, index) => {
      const { fault, differences } = added[index]!;
      const isExplained = differences.some(({ isRegression, excuse }) => isRegression || excuse);
      return fault !== null || (!isExplained && missesCall(all[index]!));
    });
  }
  return replays;
}
