/** The task-by-arm grid and its filters. */
import type { VNode } from "preact";
import type { Tally } from "../../../analysis/compare/tally.js";
import { plural, seconds, successOutOf } from "../../../util/format.js";
import type { RunPage, TaskRow } from "../data.js";
import { go, useView, type View } from "./address.js";
import { listed, OUTCOMES } from "./selection.js";
import { column, Table, type Column } from "./table.js";
import { Badge, dotted, Menu, Notes } from "./ui.js";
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
  const figures = dotted(
    arm.partial > 0 && `mean score ${arm.meanScore?.toFixed(2)}`,
    arm.medianAgentSeconds !== null && seconds(arm.medianAgentSeconds),
    arm.medianCalls !== null && plural(arm.medianCalls, "call"),
  );
  return (
    <div class="row">
      {arm.graded + arm.undecided > 0 && (
        <Badge kind={arm.undecided > 0 ? "ungraded" : kind}>{successOutOf(arm)}</Badge>
      )}
      {Boolean(arm.timedOut) && <Badge kind="timeout">{arm.timedOut} timed out</Badge>}
      {arm.infra > 0 && <Badge kind="infra">{arm.infra} infra</Badge>}
      {arm.ungraded > 0 && <Badge kind="ungraded">{arm.ungraded} ungraded</Badge>}
      {arm.notRun > 0 && <Badge kind="not_run">{arm.notRun} not run</Badge>}
      <small>{figures}</small>
    </div>
  );
}

/** A column for each arm, which sorts by its mean score. */
export function armColumns(arms: { name: string }[]): Column<{ arms: Result[] }>[] {
  return arms.map(({ name }, index) => ({
    title: name,
    value: (row) => row.arms[index]!.meanScore,
    cell: (row) => <Cell arm={row.arms[index]!} />,
  }));
}

export function Grid({ page: { arms, tasks, sizeNotes } }: { page: RunPage }): VNode {
  const view = useView();
  const kept = listed(tasks, view);
  const hasSites = tasks.some(({ site }) => site !== tasks[0]!.site);
  const name = ({ id, site, split, disagreement }: TaskRow): VNode => (
    <>
      <TaskLink task={id} />
      <small>{dotted(hasSites && site, split, disagreement && "arms disagree")}</small>
    </>
  );
  const menu = (key: keyof View, label: string, choices: Map<string, string>): VNode => {
    // An outcome that does not exist filters nothing.
    const value = key === "outcome" && !OUTCOMES.has(view.outcome ?? "") ? "" : (view[key] ?? "");
    return <Menu {...{ label, value, choices }} onChoice={(choice) => go({ [key]: choice })} />;
  };
  const menuOfNames = (key: "site" | "split", label: string): VNode | null => {
    const names = ["", ...tasks.flatMap((task) => task[key] ?? []).sort()];
    const choices = new Map(names.map((one) => [one, one || "All"]));
    return choices.size > 2 || view[key] ? menu(key, label, choices) : null;
  };
  const outcomes = [...OUTCOMES].map(([key, { title }]) => [key, title] as const);
  // Back undoes a search at once, not letter by letter.
  const search = (q: string): void => go({ q }, Boolean(q && view.q));
  return (
    <div class={kept.length < tasks.length ? "grid filtered" : "grid"}>
      <Notes all={[arms.length > 1 ? LEGEND + DISAGREEMENT : LEGEND, ...sizeNotes]} />
      <div class="row filters">
        <input
          type="search"
          aria-label="Find a task"
          placeholder="Find a task"
          value={view.q ?? ""}
          onInput={(e) => search(e.currentTarget.value)}
        />
        {menuOfNames("site", "Site")}
        {menuOfNames("split", "Split")}
        {menu("outcome", "Outcome", new Map([["", "Any"], ...outcomes]))}
        {arms.length > 1 && (
          <label class="row">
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
        columns={[column("Task", ({ id }) => id, name), ...armColumns(arms)]}
      />
    </div>
  );
}
