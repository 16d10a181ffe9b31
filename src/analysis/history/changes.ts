import { groupBy } from "../../util/group.js";
import type { HistoryEntry } from "../../formats/history.js";

type Arm = HistoryEntry["arms"][number];

/** What was set up differently from the run before, as plain phrases. */
export function changesSince(before: HistoryEntry, after: HistoryEntry): string[] {
  const { count } = after.tasks;
  const tasks =
    before.tasks.count === count ? "other tasks" : `tasks ${before.tasks.count} → ${count}`;
  const named = (entry: HistoryEntry, name: string): Arm | undefined =>
    entry.arms.find((arm) => arm.name === name);
  const changes = after.arms.flatMap((arm) => {
    const earlier = named(before, arm.name);
    return (earlier ? armChanges(earlier, arm) : ["added"]).map((what) => ({
      what,
      arm: arm.name,
    }));
  });
  const removed = before.arms.filter((arm) => !named(after, arm.name));
  return [
    ...(before.tasks.hash === after.tasks.hash ? [] : [tasks]),
    ...[...groupBy(changes, ({ what }) => what)].map(
      ([what, arms]) => `${what} (${arms.map(({ arm }) => arm).join(", ")})`,
    ),
    ...removed.map((arm) => `removed (${arm.name})`),
  ];
}

function armChanges(before: Arm, after: Arm): string[] {
  const change = (what: string, from?: string | null, to?: string | null): string[] =>
    from === to ? [] : [`${what} ${from ?? "none"} → ${to ?? "none"}`];
  return [
    ...change("agent", before.agent, after.agent),
    ...change("model", before.model, after.model),
    ...Object.keys({ ...before.refs, ...after.refs }).flatMap((arg) =>
      change(arg, before.refs[arg]?.slice(0, 7), after.refs[arg]?.slice(0, 7)),
    ),
    ...(before.settingsHash === after.settingsHash ? [] : ["other settings"]),
  ];
}
