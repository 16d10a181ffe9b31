/** Sentences, with a link on each task, trial and tool that they name. */
import type { VNode } from "preact";
import type { Finding } from "../../words/findings.js";
import type { Part, Sentence } from "../../words/sentence.js";
import { Link, toCall, toTask, toTool, type View } from "./address.js";
import { Fold, Name } from "./ui.js";

function placeOf(part: Part): View | undefined {
  if (part.type === "task") return toTask(part.task, part.attempt);
  if (part.type === "tool") return toTool(part.tool);
  if (part.type !== "trial") return undefined;
  const { step } = part;
  return step === undefined ? toTask(part.task, part.attempt) : toCall({ ...part, step });
}

export function Words({ of }: { of: Sentence }): VNode {
  const shown = of.map((part) => {
    const place = placeOf(part);
    if (!place) return part.type === "arm" ? <b>{part.text}</b> : part.text;
    return (
      <Link to={place}>
        <Name of={part.text} />
      </Link>
    );
  });
  return <>{shown}</>;
}

export function TaskLink({ task, attempt }: { task: string; attempt?: number }): VNode {
  return <Words of={[{ type: "task", text: task, task, attempt }]} />;
}

export function ToolLink({ tool }: { tool: string }): VNode {
  return <Words of={[{ type: "tool", text: tool, tool }]} />;
}

const OPEN_CASES = 3;

function Cases({ all }: { all: Sentence[] }): VNode | null {
  return all.length > 0 ? (
    <ul>
      {all.map((one) => (
        <li>
          <Words of={one} />
        </li>
      ))}
    </ul>
  ) : null;
}

/** `name` tells one list from another. */
export function Facts({ name, all }: { name: string; all: Finding[] }): VNode | null {
  if (all.length === 0) return null;
  const shown = all.map(({ kind, text, items }, at) => {
    const key = `${name} ${kind} ${all.slice(0, at).filter((one) => one.kind === kind).length}`;
    const rest = items.slice(OPEN_CASES);
    return (
      <div key={key}>
        <p>
          <Words of={text} />
        </p>
        <Cases all={items.slice(0, OPEN_CASES)} />
        {rest.length > 0 && (
          <Fold name={key} summary={`${rest.length} more`}>
            <Cases all={rest} />
          </Fold>
        )}
      </div>
    );
  });
  return <div class={`card facts ${name}`}>{shown}</div>;
}
