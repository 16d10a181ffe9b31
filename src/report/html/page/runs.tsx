/** The runs on this machine. Two that are ticked can be compared. */
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { sum } from "../../../stats/summary.js";
import { outOf, successOutOf } from "../../../util/format.js";
import type { RunsPage } from "../data.js";
import { column, figures, prose, Table, type Columns } from "./table.js";
import { ArmName, Badge, Note, Notes } from "./ui.js";

type Row = RunsPage["runs"][number];

function state({ going, graded, trials }: Row): VNode {
  if (going) return <Badge kind="working" />;
  if (graded === trials) return <Badge kind="success">Complete</Badge>;
  return <Badge kind="infra">Incomplete</Badge>;
}

function started({ createdAt }: Row): string {
  return new Date(createdAt).toLocaleString([], { dateStyle: "medium", timeStyle: "short" });
}

const link = (id: string): VNode => <a href={`runs/${encodeURIComponent(id)}/`}>{id}</a>;

export function Runs({ page: { runs, unreadable, tunes } }: { page: RunsPage }): VNode {
  const [ticked, setTicked] = useState<string[]>([]);
  const tick = (id: string): void =>
    setTicked(ticked.includes(id) ? ticked.filter((one) => one !== id) : [...ticked.slice(-1), id]);
  // The list has the newest first, and the older run is the baseline.
  const pair = runs.flatMap(({ id }) => (ticked.includes(id) ? encodeURIComponent(id) : []));
  const name = ({ id }: Row): VNode => (
    <span class="row">
      {runs.length > 1 && (
        <input
          type="checkbox"
          aria-label={`Compare ${id}`}
          checked={ticked.includes(id)}
          onInput={() => tick(id)}
        />
      )}
      {link(id)}
    </span>
  );
  const successes = ({ arms }: Row): VNode[] =>
    arms.map((arm, index) => (
      <div>
        <ArmName name={arm.name} index={index} /> <b>{successOutOf(arm)}</b>
      </div>
    ));
  const rate = ({ arms, graded }: Row): number =>
    graded && sum(arms.map((arm) => arm.success)) / graded;
  const columns: Columns<Row> = [
    column("Run", ({ id }) => id, name),
    column("Benchmark", ({ benchmark }) => benchmark),
    column("Started", ({ createdAt }) => createdAt, started),
    column("State", (run) => (run.going ? -1 : run.graded / run.trials), state),
    figures(
      "Graded",
      (run) => run.graded,
      (graded, run) => outOf(graded, run.trials),
    ),
    prose("Successes", rate, successes),
  ];
  return (
    <section aria-label="Runs">
      <Notes all={tunes.map((id) => ["Tuning: ", link(id)])} />
      {runs.length > 1 && (
        <div class="row filters">
          {pair.length === 2 ? (
            <a class="button primary" href={`runs/${pair[1]}/vs/${pair[0]}/`}>
              Compare the two runs
            </a>
          ) : (
            <Note>Tick two runs to compare them.</Note>
          )}
        </div>
      )}
      <Table name="Runs on this machine" rows={runs} keyOf={({ id }) => id} columns={columns} />
      <Notes all={unreadable} />
    </section>
  );
}
