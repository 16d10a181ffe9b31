/** A gate: its verdict, what its replays showed, and the figures behind it. */
import type { VNode } from "preact";
import type { Contrast, Measurements } from "../../../analysis/gate/measurements.js";
import type { GateResult } from "../../../analysis/gate/result.js";
import type { TaskReplay } from "../../../formats/gate.js";
import { DASH, outOf, plural, seconds } from "../../../util/format.js";
import { differenceSentence } from "../../replay.js";
import type { GateView } from "../data.js";
import type { Section } from "./sections.js";
import { figures, prose, Table, type Column, type Columns } from "./table.js";
import { Badge, Diff, List, Note, Notes, Verdict } from "./ui.js";
import { TASK_COLUMN, TaskLink, ToolLink } from "./words.js";

type Side = "base" | "head";

const TONES = { pass: "success", fail: "failure", inconclusive: "ungraded" } as const;

export function GateVerdict({ gate, caveats }: { gate: GateView; caveats: string[] }): VNode {
  return (
    <Verdict kind={TONES[gate.result.verdict]} title={gate.title}>
      <List all={gate.reasons} />
      {gate.summary.map((text) => (
        <p>{text}</p>
      ))}
      <Notes all={[gate.result.notes.join(" "), caveats.join(" ")]} />
    </Verdict>
  );
}

function replayCard({ task, fault, calls, compared, differences, skipped }: TaskReplay): VNode {
  const found =
    differences.length > 0
      ? `${plural(differences.length, "result differs", "results differ")} every time.`
      : "No result differs.";
  const outcome = fault
    ? `could not be replayed: ${fault}`
    : `${compared} of ${plural(calls, "call")} compared. ${found}`;
  return (
    <article class="card replay" aria-label={`Replay of ${task}`}>
      <p>
        <b>
          <TaskLink task={task} />
        </b>
        : {outcome}
      </p>
      {differences.map((one) => (
        <div>
          <p class="row">
            {one.isRegression && <Badge kind="failure">Regression</Badge>}
            {differenceSentence(one)}
          </p>
          <code>{one.arguments}</code>
          {one.diff.length > 0 && <Diff lines={one.diff} />}
        </div>
      ))}
      <Notes
        all={skipped.map((one) => `Call ${one.call}, ${one.tool}, was not played. ${one.reason}`)}
      />
    </article>
  );
}

function Replays({ all }: { all: TaskReplay[] }): VNode {
  const weight = ({ differences }: TaskReplay): number =>
    Number(differences.length > 0) + Number(differences.some((one) => one.isRegression));
  return (
    <>
      <Note>
        A base trial's calls, played twice under base and twice under head, with no model. Lines
        with − are base's, and lines with + are head's.
      </Note>
      {all.toSorted((a, b) => weight(b) - weight(a)).map(replayCard)}
    </>
  );
}

/** A column for base, and one for head. */
function bySide<Row>(noun: string, of: (title: string, side: Side) => Column<Row>): Column<Row>[] {
  return [of(`${noun} under base`, "base"), of(`${noun} under head`, "head")];
}

function contrast<Row>(noun: string, of: (row: Row) => Contrast): Column<Row>[] {
  const share = (title: string, side: Side): Column<Row> =>
    figures(
      title,
      (row) => (of(row)[side].total > 0 ? of(row)[side].hits / of(row)[side].total : null),
      (_, row) => outOf(of(row)[side].hits, of(row)[side].total),
    );
  const limit = (hits: number, row: Row): string =>
    `${hits > 0 ? "≤ " : ""}${hits}/${of(row).head.total}`;
  return [...bySide(noun, share), figures("Fails at", (row) => of(row).failsAt, limit)];
}

const TOOL_COLUMN: Column<{ tool: string | null }> = {
  title: "Tool",
  value: ({ tool }) => tool,
  cell: ({ tool }) => (tool ? <ToolLink tool={tool} /> : DASH),
};

function Measured({ tasks, tools, meanScore }: Measurements): VNode {
  type Task = (typeof tasks)[number];
  const score = (title: string, side: Side): Column<Task> =>
    figures(
      title,
      (task) => task.meanScore[side],
      (value) => value.toFixed(2),
    );
  const ofTasks: Columns<Task> = [
    TASK_COLUMN,
    ...(meanScore ? bySide("Score", score) : contrast<Task>("Success", (task) => task.success)),
    ...bySide<Task>("Time", (title, side) =>
      figures(title, (task) => task.medianSeconds[side], seconds),
    ),
  ];
  const ofTools = contrast<(typeof tools)[number]>("Worked", (tool) => tool.worked);
  return (
    <>
      <Table name="The gate's tasks" rows={tasks} limit={10} columns={ofTasks} />
      <Table name="The gate's tools" rows={tools} limit={10} columns={[TOOL_COLUMN, ...ofTools]} />
      <Note>
        Times are medians of the successes. A tool is counted in the trials that called it. "Fails
        at", where there is one, is the result under head that would fail that row on its own.
      </Note>
    </>
  );
}

export function gateSections({ replays, measured }: GateResult): Section[] {
  const failures = measured?.failures ?? [];
  const columns: Columns<(typeof failures)[number]> = [
    TASK_COLUMN,
    TOOL_COLUMN,
    figures("Times", ({ count }) => count),
    prose("Error", ({ error }) => error),
  ];
  const errors = <Table name="Errors under head" rows={failures} columns={columns} />;
  return [
    ["Replays", replays.length > 0 && <Replays all={replays} />],
    ["Failures under head", failures.length > 0 && errors],
    ["Base and head", measured && measured.tasks.length > 0 && <Measured {...measured} />],
  ];
}
