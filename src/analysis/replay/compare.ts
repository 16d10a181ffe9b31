/** Compares plays of the same calls. What differs among the plays of one side is noise. */
import type { TaskReplay } from "../../formats/gate.js";
import type { Answer, Play } from "../../formats/play.js";
import { holdsPhrase } from "../../tasks/checks/text/phrases.js";
import { hasLostData, isEmpty, steadyText } from "./content.js";
import { steadyDiff } from "./diff.js";
import { refExcuse, schemaExcuse } from "./excuses.js";

export type PlayComparison = Omit<TaskReplay, "task" | "source" | "costUsd">;
export type ResultDifference = PlayComparison["differences"][number];

type Found = Pick<ResultDifference, "tool" | "kind" | "diff">;

export interface CompareOptions {
  /** The phrases that the task's checks want in the answer. */
  expected?: string[];
  /** Nothing in the change is meant to take a tool away. */
  keepsTools?: boolean;
}

/** Each side has one play or more, all of one stored trial. */
export function comparePlays(
  base: Play[],
  head: Play[],
  { expected = [], keepsTools = false }: CompareOptions = {},
): PlayComparison {
  const plays = [...base, ...head];
  const calls = base[0]?.calls ?? [];
  const missing = base.length === 0 || head.length === 0 ? "It was not run." : null;
  const fault = plays.find((play) => play.fault)?.fault ?? missing;
  const result: PlayComparison = {
    fault,
    calls: calls.length,
    compared: 0,
    differences: [],
    skipped: [],
  };
  if (fault) return result;

  // Once head rejects a call because its tool changed, its page differs from base's for all later calls.
  let derailed: string | null = null;
  const lost = expected.map((phrase) => lostAt(base, head, phrase));
  for (const [index, { name, arguments: given }] of calls.entries()) {
    const call = index + 1;
    const reason = plays.map((play) => play.calls[index]?.skipped).find(Boolean);
    if (reason) result.skipped.push({ call, tool: name, reason });
    else result.compared++;
    const found = reason
      ? withdrawal(base, head, index)
      : differenceAt(base, head, index, lost.includes(index));
    if (!found) continue;
    const fails = ["error", "empty", "lost"].includes(found.kind);
    const [before, after] = [base[0]!, head[0]!];
    const changed =
      schemaExcuse(before, after, index, keepsTools) ??
      (found.kind === "error" ? refExcuse(before, after, index) : undefined);
    const excuse = fails ? (changed ?? derailed) : null;
    result.differences.push({
      call,
      arguments: given,
      ...found,
      excuse,
      isRegression: fails && !excuse,
    });
    if (found.kind === "withdrawn" || (fails && changed)) {
      derailed ??= `It follows call ${call}, which no longer fits the toolset.`;
    }
  }
  return result;
}

/** The most serious difference among a call's results. On a tie, that of the page's tool is more precise. */
function differenceAt(
  base: Play[],
  head: Play[],
  index: number,
  isLost: boolean,
): Found | undefined {
  const places = (base[0]?.calls[index]?.answers ?? []).map((_answer, place) => place);
  const found = [...places.slice(1), 0].flatMap((place) => {
    const [before, after] = [answersAt(base, index, place), answersAt(head, index, place)];
    const isAligned =
      before && after && new Set([...before, ...after].map((one) => one.name)).size === 1;
    return (isAligned && differenceOf(before, after, isLost)) || [];
  });
  const first = (kind: Found["kind"]): Found | undefined => found.find((one) => one.kind === kind);
  return first("error") ?? first("empty") ?? found[0];
}

type Steady = Answer & { steady: string };

function answersAt(plays: Play[], index: number, place: number): Steady[] | undefined {
  const answers = plays.flatMap((play) => {
    const answer = play.calls[index]?.answers[place];
    return answer ? { ...answer, steady: steadyText(answer.result, play) } : [];
  });
  return answers.length === plays.length ? answers : undefined;
}

function differenceOf(base: Steady[], head: Steady[], isLost: boolean): Found | undefined {
  const worked = (answers: Answer[]): boolean => answers.every(({ ok }) => ok);
  const failed = (answers: Answer[]): boolean => answers.every(({ ok }) => !ok);
  // A play that failed by chance says nothing of what the call returns.
  const telling = (side: Steady[]): Steady[] => (failed(side) ? side : side.filter(({ ok }) => ok));
  const [before, after] = [telling(base), telling(head)];
  const textsOf = (answers: Steady[]): string[] => answers.map(({ steady }) => steady);
  const diff = steadyDiff(textsOf(before), textsOf(after));
  const found = (kind: Found["kind"]): Found => ({ tool: base[0]?.name ?? "", kind, diff });
  if (failed(base) && worked(head)) return found("mended");
  if (worked(base) && failed(head)) return found("error");
  if (failed(base) !== failed(head)) return undefined;
  const givesNothing = ({ result }: Answer): boolean =>
    before.every((one) => !isEmpty(one.result) && hasLostData(one.result, result));
  if (!failed(base) && after.every(givesNothing)) return found("empty");
  if (isLost) return found("lost");
  // Noise shows only between two plays of one side.
  const isSteady = before.length === base.length || after.length === head.length;
  return isSteady && diff.length > 0 ? found("differs") : undefined;
}

/** Base made the call, and head could not, as it does not offer a tool that the call uses. */
function withdrawal(base: Play[], head: Play[], index: number): Found | undefined {
  const offers = (play: Play, name: string): boolean =>
    play.tools.some((tool) => tool.name === name);
  const gone = namesAt(base, index).find(
    (name) => base.every((play) => offers(play, name)) && !head.some((play) => offers(play, name)),
  );
  return gone ? { tool: gone, kind: "withdrawn", diff: [] } : undefined;
}

/** The first call whose result holds the phrase whenever it works under base, if no result of head's does. */
function lostAt(base: Play[], head: Play[], phrase: string): number {
  const holds = (play: Play, index: number): boolean =>
    play.calls[index]?.answers.some(
      ({ result }) => holdsPhrase(steadyText(result, play), phrase) !== false,
    ) ?? false;
  const places = base[0]!.calls.map((_call, index) => index);
  if (head.some((play) => places.some((index) => holds(play, index)))) return -1;
  return places.findIndex((index) => {
    const worked = workedAt(base, index);
    return worked.length > 0 && worked.every((play) => holds(play, index));
  });
}

/** A play in which a call fails by chance says nothing of what that call returns. */
function workedAt(plays: Play[], index: number): Play[] {
  return plays.filter(({ calls }) => calls[index]?.answers.every(({ ok }) => ok));
}

function namesAt([play]: Play[], index: number): string[] {
  return play?.calls[index]?.answers.map(({ name }) => name) ?? [];
}
