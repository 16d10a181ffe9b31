/** The task-by-arm grid and its filters. */
import type { VNode } from "preact";
import type { Tally } from "../../../analysis/compare/tally.js";
import { plural, seconds, successOutOf } from "../../../util/format.js";
import type { RunPage, TaskRow } from "../data.js";
import { go, useView } from "./address.js";
import { listed, OUTCOMES } from "./filters.js";
import { Table, type Column } from "./table.js";
import { Badge, Menu, Note, Notes } from "./ui.js";
import { TaskLink } from "./words.js";

const LEGEND =
  "Successes out of graded trials, median agent time and median tool calls. Open a task to see " +
  "its arms side by side.";
const DISAGREEMENT =
  " Arms disagree on a task when their rates of success lie half or more apart: 3/3 against 1/3, " +
  "but not against 2/3.";

type Result = Tally & { name: string; timedOut?: number };

function Cell({ arm }: { arm: Result }): VNode {
  const noCredit = arm.success + arm.partial === 0;
  const kind = arm.success === arm.graded ? "success" : noCredit ? "failure" : "mixed";
  const figures = [
    arm.partial > 0 && `mean score ${arm.meanScore?.toFixed(2)}`,
    arm.medianAgentSeconds !== null && seconds(arm.medianAgentSeconds),
    arm.medianCalls !== null && plural(arm.medianCalls, "call"),
  ];
  return (
    <div class="badges">
      {arm.graded + arm.undecided > 0 && (
        <Badge kind={arm.undecided > 0 ? "ungraded" : kind}>{successOutOf(arm)}</Badge>
      )}
      {Boolean(arm.timedOut) && <Badge kind="timeout">{arm.timedOut} timed out</Badge>}
      {arm.infra > 0 && <Badge kind="infra">{arm.infra} infra</Badge>}
      {arm.ungraded > 0 && <Badge kind="ungraded">{arm.ungraded} ungraded</Badge>}
      {arm.notRun > 0 && <Badge kind="not_run">{arm.notRun} not run</Badge>}
      <small>{figures.filter(Boolean).join(" · ")}</small>
    </div>
  );
}

/** A column for each arm, which sorts by its mean score. */
export function armColumns<Row extends { arms: Result[] }>(
  arms: { name: string }[],
): Column<Row>[] {
  return arms.map(({ name }, index) => ({
    title: name,
    value: (row) => row.arms[index]!.meanScore,
    cell: (row) => <Cell arm={row.arms[index]!} />,
  }));
}

function Filter({
  by,
  label,
  tasks,
}: {
  by: "site" | "split";
  label: string;
  tasks: TaskRow[];
}): VNode | null {
  const value = useView()[by] ?? "";
  const names = [...new Set(tasks.flatMap((task) => task[by] ?? []))].sort();
  if (names.length < 2 && !value) return null;
  const choices = ["", ...names].map((name): [string, string] => [name, name || "All"]);
  return (
    <Menu label={label} value={value} choices={choices} onChoice={(name) => go({ [by]: name })} />
  );
}

export function Grid({ page: { arms, tasks, sizeNotes } }: { page: RunPage }): VNode {
  const view = useView();
  const kept = listed(tasks, view);
  const hasSites = tasks.some(({ site }) => site !== tasks[0]!.site);
  const name = ({ id, site, split, disagreement }: TaskRow): VNode => (
    <>
      <TaskLink task={id} />
      <small>
        {[hasSites && site, split, disagreement && "arms disagree"].filter(Boolean).join(" · ")}
      </small>
    </>
  );
  // Back undoes a search at once, not letter by letter.
  const search = (q: string): void => go({ q }, Boolean(q && view.q));
  return (
    <div class={kept.length < tasks.length ? "grid filtered" : "grid"}>
      <Note>
        {LEGEND}
        {arms.length > 1 && DISAGREEMENT}
      </Note>
      <Notes all={sizeNotes} />
      <div class="filters">
        <input
          type="search"
          aria-label="Find a task"
          placeholder="Find a task"
          value={view.q ?? ""}
          onInput={(e) => search(e.currentTarget.value)}
        />
        <Filter by="site" label="Site" tasks={tasks} />
        <Filter by="split" label="Split" tasks={tasks} />
        <Menu
          label="Outcome"
          value={OUTCOMES.has(view.outcome ?? "") ? view.outcome! : ""}
          choices={[
            ["", "Any"],
            ...[...OUTCOMES].map(([key, { title }]): [string, string] => [key, title]),
          ]}
          onChoice={(outcome) => go({ outcome })}
        />
        {arms.length > 1 && (
          <label>
            <input
              type="checkbox"
              checked={Boolean(view.disagree)}
              onInput={(e) => go({ disagree: e.currentTarget.checked ? "1" : "" })}
            />
            Arms disagree
          </label>
        )}
        <output class="note">
          {kept.length} of {plural(tasks.length, "task")}
        </output>
      </div>
      <Table
        name="Each task under each arm"
        class="by-arm"
        rows={kept}
        keyOf={({ id }) => id}
        columns={[
          { title: "Task", value: ({ id }) => id, cell: name },
          ...armColumns<TaskRow>(arms),
        ]}
      />
    </div>
  );
}
