/** Joins an agent's turns and the logged calls into one list, in which each call appears once. */
import { groupBy } from "../util/group.js";
import { canonicalJson } from "../util/hash.js";
import { parseJson } from "../util/json.js";
import type { CallStep, Step, TurnStep } from "./record.js";

/** A call as the model asked for it. `ok` is set where the log says how it went. */
export interface RequestedCall {
  name: string;
  /** JSON text. */
  arguments: string;
  result: string | null;
  ok?: boolean;
}

/** A turn as a trajectory or the model log has it, with the calls that it asked for. */
export interface Turn extends Omit<TurnStep, "kind"> {
  toolCalls: RequestedCall[];
}

/**
 * `logged` are the calls that the MCP and page logs saw. Their order and times stand, since agents
 * stamp a turn before its calls, after them or not at all. A requested call that neither log saw
 * follows its turn, with `via: "model"`.
 */
export function mergeSteps(turns: Turn[], logged: CallStep[]): Step[] {
  const calls = logged.toSorted((a, b) => millis(a.startedAt) - millis(b.startedAt));
  const places = matchCalls(turns, calls);
  const limits = firstPlaceFrom(turns, places);
  const steps: Step[] = [];
  let next = 0;
  const addCallsWhile = (isDue: (call: CallStep) => boolean): void => {
    while (next < calls.length && isDue(calls[next]!)) steps.push(calls[next++]!);
  };
  turns.forEach(({ toolCalls, ...turn }, index) => {
    const hasLoggedCall = toolCalls.some((call) => places.has(call));
    const isEarlier = (call: CallStep): boolean =>
      turn.at === null ? call.via === "page" : millis(call.startedAt) < millis(turn.at);
    addCallsWhile((call) => next < limits[index]! && (hasLoggedCall || isEarlier(call)));
    if (!hasLoggedCall || !isBlank(turn)) steps.push({ kind: "turn", ...turn });
    for (const call of toolCalls) {
      const place = places.get(call);
      if (place === undefined) steps.push(unloggedCall(call, turn.at));
      else addCallsWhile(() => next <= place);
    }
  });
  return [...steps, ...calls.slice(next)];
}

/** Each requested call's place in `calls`: by tool and arguments, or else by tool alone. */
function matchCalls(turns: Turn[], calls: CallStep[]): Map<RequestedCall, number> {
  const places = new Map<RequestedCall, number>();
  const requested = turns.flatMap(({ toolCalls }) => toolCalls);
  // A client may add defaults to the arguments that the model gave.
  for (const keyOf of [normalised, () => ""]) {
    const taken = new Set(places.values());
    const free = [...calls.entries()].filter(([at, { via }]) => via === "mcp" && !taken.has(at));
    const byKey = groupBy(free, ([, call]) => keyOf(call.arguments));
    for (const request of requested.filter((one) => !places.has(one))) {
      const candidates = byKey.get(keyOf(request.arguments)) ?? [];
      const found = candidates.findIndex(([, call]) => namesTool(request.name, call));
      if (found !== -1) places.set(request, candidates.splice(found, 1)[0]![0]);
    }
  }
  return places;
}

/** Clients give a model `tool`, `mcp__server__tool`, `server.tool` and the like. */
function namesTool(name: string, { server, tool }: CallStep): boolean {
  const plain = (text: string): string => text.replace(/[^a-z\d]+/gi, "_");
  return [tool, `${server}_${tool}`, `mcp_${server}_${tool}`].map(plain).includes(plain(name));
}

/** For each turn, the first place that it or a later turn asked for. */
function firstPlaceFrom(turns: Turn[], places: Map<RequestedCall, number>): number[] {
  let first = Infinity;
  return turns
    .toReversed()
    .map(({ toolCalls }) => {
      for (const call of toolCalls) first = Math.min(first, places.get(call) ?? Infinity);
      return first;
    })
    .reverse();
}

/** A script's turn holds nothing but its call. */
function isBlank({
  message,
  observation,
  picture,
  tokens,
  costUsd,
}: Omit<Turn, "toolCalls">): boolean {
  const figures = [tokens.input, tokens.output, costUsd];
  return !message && !observation && !picture && figures.every((figure) => figure === null);
}

function unloggedCall(call: RequestedCall, at: string | null): CallStep {
  return {
    kind: "call",
    via: "model",
    server: "",
    tool: call.name,
    arguments: call.arguments,
    result: call.result,
    ok: call.ok ?? null,
    startedAt: at,
    durationMs: null,
  };
}

function normalised(json: string): string {
  return canonicalJson(parseJson(json) ?? json);
}

function millis(instant: string | null): number {
  return Date.parse(instant ?? "");
}
