/** Each arm's tools, and the window of one tool with its failed and slowest calls. */
import type { VNode } from "preact";
import type { ArmSummary } from "../../../analysis/compare/arms.js";
import type { ToolSummary } from "../../../analysis/compare/tools.js";
import { compact, percent, plural, trialName } from "../../../util/format.js";
import { distinctTools, TOOL_LEGEND } from "../../tool-use.js";
import { toolErrorText } from "../../words/diagnosis.js";
import { dataAddress, type CallRow, type RunPage, type ToolCalls } from "../data.js";
import { Link, toCall } from "./address.js";
import { useData } from "./source.js";
import { figures, Table, type Column } from "./table.js";
import { ArmName, duration, Fold, Name, Note, Window } from "./ui.js";
import { ToolLink } from "./words.js";

const OPEN_UNUSED = 12;

function toolFigures<Row extends ToolSummary>(): Column<Row>[] {
  const failed = ({ failed: count, calls }: Row): VNode | string =>
    count > 0 ? (
      <b class="failure">
        {count} ({percent(count / calls)})
      </b>
    ) : (
      "0"
    );
  return [
    figures("Calls", (tool) => tool.calls),
    { ...figures("Failed", (tool: Row) => tool.failed), cell: failed },
    figures("Repeated", (tool) => tool.repeated),
    figures("Median time", (tool) => tool.medianMs, duration),
    figures("Definition tokens", (tool) => tool.definitionTokens, compact),
    figures("Result tokens", (tool) => tool.resultTokens, compact),
  ];
}

function Errors({ arm, tool }: { arm: string; tool: ToolSummary }): VNode {
  return (
    <ul class="errors">
      {tool.errors.map((error) => (
        <li>
          <b>{error.count}×</b>
          <Link to={toCall({ arm, ...error.example })}>{toolErrorText(error)}</Link>
        </li>
      ))}
    </ul>
  );
}

function ArmTools({ arm, index }: { arm: ArmSummary; index: number }): VNode {
  const { name, tools, unusedTools, toolTokens } = arm;
  const costs = [
    toolTokens.definitions !== null &&
      `definitions take about ${compact(toolTokens.definitions)} tokens in each request`,
    toolTokens.results !== null && `results about ${compact(toolTokens.results)} tokens a trial`,
  ].filter(Boolean);
  const wasted = toolTokens.unused
    ? `, about ${compact(toolTokens.unused)} tokens in each request`
    : "";
  const cell = (tool: ToolSummary): VNode => (
    <>
      <ToolLink tool={tool.name} />
      <Errors arm={name} tool={{ ...tool, errors: tool.errors.slice(0, 3) }} />
    </>
  );
  return (
    <div class="arm-tools">
      <h3>
        <ArmName name={name} index={index} /> <small>{costs.join(", ")}</small>
      </h3>
      {tools.length > 0 && (
        <Table
          name={`Tools of ${name}`}
          rows={distinctTools(arm).toSorted((a, b) => b.failed - a.failed)}
          limit={12}
          keyOf={(tool) => tool.name}
          columns={[{ title: "Tool", value: (tool) => tool.name, cell }, ...toolFigures()]}
        />
      )}
      {unusedTools.length > 0 && (
        <Fold
          name={`unused ${name}`}
          open={unusedTools.length <= OPEN_UNUSED}
          summary={`${plural(unusedTools.length, "tool")} never called${wasted}`}
        >
          <ul class="tags">
            {unusedTools.map((tool) => (
              <li>
                <Name of={tool} />
              </li>
            ))}
          </ul>
        </Fold>
      )}
    </div>
  );
}

export function Tools({ arms }: { arms: ArmSummary[] }): VNode {
  return (
    <>
      <Note>Open a tool for its failed and slowest calls. {TOOL_LEGEND}</Note>
      {arms.map(
        (arm, index) =>
          arm.tools.length + arm.unusedTools.length > 0 && <ArmTools arm={arm} index={index} />,
      )}
    </>
  );
}

function Calls({ title, rows }: { title: string; rows: CallRow[] }): VNode | null {
  if (rows.length === 0) return null;
  const result = ({ state, result: text }: CallRow): VNode => (
    <code class={state === "ok" ? "" : "failure"}>
      {state === "unanswered" ? "No answer." : text}
    </code>
  );
  return (
    <>
      <h3>{title}</h3>
      <Table
        name={title}
        rows={rows}
        limit={15}
        columns={[
          {
            title: "Call",
            value: trialName,
            cell: (call) => <Link to={toCall(call)}>{trialName(call)}</Link>,
          },
          figures("Time", (call: CallRow) => call.durationMs, duration),
          {
            title: "Arguments",
            kind: "prose",
            value: (call) => call.arguments,
            cell: (call) => <code>{call.arguments}</code>,
          },
          { title: "Result", kind: "prose", value: (call) => call.result, cell: result },
        ]}
      />
    </>
  );
}

export function ToolWindow({ page, tool }: { page: RunPage; tool: string }): VNode {
  const { data, problem } = useData<ToolCalls>(dataAddress({ tool }));
  const uses = page.arms.flatMap(({ name: arm, tools }, index) =>
    tools.flatMap((one) => (one.name === tool ? { ...one, arm, index } : [])),
  );
  const cell = (use: (typeof uses)[number]): VNode => (
    <>
      <ArmName name={use.arm} index={use.index} />
      <Errors arm={use.arm} tool={use} />
    </>
  );
  const failed = uses.reduce((count, use) => count + use.failed, 0);
  return (
    <Window name="tool" title={tool}>
      {uses.length === 0 ? (
        <p>No trial of this report called a tool of that name.</p>
      ) : (
        <Table
          name="Use by arm"
          rows={uses}
          columns={[{ title: "Arm", value: ({ arm }) => arm, cell }, ...toolFigures()]}
        />
      )}
      <Note>{problem}</Note>
      <Calls title="Failed calls" rows={data?.failed ?? []} />
      <Note>
        {data && data.failed.length < failed && `These are ${data.failed.length} of ${failed}.`}
      </Note>
      <Calls title="Slowest calls" rows={data?.slowest ?? []} />
    </Window>
  );
}
