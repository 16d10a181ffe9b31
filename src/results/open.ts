/** Turns the RUN argument, or `--arm NAME=JOB_DIR` flags, into a run. */
import { InputError } from "../util/errors.js";
import type { ArmDir } from "../harbor/output/job-dir.js";
import type { OpenedRun } from "../records/run.js";
import { openRunFolder, type StoredRun } from "../records/store.js";
import type { Host } from "../util/host.js";
import { runFolderOf } from "../records/find.js";

export function openStoredRun(host: Host, name: string): StoredRun {
  return openRunFolder(runFolderOf(host, name));
}

export async function openRun(
  host: Host,
  run: string | undefined,
  armFlags: string[] = [],
  options: { showsText?: boolean } = {},
): Promise<OpenedRun> {
  if (run !== undefined && armFlags.length > 0) {
    throw new InputError("Give either RUN or --arm NAME=JOB_DIR, not both.");
  }
  if (run !== undefined) return openStoredRun(host, run).run;
  const arms = parseArmFlags(armFlags);
  const { loadJobDirs } = await import("../harbor/output/read-jobs.js");
  return loadJobDirs(host, arms, options);
}

function parseArmFlags(flags: string[]): ArmDir[] {
  if (flags.length === 0) {
    throw new InputError("Name a run, or Harbor job directories with --arm NAME=JOB_DIR.");
  }
  const arms = new Map<string, ArmDir>();
  for (const flag of flags) {
    const [name, dir] = (/^([^=]*)=(.*)$/s.exec(flag)?.slice(1) ?? []).map((part) => part.trim());
    if (!name || !dir) {
      throw new InputError(`--arm "${flag}": write it as NAME=JOB_DIR, such as base=jobs/monday.`);
    }
    if (arms.has(name)) throw new InputError(`--arm ${name}: is given twice. Rename one of them.`);
    arms.set(name, { name, dir });
  }
  return [...arms.values()];
}
