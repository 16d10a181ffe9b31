import { readdirSync, statSync } from "node:fs";
import { join } from "node:path";
import { InputError, readToml } from "kernel-benchmarks";
import { taskFileSchema } from "./schema.js";

const DEFAULT_TIME_LIMIT_SECONDS = 900;

/** A task with its file's settings filled in. Dates are still placeholders. */
export interface TomlTask {
  id: string;
  file: string;
  site: string;
  startUrl: string;
  goal: string;
  facts: string[];
  rules: string[];
  actions: string[];
  timeLimitSeconds: number;
  split?: string;
  kind?: string;
  profile?: string;
  toolPathFilter?: string;
}

/** The tasks of a file, or of every .toml file directly in a folder. */
export function loadTasks(path: string): TomlTask[] {
  const tasks = taskFiles(path).flatMap(readTaskFile);
  const seen = new Map<string, TomlTask>();
  for (const task of tasks) {
    // Ids name folders, and some file systems ignore case.
    const key = task.id.toLowerCase();
    const twin = seen.get(key);
    if (twin) {
      const where = twin.file === task.file ? "twice" : `in ${twin.file} too`;
      throw new InputError(`${task.file}: the id "${task.id}" is used ${where}. Rename one.`);
    }
    seen.set(key, task);
  }
  return tasks;
}

function taskFiles(path: string): string[] {
  const stats = statSync(path, { throwIfNoEntry: false });
  if (stats?.isFile()) return [path];
  const names = stats ? readdirSync(path).filter((name) => /^[^.].*\.toml$/i.test(name)) : [];
  if (names.length > 0) return names.sort().map((name) => join(path, name));
  throw new InputError(
    `${path}: ${stats ? "holds no .toml file" : "no such file or folder"}. ` +
      "Set suite_args.path to a task file, or to a folder of them.",
  );
}

function readTaskFile(path: string): TomlTask[] {
  const { tasks, ...file } = readToml(path, taskFileSchema);
  return tasks.map((own) => {
    const task = { ...file, ...own };
    const startUrl = task.start_url!;
    return {
      id: task.id,
      file: path,
      site: task.site ?? new URL(startUrl).hostname.replace(/^www\./, ""),
      startUrl,
      goal: task.goal,
      facts: task.facts,
      rules: task.rules,
      actions: task.actions,
      timeLimitSeconds: task.time_limit_seconds ?? DEFAULT_TIME_LIMIT_SECONDS,
      split: task.split,
      kind: task.kind,
      profile: task.profile,
      toolPathFilter: task.tool_path_filter,
    };
  });
}
