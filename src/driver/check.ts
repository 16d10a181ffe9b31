/** The trials of `bench check`: ordinary ones, whose agent does nothing or runs the task's solution. */
import type { Subject, Tried } from "../analysis/check/result.js";
import { PLAYER_NOTE, playerNoteSchema } from "../formats/task-check.js";
import { createPlan } from "../plan/create.js";
import { previewPlan } from "../plan/preview.js";
import type { Selection } from "../plan/select.js";
import { STEP_DIR, tableAt, type TaskBuilder } from "../prepare/builder.js";
import { createPreparer } from "../prepare/preparer.js";
import { checkRoot, runLayout } from "../records/layout.js";
import type { OpenedRun, Trial } from "../records/run.js";
import { loadRun } from "../records/store.js";
import { EXPECT_FILE } from "../tasks/checks/files.js";
import { PLAYWRIGHT, type Solution, SOLUTION_FILE } from "../tasks/solution.js";
import { groupBy } from "../util/group.js";
import type { Host } from "../util/host.js";
import { addPlayer } from "./replay.js";
import { onEachTrial, runWave } from "./wave.js";

/** A solution runs twice, so that one which passes by luck shows. */
export const ATTEMPTS = { untouched: 1, solution: 2 };
export type Role = keyof typeof ATTEMPTS;

/** Drafts each task, so that a fault in one shows before any browser exists. */
export async function subjectsOf(host: Host, selection: Selection): Promise<Subject[]> {
  const preparer = await createPreparer(host, selection);
  const subjects: Subject[] = [];
  for (const { id } of selection.tasks) {
    const task = await preparer.generate(id);
    const hasExpect = task.files.has(`${STEP_DIR}/tests/${EXPECT_FILE}`);
    const passed = tableAt(tableAt(task.config, "environment"), "env");
    const verifierNeedsKey = task.credentials.some(({ name }) => !(name in passed));
    subjects.push({
      id,
      isChecked: (hasExpect || !preparer.suite.plugin.selfReported) && !verifierNeedsKey,
      hasFacts: task.facts.length > 0,
      hasSolution: task.solution !== undefined,
    });
  }
  return subjects;
}

/** Runs these tasks under the selection's one arm, outside `runs/`. Gives the trials by task. */
export async function tryTasks(
  host: Host,
  selection: Selection,
  subjects: Subject[],
  role: Role,
): Promise<{ trials: Map<string, Tried[]>; cancelled: boolean }> {
  const byId = new Map(subjects.map((subject) => [subject.id, subject]));
  const own = {
    ...selection,
    arms: selection.arms.map((arm) => ({ ...arm, name: role })),
    tasks: selection.tasks.filter(({ id }) => byId.has(id)),
    attempts: ATTEMPTS[role],
    shards: 1,
    judge: undefined,
  };
  const preview = previewPlan(own);
  const plan = await createPlan(host, own, preview);
  host.maskVariables?.(plan.secretNames);
  let done = 0;
  const root = checkRoot(host.cwd);
  const { cancelled } = await runWave(host, plan, {
    root,
    amend: (task) => makePlayer(task, byId.get(task.info.id)!, role),
    // Broken tasks are what it looks for, so a row of them is no reason to stop.
    keepGoing: true,
    // No scores, since a failure is what half of these trials are for.
    reporter: onEachTrial(({ task }) => host.log.info(`  [${++done}/${preview.trials}] ${task}`)),
  });
  const run = loadRun(runLayout(root, plan.runId).dir, plan);
  const byTask = [...groupBy(run.trials, ({ task }) => task)];
  const trials = byTask.map(([id, all]) => [id, all.map((trial) => triedOf(run, trial))] as const);
  return { trials: new Map(trials), cancelled };
}

function makePlayer(task: TaskBuilder, { isChecked }: Subject, role: Role): void {
  addPlayer(task, { program: "check-player", note: PLAYER_NOTE, isGraded: isChecked });
  if (role !== "solution") return;
  const { solution: code = "", secrets, info } = task;
  const solution: Solution = { code, secrets, servesSite: info.servesSite ?? false };
  task.install(PLAYWRIGHT.install, `npm install --prefix . --loglevel=error ${PLAYWRIGHT.spec}`);
  task.addTaskFile(SOLUTION_FILE, JSON.stringify(solution));
}

function triedOf(run: OpenedRun, { record }: Trial): Tried {
  const detail = record && run.detail(record.id);
  if (!record || !detail) return { record, note: {}, picture: null };
  const note = playerNoteSchema.safeParse(detail.notes[PLAYER_NOTE]).data ?? {};
  return { record, note, picture: run.pictures(record.id, detail).at(-1)?.path ?? null };
}
