/** A gate: its verdict, what its replays showed, and the figures behind it. */
import type { VNode } from "preact";
import type { Contrast, Measurements } from "../../../analysis/gate/measurements.js";
import type { GateResult } from "../../../analysis/gate/result.js";
import type { TaskReplay } from "../../../formats/gate.js";
import { DASH, outOf, plural, seconds } from "../../../util/format.js";
import { differenceSentence } from "../../replay.js";
import type { GateView } from "../data.js";
import type { Section } from "./sections.js";
import { figures, Table, type Column } from "./table.js";
import { Badge, Note, Notes, SIGNS } from "./ui.js";
import { TaskLink, ToolLink } from "./words.js";

const TONES = { pass: "success", fail: "failure", inconclusive: "ungraded" } as const;

export function GateVerdict({
  gate: { result, title, reasons, summary },
  caveats,
}: {
  gate: GateView;
  caveats: string[];
}): VNode {
  const tone = TONES[result.verdict];
  return (
    <section class={`card verdict of-${tone}`} aria-label="Verdict">
      <p class={`headline ${tone}`}>
        {SIGNS[tone]} {title}
      </p>
      <ul>
        {reasons.map((reason) => (
          <li>{reason}</li>
        ))}
      </ul>
      {summary.map((text) => (
        <p>{text}</p>
      ))}
      <Note>{result.notes.join(" ")}</Note>
      <Note>{caveats.join(" ")}</Note>
    </section>
  );
}

const LINE_KINDS: Record<string, string> = { "-": "removed", "+": "added" };

function Replay({ replay }: { replay: TaskReplay }): VNode {
  const { task, fault, calls, compared, differences, skipped } = replay;
  const found =
    differences.length > 0
      ? `${plural(differences.length, "result differs", "results differ")} every time.`
      : "No result differs.";
  return (
    <article class="card replay" aria-label={`Replay of ${task}`}>
      <p>
        <b>
          <TaskLink task={task} />
        </b>
        :{" "}
        {fault
          ? `could not be replayed: ${fault}`
          : `${compared} of ${plural(calls, "call")} compared. ${found}`}
      </p>
      {differences.map((one) => (
        <div>
          <p class="badges">
            {one.isRegression && <Badge kind="failure">Regression</Badge>}
            {differenceSentence(one)}
          </p>
          <code>{one.arguments}</code>
          {one.diff.length > 0 && (
            <pre class="diff" tabIndex={0}>
              {one.diff.map((line) => (
                <span class={LINE_KINDS[line.charAt(0)]}>
                  {line}
                  {"\n"}
                </span>
              ))}
            </pre>
          )}
        </div>
      ))}
      <Notes
        all={skipped.map(
          ({ call, tool, reason }) => `Call ${call}, ${tool}, was not played. ${reason}`,
        )}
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
      {all
        .toSorted((a, b) => weight(b) - weight(a))
        .map((replay) => (
          <Replay replay={replay} />
        ))}
    </>
  );
}

function contrast<Row>(noun: string, of: (row: Row) => Contrast): Column<Row>[] {
  const sides = (["base", "head"] as const).map((side): Column<Row> => ({
    title: `${noun} under ${side}`,
    kind: "figure",
    value: (row) => (of(row)[side].total > 0 ? of(row)[side].hits / of(row)[side].total : null),
    cell: (row) => outOf(of(row)[side].hits, of(row)[side].total),
  }));
  const limit = (row: Row): string => {
    const { failsAt, head } = of(row);
    return failsAt === null ? DASH : `${failsAt > 0 ? "≤ " : ""}${failsAt}/${head.total}`;
  };
  return [...sides, { ...figures("Fails at", (row: Row) => of(row).failsAt), cell: limit }];
}

const taskColumn = {
  title: "Task",
  value: ({ task }: { task: string }) => task,
  cell: ({ task }: { task: string }) => <TaskLink task={task} />,
};

const toolColumn = {
  title: "Tool",
  value: ({ tool }: { tool: string | null }) => tool,
  cell: ({ tool }: { tool: string | null }) => (tool ? <ToolLink tool={tool} /> : DASH),
};

function Measured({ measured: { tasks, tools, meanScore } }: { measured: Measurements }): VNode {
  type Task = (typeof tasks)[number];
  const bySide = (
    noun: string,
    key: "meanScore" | "medianSeconds",
    show: (value: number) => string,
  ): Column<Task>[] =>
    (["base", "head"] as const).map((side) =>
      figures(`${noun} under ${side}`, (task) => task[key][side], show),
    );
  return (
    <>
      <Table
        name="The gate's tasks"
        rows={tasks}
        limit={10}
        columns={[
          taskColumn,
          ...(meanScore
            ? bySide("Score", "meanScore", (score) => score.toFixed(2))
            : contrast("Success", (task: Task) => task.success)),
          ...bySide("Time", "medianSeconds", seconds),
        ]}
      />
      {tools.length > 0 && (
        <Table
          name="The gate's tools"
          rows={tools}
          limit={10}
          columns={[
            toolColumn,
            ...contrast("Worked", (tool: (typeof tools)[number]) => tool.worked),
          ]}
        />
      )}
      <Note>
        Times are medians of the successes. A tool is counted in the trials that called it. "Fails
        at", where there is one, is the result under head that would fail that row on its own.
      </Note>
    </>
  );
}

export function gateSections({ replays, measured }: GateResult): Section[] {
  const failures = measured?.failures ?? [];
  return [
    ["Replays", replays.length > 0 && <Replays all={replays} />],
    [
      "Failures under head",
      failures.length > 0 && (
        <Table
          name="Errors under head"
          rows={failures}
          columns={[
            taskColumn,
            toolColumn,
            figures("Times", ({ count }: { count: number }) => count),
            { title: "Error", kind: "prose", value: ({ error }) => error },
          ]}
        />
      ),
    ],
    ["Base and head", measured && measured.tasks.length > 0 && <Measured measured={measured} />],
  ];
}
