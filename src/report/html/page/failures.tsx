/** Why trials failed, which tasks flipped between two runs, and answers that cannot both be true. */
import type { VNode } from "preact";
import type { Conflict } from "../../../records/verdicts.js";
import { CHANGE_LEGEND, NO_CHANGE, NO_DIFFERENCE, outcomeText } from "../../across.js";
import type { RunPage } from "../data.js";
import { Link, toTask } from "./address.js";
import { column, figures, prose, Table, type Column, type Columns } from "./table.js";
import { Badge, FirstFew, List, Note } from "./ui.js";
import { TASK_COLUMN, TaskLink } from "./words.js";

export function Failures({ page: { failures, unlistedFailures } }: { page: RunPage }): VNode {
  const columns: Columns<RunPage["failures"][number]> = [
    TASK_COLUMN,
    column("Arm", ({ arm }) => arm),
    failures.some(({ attempt }) => attempt > 1) && figures("Attempt", ({ attempt }) => attempt),
    prose("Reason", ({ reason }) => reason),
  ];
  return (
    <>
      <Table name="Failed trials" rows={failures} limit={6} columns={columns} />
      <Note>{unlistedFailures}</Note>
    </>
  );
}

export function Changes({ settings, tasks }: NonNullable<RunPage["changes"]>): VNode {
  type Row = (typeof tasks)[number];
  const badge = ({ change }: Row): VNode => (
    <Badge kind={change === "better" ? "success" : "failure"}>{change}</Badge>
  );
  const side = (title: string, key: "before" | "after"): Column<Row> => ({
    ...figures(title, (row) => row[key].meanScore),
    cell: (row) => outcomeText(row[key]),
  });
  const columns: Columns<Row> = [
    TASK_COLUMN,
    column("Arm", ({ arm }) => arm),
    column("Change", ({ change }) => change, badge),
    side("Run 1", "before"),
    side("Run 2", "after"),
    prose("Why it failed", ({ reason }) => reason),
  ];
  return (
    <>
      <div class="card facts">
        <div>
          <p>{settings.length > 0 ? "The runs differ in their configuration." : NO_DIFFERENCE}</p>
          <List all={settings} />
        </div>
      </div>
      <Table name="Tasks whose outcome changed" rows={tasks} limit={10} columns={columns} />
      <Note>{tasks.length > 0 ? CHANGE_LEGEND : NO_CHANGE}</Note>
    </>
  );
}

function conflictCard({ task, reason, answers }: Conflict): VNode {
  return (
    <article class="card">
      <p>
        <TaskLink task={task} attempt={answers[0]?.attempt} />: {reason}
      </p>
      <div class="halves">
        {answers.map(({ arm, attempt, answer }) => (
          <div>
            <h4>
              <Link to={{ ...toTask(task, attempt), arm }}>
                {arm}, attempt {attempt}
              </Link>
            </h4>
            <pre tabIndex={0}>{answer}</pre>
          </div>
        ))}
      </div>
    </article>
  );
}

export function Conflicts({ all }: { all: Conflict[] }): VNode {
  return (
    <>
      <Note>By the judge, the two answers of each pair cannot both be true.</Note>
      <FirstFew name="conflicts" all={all} show={(some) => some.map(conflictCard)} />
    </>
  );
}
