/** Leaves out the tasks of other splits than those asked for. */
import type { TaskInfo } from "../contracts/draft.js";
import { InputError } from "../util/errors.js";
import { suggest } from "../util/suggest.js";

const ALL = "all";

/** `asked` is `--split`, and `usual` is the split that the suite's args give. */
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
