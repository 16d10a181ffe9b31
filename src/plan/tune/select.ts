/** What `bench tune` works on: one arm, and the tasks of three splits. It refuses what it cannot judge. */
import { existsSync } from "node:fs";
import { join, resolve } from "node:path";
import { LEAST_TASKS } from "../../analysis/tune/rule.js";
import { bindSuite, listTasks } from "../../catalog/bind.js";
import { openCatalog } from "../../catalog/catalog.js";
import { SCORES } from "../../formats/checks.js";
import { SPLITS, type Split, type Tune } from "../../formats/tune.js";
import { pathInProject } from "../../sources/commit.js";
import { InputError } from "../../util/errors.js";
import { plural } from "../../util/format.js";
import type { Host } from "../../util/host.js";
import type { SelectedArm } from "../arms.js";
import { claimDecides } from "../judge.js";
import { refsOf } from "../refs.js";
import { select, type Selection } from "../select.js";
import { startingLimits } from "../settings.js";
import { versionOf, type Version } from "../version/index.js";
import {
  aliasesIn,
  projectOf,
  refsOfProject,
  sourcesOf,
  type Project,
} from "../version/project.js";

export interface Subject {
  /** The arm as the working folder has it, with the tasks of all three splits. */
  selection: Selection;
  tasks: Tune["tasks"];
  project: Project;
  /** What no proposer may see or change, by path from the repository's top. */
  withheld: string[];
  versionAt(commit: string): Promise<Version>;
}

/** Suites hold tasks, runs hold their answers, and a version has no benchmark of its own. */
const WITHHELD_FOLDERS = ["suites", "benchmarks", "runs", "jobs"];

function tasksBySplit({ tasks, benchmark }: Selection): Tune["tasks"] {
  const idsIn = (name: Split): string[] =>
    tasks.filter(({ split }) => split?.toLowerCase() === name).map(({ id }) => id);
  const ids = { train: idsIn("train"), validation: idsIn("validation"), test: idsIn("test") };
  if (SPLITS.every((split) => ids[split].length >= LEAST_TASKS[split])) return ids;
  const counts = (of: (split: Split) => number): string =>
    SPLITS.map((split) => `${of(split)} ${split}`).join(", ");
  throw new InputError(
    `Benchmark ${benchmark.name}: has too few tasks to tune on (${counts((one) => ids[one].length)}), ` +
      `and needs at least ${counts((one) => LEAST_TASKS[one])}. Add tasks, and give each a split, as in split = "train".`,
  );
}

/** Where a suite goes by the agent's word, only checks and the judge are known to be more than that. */
function refuseClaims(selection: Selection, isSelfReported: boolean): void {
  const { score, tasks, benchmark } = selection;
  const isOwnWord = isSelfReported && score !== undefined && score !== SCORES.judge;
  const onClaims = isOwnWord
    ? tasks.filter((task) => score !== SCORES.checked || task.score !== SCORES.checked).length
    : claimDecides(selection);
  if (onClaims === 0) return;
  const fix = score
    ? `Leave out the score "${score}", or choose checks or the judge.`
    : "Give each task checks in expect, or name a model in the benchmark's [judge].";
  throw new InputError(
    `Benchmark ${benchmark.name}: the agent's own claim would decide ${plural(onClaims, "task")}, ` +
      `and tuning on that would teach it to claim more. ${fix}`,
  );
}

export async function selectSubject(
  host: Host,
  { benchmark, arm, request }: Pick<Tune, "benchmark" | "arm" | "request">,
): Promise<Subject> {
  openCatalog(host).arm(arm, "--arm");
  const all = await select(host, benchmark, { ...request, arms: [arm], vary: {}, split: ["all"] });
  const tasks = tasksBySplit(all);
  const used = new Set(Object.values(tasks).flat());
  const selection = { ...all, tasks: all.tasks.filter(({ id }) => used.has(id)), comparisons: [] };
  const suite = await bindSuite({ host, ...selection }, selection.benchmark);
  refuseClaims(selection, suite.plugin.selfReported === true);

  const project = await projectOf(host, selection);
  const [own] = selection.arms as [SelectedArm];
  const refs = await refsOfProject(host, await refsOf(host, selection, own));
  const canChange =
    existsSync(join(host.cwd, "arms", `${arm}.toml`)) ||
    refs.length > 0 ||
    (await sourcesOf(project, own)).length > 0 ||
    selection.tasks.some(
      ({ serve }) => serve && pathInProject(project, serve.folder) !== undefined,
    );
  if (!canChange) {
    throw new InputError(
      `--arm: nothing that ${arm} uses lies in this repository, so no patch could change it. ` +
        `Run this in a clone of its tools, or write arms/${arm}.toml here.`,
    );
  }

  const files = (await listTasks(suite)).flatMap(({ testFiles = [] }) => testFiles);
  const { path } = selection.benchmark.suiteArgs;
  // A suite that does not say where each task's files are has them all under its path.
  if (files.length === 0 && typeof path === "string") files.push(resolve(host.cwd, path));
  const withheld = [...files, ...WITHHELD_FOLDERS.map((name) => join(host.cwd, name))].flatMap(
    (file) => pathInProject(project, file) || [],
  );
  return {
    selection,
    tasks,
    project,
    withheld: [...new Set(withheld)],
    versionAt: (commit) => versionOf(host, selection, commit, aliasesIn(host, refs)),
  };
}

/** These versions on these tasks, in shared blocks. Each is compared with the first. */
export function selectRound(
  host: Host,
  { selection }: Subject,
  round: { split: Split; tasks: string[]; arms: SelectedArm[]; attempts: number },
): Selection {
  const { split, arms, attempts } = round;
  const request = { ...selection.request, split: [split] };
  return {
    ...selection,
    request,
    arms,
    attempts,
    tasks: selection.tasks.filter(({ id }) => round.tasks.includes(id)),
    skipped: [],
    comparisons: arms.slice(1).map(({ name }) => ({ baseline: arms[0]!.name, treatment: name })),
    limits: startingLimits(host, { ...selection, request, arms }),
  };
}
