/** Finds the trials in one arm's Harbor job directory, and names those that cannot be used. */
import { existsSync, readdirSync, statSync } from "node:fs";
import { basename, join, sep } from "node:path";
import * as z from "zod";
import { faultOf, InputError } from "../../util/errors.js";
import { lostTrials, type Problem } from "../../records/run.js";
import { shown } from "../../util/files.js";
import { groupBy } from "../../util/group.js";
import { openTrialDir, readRaw, RESULT_FILE, type TrialDir } from "./trial-dir.js";

export interface ArmDir {
  name: string;
  dir: string;
}

export interface JobDir {
  arm: string;
  trials: TrialDir[];
  /** Folders that repeat one of `trials`. */
  copies: string[];
  /** Not yet redacted. */
  problems: Problem[];
}

const SIGNS_OF_A_TRIAL = ["config.json", "trial.log"];
const jobResultSchema = z.object({ n_total_trials: z.number() });

export function openJobDir({ name: arm, dir }: ArmDir): JobDir {
  if (!statSync(dir, { throwIfNoEntry: false })?.isDirectory()) {
    throw new InputError(
      `--arm ${arm}: ${shown(dir)} is not a folder. Name a Harbor job directory.`,
    );
  }
  const opened: TrialDir[] = [];
  const problems: Problem[] = [];
  const note = (path: string, kind: Problem["kind"], reason: string, lost = 0): void =>
    void problems.push({
      source: shown(path),
      kind,
      reason,
      arm,
      ...(lost > 0 && { trials: lost }),
    });
  const jobsInside: string[] = [];
  for (const name of readdirSync(dir).sort()) {
    const trial = openTrialDir(dir + sep + name);
    const usable = trial.result ?? trial.sidecar;
    if (usable) {
      opened.push(trial);
    } else if (trial.damaged.length > 0 && promisedBy(trial.path) !== null) {
      jobsInside.push(trial.path);
      continue;
    } else if (
      trial.damaged.length === 0 &&
      SIGNS_OF_A_TRIAL.some((file) => trial.entries.includes(file))
    ) {
      note(
        trial.path,
        "missing",
        `has no ${RESULT_FILE}: the trial was killed or is still running.`,
        1,
      );
    }
    for (const [index, { file, reason }] of trial.damaged.entries()) {
      note(join(trial.path, file), "damaged", reason, !usable && index === 0 ? 1 : 0);
    }
  }
  const { trials, copies } = withoutCopies(opened);
  const found = trials.length + lostTrials(problems);
  if (found === 0) throw noTrials(arm, dir, jobsInside[0]);

  const promised = promisedBy(dir, (reason) => note(join(dir, RESULT_FILE), "damaged", reason));
  const absent = (promised ?? 0) - found;
  if (absent > 0) note(dir, "missing", `lacks ${absent} of the job's ${promised} trials.`, absent);
  return { arm, trials, copies, problems };
}

/** Of folders that hold the same trial, the one that Harbor named is kept, or else the first. */
function withoutCopies(all: TrialDir[]): Pick<JobDir, "trials" | "copies"> {
  const identity = ({ path, result }: TrialDir): string =>
    result?.id || result?.trial_name
      ? [result.id, result.trial_name, result.task_name, result.started_at].join("\0")
      : path;
  const isOriginal = ({ path, result }: TrialDir): boolean => basename(path) === result?.trial_name;
  const kept = new Set(
    Array.from(groupBy(all, identity).values(), (same) => same.find(isOriginal) ?? same[0]!),
  );
  return { trials: [...kept], copies: all.flatMap((one) => (kept.has(one) ? [] : one.path)) };
}

/** How many trials the job's own result says it has. */
function promisedBy(dir: string, onDamage?: (reason: string) => void): number | null {
  const path = join(dir, RESULT_FILE);
  if (!existsSync(path)) return null;
  try {
    return readRaw(path, jobResultSchema.partial()).n_total_trials ?? null;
  } catch (error) {
    onDamage?.(faultOf(error, "brief"));
    return null;
  }
}

function noTrials(arm: string, dir: string, jobInside: string | undefined): InputError {
  const fix = jobInside
    ? `Name one job inside it, such as ${shown(jobInside)}.`
    : openTrialDir(dir).result
      ? "It is a single trial: name the folder above it."
      : `Name a Harbor job directory, which holds <trial>/${RESULT_FILE}.`;
  return new InputError(`--arm ${arm}: ${shown(dir)} holds no trials. ${fix}`);
}
