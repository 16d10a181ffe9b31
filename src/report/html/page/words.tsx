/** Sentences, with a link on each task, trial and tool that they name. */
import type { ComponentChildren, VNode } from "preact";
import type { Finding } from "../../words/findings.js";
import type { Part, Sentence } from "../../words/sentence.js";
import { Link, toCall, toTask, toTool, type View } from "./address.js";
import type { Column } from "./table.js";
import { FirstFew, List, Name } from "./ui.js";

function placeOf(part: Part): View | undefined {
  if (part.type === "task") return toTask(part.task, part.attempt);
  if (part.type === "tool") return toTool(part.tool);
  if (part.type !== "trial") return undefined;
  const { step } = part;
  return step === undefined ? toTask(part.task, part.attempt) : toCall({ ...part, step });
}

export function Words({ of }: { of: Sentence }): ComponentChildren {
  return of.map((part) => {
    const place = placeOf(part);
    if (place) return <NameLink name={part.text} to={place} />;
    return part.type === "arm" ? <b>{part.text}</b> : part.text;
  });
}

function NameLink({ name, to }: { name: string; to: View }): VNode {
  return (
    <Link to={to}>
      <Name of={name} />
    </Link>
  );
}

export function TaskLink({ task, attempt }: { task: string; attempt?: number }): VNode {
  return <NameLink name={task} to={toTask(task, attempt)} />;
}

export function ToolLink({ tool }: { tool: string }): VNode {
  return <NameLink name={tool} to={toTool(tool)} />;
}

export const TASK_COLUMN: Column<{ task: string; attempt?: number }> = {
  title: "Task",
  value: ({ task }) => task,
  cell: (row) => <TaskLink {...row} />,
};

/** `name` tells one list from another. */
export function Facts({ name, all }: { name: string; all: Finding[] }): ComponentChildren {
  const cases = (some: Sentence[]): VNode => (
    <List
      all={some.map((one) => (
        <Words of={one} />
      ))}
    />
  );
  const shown = all.map(({ kind, text, items }, at) => {
    const key = `${name} ${kind} ${all.slice(0, at).filter((one) => one.kind === kind).length}`;
    return (
      <div key={key}>
        <p>
          <Words of={text} />
        </p>
        <FirstFew name={key} all={items} show={cases} />
      </div>
    );
  });
  return all.length > 0 && <div class={`card facts ${name}`}>{shown}</div>;
}
