/** Two runs: what was set up differently, and which tasks flipped. */
import type { VNode } from "preact";
import { CHANGE_LEGEND, NO_CHANGE, NO_DIFFERENCE, outcomeText } from "../../across.js";
import type { RunPage } from "../data.js";
import { Table, type Column } from "./table.js";
import { Badge, Note } from "./ui.js";
import { TaskLink } from "./words.js";

type AllChanges = NonNullable<RunPage["changes"]>;

const side = (title: string, key: "before" | "after"): Column<AllChanges["tasks"][number]> => ({
  title,
  kind: "figure",
  value: (row) => row[key].meanScore,
  cell: (row) => outcomeText(row[key]),
});

export function Changes({ changes: { settings, tasks } }: { changes: AllChanges }): VNode {
  return (
    <>
      <div class="card facts">
        <div>
          <p>{settings.length > 0 ? "The runs differ in their configuration." : NO_DIFFERENCE}</p>
          <ul>
            {settings.map((text) => (
              <li>{text}</li>
            ))}
          </ul>
        </div>
      </div>
      {tasks.length > 0 && (
        <Table
          name="Tasks whose outcome changed"
          rows={tasks}
          limit={10}
          columns={[
            {
              title: "Task",
              value: ({ task }) => task,
              cell: ({ task }) => <TaskLink task={task} />,
            },
            { title: "Arm", value: ({ arm }) => arm },
            {
              title: "Change",
              value: ({ change }) => change,
              cell: ({ change }) => (
                <Badge kind={change === "better" ? "success" : "failure"}>{change}</Badge>
              ),
            },
            side("Run 1", "before"),
            side("Run 2", "after"),
            { title: "Why it failed", kind: "prose", value: ({ reason }) => reason },
          ]}
        />
      )}
      <Note>{tasks.length > 0 ? CHANGE_LEGEND : NO_CHANGE}</Note>
    </>
  );
}
