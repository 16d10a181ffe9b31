/** The runs on this machine. Two that are ticked can be compared. */
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { outOf, successOutOf } from "../../../util/format.js";
import type { RunsPage } from "../data.js";
import { figures, Table } from "./table.js";
import { TuneLinks } from "./tune.js";
import { ArmName, Badge, Note, Notes } from "./ui.js";

type Row = RunsPage["runs"][number];

function State({ run }: { run: Row }): VNode {
  if (run.going) return <Badge kind="working">Running</Badge>;
  const isComplete = run.graded === run.trials;
  return (
    <Badge kind={isComplete ? "success" : "infra"}>{isComplete ? "Complete" : "Incomplete"}</Badge>
  );
}

export function Runs({ page: { runs, unreadable, tunes } }: { page: RunsPage }): VNode {
  const [ticked, setTicked] = useState<string[]>([]);
  const tick = (id: string): void =>
    setTicked(ticked.includes(id) ? ticked.filter((one) => one !== id) : [...ticked.slice(-1), id]);
  // The list has the newest first, and the older run is the baseline.
  const pair = runs.flatMap(({ id }) => (ticked.includes(id) ? encodeURIComponent(id) : []));
  const name = ({ id }: Row): VNode => (
    <span class="badges">
      {runs.length > 1 && (
        <input
          type="checkbox"
          aria-label={`Compare ${id}`}
          checked={ticked.includes(id)}
          onInput={() => tick(id)}
        />
      )}
      <a href={`runs/${encodeURIComponent(id)}/`}>{id}</a>
    </span>
  );
  const successes = ({ arms }: Row): VNode[] =>
    arms.map((arm, index) => (
      <div>
        <ArmName name={arm.name} index={index} /> <b>{successOutOf(arm)}</b>
      </div>
    ));
  return (
    <section aria-label="Runs">
      <TuneLinks ids={tunes} />
      {runs.length > 1 && (
        <div class="filters">
          {pair.length === 2 ? (
            <a class="button primary" href={`runs/${pair[1]}/vs/${pair[0]}/`}>
              Compare the two runs
            </a>
          ) : (
            <Note>Tick two runs to compare them.</Note>
          )}
        </div>
      )}
      {runs.length > 0 && (
        <Table
          name="Runs on this machine"
          rows={runs}
          keyOf={({ id }) => id}
          columns={[
            { title: "Run", value: ({ id }) => id, cell: name },
            { title: "Benchmark", value: ({ benchmark }) => benchmark },
            {
              title: "Started",
              value: ({ createdAt }) => createdAt,
              cell: ({ createdAt }) =>
                new Date(createdAt).toLocaleString([], { dateStyle: "medium", timeStyle: "short" }),
            },
            {
              title: "State",
              value: (run) => (run.going ? -1 : run.graded / run.trials),
              cell: (run) => <State run={run} />,
            },
            {
              ...figures("Graded", (run: Row) => run.graded),
              cell: (run) => outOf(run.graded, run.trials),
            },
            {
              title: "Successes",
              kind: "prose",
              value: ({ arms, graded }) =>
                graded && arms.reduce((n, arm) => n + arm.success, 0) / graded,
              cell: successes,
            },
          ]}
        />
      )}
      <Notes all={unreadable} />
    </section>
  );
}
