/** The arms: each at a glance, all their figures, and their results in each split. */
import type { VNode } from "preact";
import type { ArmSummary } from "../../../analysis/compare/arms.js";
import type { SplitSummary } from "../../../analysis/compare/tally.js";
import { DASH, dollars, percent, seconds } from "../../../util/format.js";
import type { RunPage } from "../data.js";
import { Link } from "./address.js";
import { armColumns } from "./grid.js";
import { Plots } from "./plots.js";
import { column, figures, Table, type Column } from "./table.js";
import { ArmName, dotted, Notes, type Children } from "./ui.js";

/** A range where trials that lack only the judge's verdict may go either way. */
function rateOf({ success, graded, undecided }: ArmSummary): string {
  const all = graded + undecided;
  if (all === 0) return DASH;
  const ends = undecided > 0 ? [success, success + undecided] : [success];
  return ends.map((count) => percent(count / all)).join("–");
}

function armCard(arm: ArmSummary, index: number): VNode {
  const shares = [
    ["success", arm.success, "succeeded"],
    ["failure", arm.graded - arm.success, "failed"],
    ["infra", arm.infra, "infra"],
    ["ungraded", arm.ungraded, "ungraded"],
    ["not_run", arm.notRun, "not run"],
  ] as const;
  const present = shares.filter(([, count]) => count > 0);
  const facts = [
    ["Mean score", arm.partial > 0 && arm.meanScore?.toFixed(2)],
    ["Median time", arm.medianAgentSeconds !== null && seconds(arm.medianAgentSeconds)],
    ["Time per success", arm.secondsPerSuccess !== null && seconds(arm.secondsPerSuccess)],
    ["Cost per success", arm.costPerSuccessUsd && dollars(arm.costPerSuccessUsd)],
  ].filter(([, text]) => text);
  return (
    <li class="card">
      <h3>
        <ArmName name={arm.name} index={index} />
      </h3>
      <strong>{rateOf(arm)}</strong>
      <div class="shares" aria-hidden>
        {present.map(([kind, count]) => (
          <i class={kind} style={{ flexGrow: count }} />
        ))}
      </div>
      <small>{dotted(...present.map(([, count, word]) => `${count} ${word}`))}</small>
      <dl class="stats">
        {facts.map(([label, text]) => (
          <div>
            <dt>{label}</dt>
            <dd>{text}</dd>
          </div>
        ))}
      </dl>
    </li>
  );
}

export function ArmCards({ arms }: Pick<RunPage, "arms">): VNode {
  return (
    <ul class="arm-cards" aria-label="Success of each arm">
      {arms.map(armCard)}
    </ul>
  );
}

export function Arms({ page, children }: { page: RunPage } & Children): VNode {
  const { head, rows, values } = page.armTable;
  const columns = head.map((title, at): Column<number> => ({
    title,
    kind: at === 0 ? undefined : typeof values[0]?.[at] === "string" ? "prose" : "figure",
    value: (arm) => values[arm]![at]!,
    cell: (arm) => (at === 0 ? <ArmName name={rows[arm]![0]!} index={arm} /> : rows[arm]![at]),
  }));
  return (
    <>
      {children}
      <Plots arms={page.arms} tasks={page.tasks} />
      <Table name="Figures of each arm" rows={[...rows.keys()]} columns={columns} />
      <Notes all={page.armNotes} />
    </>
  );
}

export function Splits({ splits }: Pick<RunPage, "splits">): VNode {
  const link = ({ name }: SplitSummary): VNode | string =>
    name === null ? "In no split" : <Link to={{ split: name, section: "tasks" }}>{name}</Link>;
  const columns: Column<SplitSummary>[] = [
    column("Split", ({ name }) => name, link),
    figures("Tasks", ({ tasks }) => tasks),
    ...armColumns(splits[0]!.arms),
  ];
  return <Table name="Results by split" class="by-arm" rows={splits} columns={columns} />;
}
