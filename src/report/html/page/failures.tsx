/** Why trials failed, and the answers that cannot both be true. */
import type { VNode } from "preact";
import type { Failure } from "../../../analysis/compare/failures.js";
import type { Conflict } from "../../../records/verdicts.js";
import type { RunPage } from "../data.js";
import { Link, toTask } from "./address.js";
import { figures, Table } from "./table.js";
import { Fold, Note } from "./ui.js";
import { TaskLink } from "./words.js";

const OPEN_CONFLICTS = 3;

export function Failures({ page: { failures, unlistedFailures } }: { page: RunPage }): VNode {
  return (
    <>
      <Table
        name="Failed trials"
        rows={failures}
        limit={6}
        columns={[
          { title: "Task", value: ({ task }) => task, cell: (one) => <TaskLink {...one} /> },
          { title: "Arm", value: ({ arm }) => arm },
          failures.some(({ attempt }) => attempt > 1) &&
            figures("Attempt", (one: Failure) => one.attempt),
          { title: "Reason", kind: "prose", value: ({ reason }) => reason },
        ]}
      />
      <Note>{unlistedFailures}</Note>
    </>
  );
}

function conflictCard({ task, reason, answers }: Conflict): VNode {
  return (
    <article class="card conflict">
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
  const rest = all.slice(OPEN_CONFLICTS);
  return (
    <>
      <Note>By the judge, the two answers of each pair cannot both be true.</Note>
      {all.slice(0, OPEN_CONFLICTS).map(conflictCard)}
      {rest.length > 0 && (
        <Fold name="conflicts" summary={`${rest.length} more`}>
          {rest.map(conflictCard)}
        </Fold>
      )}
    </>
  );
}
