import type { HistoryEntry } from "../../formats/history.js";
import type { Change } from "./facts.js";

type Arm = HistoryEntry["arms"][number];

/** What was set up differently from the run before. */
export function changesSince(before: HistoryEntry, after: HistoryEntry): Change[] {
  const named = (entry: HistoryEntry, name: string): Arm | undefined =>
    entry.arms.find((arm) => arm.name === name);
  const tasks: Change = { kind: "tasks", from: before.tasks.count, to: after.tasks.count };
  const timing: Change = { kind: "timing", timedServerStart: after.timedServerStart ?? false };
  return [
    ...(before.timedServerStart === after.timedServerStart ? [] : [timing]),
    ...(before.tasks.hash === after.tasks.hash ? [] : [tasks]),
    ...after.arms.flatMap((arm): Change[] => {
      const earlier = named(before, arm.name);
      return earlier ? armChanges(earlier, arm) : [{ kind: "added", arm: arm.name }];
    }),
    ...before.arms
      .filter((arm) => !named(after, arm.name))
      .map((arm): Change => ({ kind: "removed", arm: arm.name })),
  ];
}

function armChanges(before: Arm, after: Arm): Change[] {
  const arm = after.name;
  const change = (name: string, from: string | null = null, to: string | null = null): Change[] =>
    from === to ? [] : [{ kind: "value", arm, name, from, to }];
  return [
    ...change("agent", before.agent, after.agent),
    ...change("model", before.model, after.model),
    ...Object.keys({ ...before.refs, ...after.refs }).flatMap((arg) =>
      change(arg, before.refs[arg]?.slice(0, 7), after.refs[arg]?.slice(0, 7)),
    ),
    ...changedSettings(before, after).map((name): Change => ({ kind: "setting", arm, name })),
  ];
}

function changedSettings(before: Arm, after: Arm): (string | null)[] {
  const [from, to] = [before.settings, after.settings];
  if (!from || !to) return before.settingsHash === after.settingsHash ? [] : [null];
  return Object.keys({ ...from, ...to }).filter((name) => from[name] !== to[name]);
}
