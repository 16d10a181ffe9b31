import { readdirSync, statSync } from "node:fs";
import { basename, dirname, extname, join, resolve } from "node:path";
import * as z from "zod";
import { InputError } from "../../util/errors.js";
import { readToml } from "../../util/files.js";
import { isLoopback } from "../../util/host.js";
import { readList } from "./list.js";
import { type TaskFile, taskFileSchema } from "./schema.js";
import { secretsFault } from "./secrets.js";
import type { TomlTask } from "./task.js";

const DEFAULT_TIME_LIMIT_SECONDS = 900;
const LIST = /\.(json|jsonl|ndjson)$/i;

/** The tasks of a file, or of every .toml file directly in a folder. */
export function loadTasks(path: string): TomlTask[] {
  const tasks = taskFiles(path).flatMap(readTaskFile);
  const seen = new Map<string, TomlTask>();
  for (const task of tasks) {
    // Ids name folders, and some file systems ignore case.
    const key = task.id.toLowerCase();
    const twin = seen.get(key);
    if (twin) {
      const places = task.place ? `, in ${twin.place} and ${task.place}` : "";
      const where = twin.file === task.file ? `twice${places}` : `in ${twin.file} too`;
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
      "Set suite_args.path to a .toml, .json or .jsonl file, or to a folder of .toml files.",
  );
}

function readTaskFile(path: string): TomlTask[] {
  const { tasks, places, ...file } = LIST.test(path)
    ? readList(path)
    : { ...readNamingTasks(path), places: undefined };
  const beside = (name?: string): string | undefined => name && resolve(dirname(path), name);
  return tasks.map((own, index) => {
    const { start_url, storage_state, check_files, time_limit_seconds, tool_path_filter, ...task } =
      { ...file, ...own };
    const place = places?.[index];
    const where = place ? `${path}, ${place}: ` : `${path}: task "${own.id}": tasks[${index}].`;
    const start = startOf(file, own, dirname(path), (fault) => `${where}start_url: ${fault}`);
    const site = start.serve ? basename(path, extname(path)) : hostOf(start.startUrl);
    const loaded: TomlTask = {
      ...task,
      ...start,
      file: path,
      place,
      // A pasted no-break space would make a second site of the same name.
      site: task.site?.normalize("NFKC") ?? site,
      storageState: beside(storage_state),
      checkFiles: beside(check_files),
      secrets: [...new Set([...(file.secrets ?? []), ...(own.secrets ?? [])])],
      timeLimitSeconds: time_limit_seconds ?? DEFAULT_TIME_LIMIT_SECONDS,
      toolPathFilter: tool_path_filter,
    };
    const fault = secretsFault(loaded);
    if (fault) throw new InputError(where + fault);
    return loaded;
  });
}

/** A fault names its task by id as well: nobody counts tables in a long file. */
function readNamingTasks(path: string): TaskFile {
  try {
    return readToml(path, taskFileSchema);
  } catch (error) {
    const raw = readToml(path, z.looseObject({}));
    const named = (error as Error).message.replace(
      /: (unknown key ")?tasks\[(\d+)\]/g,
      (all, _key, index) => {
        const { id } = (raw.tasks as { id?: unknown }[])[Number(index)] ?? {};
        return typeof id === "string" ? `: task ${JSON.stringify(id)}${all}` : all;
      },
    );
    throw new InputError(named, { cause: error });
  }
}

type Start = Pick<TaskFile, "serve" | "start_url">;

export function hostOf(url: string): string {
  return new URL(url).hostname.replace(/^www\./, "");
}

/**
 * A task's own whole address sets its file's `serve` aside, as its own `serve` does the reverse.
 * The served folder counts from `dir`.
 */
export function startOf(
  file: Start,
  own: Start,
  dir: string,
  message: (fault: string) => string,
): Pick<TomlTask, "startUrl"> & { serve: TomlTask["serve"] } {
  const fault = (text: string): Error => new InputError(message(text));
  const isPath = (url?: string): boolean => url?.startsWith("/") ?? false;
  const isElsewhere = (url?: string): boolean =>
    url !== undefined && !isPath(url) && !isLoopback(url);
  const serve = own.serve ?? (isElsewhere(own.start_url) ? undefined : file.serve);
  const startUrl =
    own.start_url ?? (own.serve && !isPath(file.start_url) ? undefined : file.start_url);
  if (serve) {
    const folder = resolve(dir, serve.folder ?? ".");
    if (isPath(startUrl ?? "/")) return { serve: { ...serve, folder }, startUrl: startUrl ?? "/" };
    throw fault('must be a path, such as "/", since serve gives each trial its own address.');
  }
  if (startUrl === undefined) {
    throw fault("is missing. Set it, or serve, in the task or at the top of the file.");
  }
  if (isPath(startUrl)) {
    throw fault('must be a whole address, such as "https://example.com/", unless serve is set.');
  }
  return { serve, startUrl };
}
