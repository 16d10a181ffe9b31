/** Compares plays of the same calls. What differs among the plays of one side is noise. */
import type { Answer, Play } from "../../formats/play.js";
import { hasLostData, isEmpty, steadyText } from "./content.js";
import { steadyDiff } from "./diff.js";

export interface Difference {
  /** The place of the direct call, from 1. */
  call: number;
  /** The tool that differs: the call's own, or one that it called. */
  tool: string;
  /** The direct call's, as JSON text. */
  arguments: string;
  /**
   * In every play: head fails where base worked, returns nothing where base returned data, works
   * where base failed, returns other data, or does not offer the tool.
   */
  kind: "error" | "empty" | "mended" | "differs" | "withdrawn";
  /** Why an error or an empty result is no fault of head's. */
  excuse: string | null;
  /** An error or an empty result, with no excuse. */
  isRegression: boolean;
  /** A few lines of redacted text, each starting with `-` for base or `+` for head. */
  diff: string[];
}

export interface PlayComparison {
  /** Why nothing could be compared. */
  fault: string | null;
  calls: number;
  /** The calls that every play made. */
  compared: number;
  differences: Difference[];
  /** The calls that some play did not make, by their place from 1. */
  skipped: { call: number; tool: string; reason: string }[];
}

type Found = Pick<Difference, "tool" | "kind" | "diff">;

/** Each side has one play or more, all of one stored trial. */
export function comparePlays(base: Play[], head: Play[]): PlayComparison {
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
  for (const [index, { name, arguments: given }] of calls.entries()) {
    const call = index + 1;
    const reason = plays.map((play) => play.calls[index]?.skipped).find(Boolean);
    if (reason) result.skipped.push({ call, tool: name, reason });
    else result.compared++;
    const found = reason ? withdrawal(base, head, index) : differenceAt(base, head, index);
    if (!found) continue;
    const fails = found.kind === "error" || found.kind === "empty";
    const changed = schemaChange(base, head, index);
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
function differenceAt(base: Play[], head: Play[], index: number): Found | undefined {
  const places = (base[0]?.calls[index]?.answers ?? []).map((_answer, place) => place);
  const found = [...places.slice(1), 0].flatMap((place) => {
    const [before, after] = [answersAt(base, index, place), answersAt(head, index, place)];
    const isAligned =
      before && after && new Set([...before, ...after].map((one) => one.name)).size === 1;
    return (isAligned && differenceOf(before, after)) || [];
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

function differenceOf(base: Steady[], head: Steady[]): Found | undefined {
  const textsOf = (answers: Steady[]): string[] => answers.map(({ steady }) => steady);
  const diff = steadyDiff(textsOf(base), textsOf(head));
  const found = (kind: Found["kind"]): Found => ({ tool: base[0]?.name ?? "", kind, diff });
  const worked = (answers: Answer[]): boolean => answers.every(({ ok }) => ok);
  const failed = (answers: Answer[]): boolean => answers.every(({ ok }) => !ok);
  if (failed(base) && worked(head)) return found("mended");
  if (worked(base)) {
    if (failed(head)) return found("error");
    const givesNothing = ({ ok, result }: Answer): boolean =>
      base.every((one) => !isEmpty(one.result) && (!ok || hasLostData(one.result, result)));
    if (head.every(givesNothing)) return found("empty");
  }
  const isSteady = [base, head].every((side) => worked(side) || failed(side));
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

/** A tool that was renamed or removed has no schema any more, which is a change too. */
function schemaChange(base: Play[], head: Play[], index: number): string | undefined {
  const shapeIn = ([play]: Play[], name: string): string | undefined =>
    play?.tools.find((tool) => tool.name === name)?.shape;
  const changed = namesAt(base, index).find((name) => {
    const [before, after] = [shapeIn(base, name), shapeIn(head, name)];
    return before !== undefined && before !== after;
  });
  if (!changed) return undefined;
  return shapeIn(head, changed)
    ? `The input schema of ${changed} has changed.`
    : `The toolset no longer has ${changed}.`;
}

function namesAt([play]: Play[], index: number): string[] {
  return play?.calls[index]?.answers.map(({ name }) => name) ?? [];
}
