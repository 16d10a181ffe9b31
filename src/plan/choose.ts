/** Narrows a suite's tasks: by split, by name or glob, to those that failed in a run, and to a sample. */
import type { TaskInfo } from "../contracts/plugin.js";
import type { Spec } from "../formats/plan.js";
import { InputError } from "../util/errors.js";
import { matchesGlob } from "../util/glob.js";
import { groupBy } from "../util/group.js";
import { hashOf, order } from "../util/hash.js";
import type { Log } from "../util/host.js";
import { suggest } from "../util/suggest.js";
import type { Failures } from "./failed.js";

const ALL = "all";

export interface Choice extends Pick<Spec, "skipped" | "chosen"> {
  tasks: TaskInfo[];
}

interface Wanted {
  /** Ids and globs. */
  tasks?: string[];
  failures?: Failures;
  sample?: number;
}

/** `file` is the benchmark's, for errors. */
export function chooseTasks(all: TaskInfo[], wanted: Wanted, file: string, log: Log): Choice {
  const { failures, sample = Infinity } = wanted;
  const named = wanted.tasks
    ? [...new Set(wanted.tasks.flatMap((pattern) => tasksNamed(all, pattern, file)))]
    : all.filter((task) => !task.excluded);
  const narrowed = failures ? onlyFailed(named, all, failures, file, log) : named;
  const runnable = narrowed.filter((task) => !task.skip);
  const skipped = narrowed.flatMap(({ id, skip }) => (skip ? [{ id, reason: skip }] : []));
  if (runnable.length === 0) {
    const reasons = skipped.map(({ id, reason }) => `\n${id} is skipped: ${reason}`).join("");
    throw new InputError(
      `${file}: there is no task to run. Check suite_args and --tasks.${reasons}`,
    );
  }
  const isSample = sample < runnable.length;
  return {
    tasks: isSample ? sampleOf(runnable, sample) : runnable,
    skipped,
    chosen: { failedIn: failures?.runId ?? null, sampleOf: isSample ? runnable.length : null },
  };
}

function tasksNamed(all: TaskInfo[], pattern: string, file: string): TaskInfo[] {
  const found = all.filter(({ id }) => matchesGlob(id, pattern));
  const [first] = found;
  if (!first) {
    const ids = all.map(({ id }) => id);
    throw new InputError(`--tasks: ${file} has no task "${pattern}". ${suggest(pattern, ids)}`);
  }
  const included = found.filter((task) => !task.excluded);
  if (included.length > 0) return included;
  throw new InputError(`--tasks: "${first.id}" is left out: ${first.excluded}`);
}

function onlyFailed(
  named: TaskInfo[],
  all: TaskInfo[],
  { runId, tasks: failed }: Failures,
  file: string,
  log: Log,
): TaskInfo[] {
  const offered = new Set(all.filter((task) => !task.excluded).map(({ id }) => id));
  const gone = [...failed].filter((id) => !offered.has(id));
  if (gone.length > 0) {
    log.warn(`--failed: ${file} no longer has ${gone.join(", ")}, which failed in run ${runId}.`);
  }
  const tasks = named.filter(({ id }) => failed.has(id));
  if (tasks.length > 0) return tasks;
  throw new InputError(
    `--failed: none of the selected tasks failed in run ${runId}. Check the benchmark and --tasks.`,
  );
}

/**
 * Sites take turns, so none gives a second task before each has given one. Ids alone seed the
 * order: the same tasks give the same sample, and a larger sample holds a smaller one.
 */
function sampleOf(tasks: TaskInfo[], size: number): TaskInfo[] {
  const drawn = [...groupBy(tasks, ({ site }) => site ?? "")]
    .flatMap(([site, own]) =>
      own
        .map((task) => ({ task, lot: hashOf(["task", task.id], 16) }))
        .sort((a, b) => order(a.lot, b.lot))
        .map(({ task }, turn) => ({ task, turn, lot: hashOf(["site", site], 16) })),
    )
    .sort((a, b) => a.turn - b.turn || order(a.lot, b.lot));
  const taken = new Set(drawn.slice(0, size).map(({ task }) => task));
  return tasks.filter((task) => taken.has(task));
}

/** Excludes the tasks of other splits. `asked` is `--split`, and `usual` is the split that the suite's args give. */
export function inSplits(tasks: TaskInfo[], asked?: string[], usual = ALL): TaskInfo[] {
  const source = asked ? "--split" : "suite_args.split";
  const names = (asked ?? [usual]).map((name) => name.toLowerCase());
  const known = [...new Set(tasks.flatMap(({ split }) => split?.toLowerCase() ?? []))];
  const unknown = names.find((name) => name !== ALL && !known.includes(name));
  if (unknown !== undefined) {
    const fix = known.length > 0 ? suggest(unknown, [...known, ALL]) : "No task has a split.";
    throw new InputError(`${source}: no task is in "${unknown}". ${fix}`);
  }
  if (names.includes(ALL)) return tasks;
  return tasks.map((task) => {
    if (task.excluded || names.includes(task.split?.toLowerCase() ?? "")) return task;
    const own = task.split ? `the ${task.split} split` : "no split";
    return { ...task, excluded: `it is in ${own}, and ${source} is "${names.join(",")}"` };
  });
}
