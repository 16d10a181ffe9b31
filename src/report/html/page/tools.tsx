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
import { column, figures, prose, Table, type Column } from "./table.js";
import { ArmName, duration, Fold, List, Name, Note, Window } from "./ui.js";
import { ToolLink } from "./words.js";

const OPEN_UNUSED = 12;

const failures = (count: number, { calls }: ToolSummary): VNode | string =>
  count > 0 ? <b class="failure">{`${count} (${percent(count / calls)})`}</b> : "0";

const FIGURES: Column<ToolSummary>[] = [
  figures("Calls", (tool) => tool.calls),
  figures("Failed", (tool) => tool.failed, failures),
  figures("Repeated", (tool) => tool.repeated),
  figures("Median time", (tool) => tool.medianMs, duration),
  figures("Definition tokens", (tool) => tool.definitionTokens, compact),
  figures("Result tokens", (tool) => tool.resultTokens, compact),
];

function Errors({ arm, all }: { arm: string; all: ToolSummary["errors"] }): VNode {
  const items = all.map((error) => [
    <b>{error.count}×</b>,
    <Link to={toCall({ arm, ...error.example })}>{toolErrorText(error)}</Link>,
  ]);
  return <List class="errors" all={items} />;
}

function armTools(arm: ArmSummary, index: number): VNode | null {
  const { name, tools, unusedTools, toolTokens } = arm;
  if (tools.length + unusedTools.length === 0) return null;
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
      <Errors arm={name} all={tool.errors.slice(0, 3)} />
    </>
  );
  return (
    <div class="arm-tools">
      <h3>
        <ArmName name={name} index={index} /> <small>{costs.join(", ")}</small>
      </h3>
      <Table
        name={`Tools of ${name}`}
        rows={distinctTools(arm).toSorted((a, b) => b.failed - a.failed)}
        limit={12}
        keyOf={(tool) => tool.name}
        columns={[column("Tool", (tool) => tool.name, cell), ...FIGURES]}
      />
      {unusedTools.length > 0 && (
        <Fold
          name={`unused ${name}`}
          open={unusedTools.length <= OPEN_UNUSED}
          summary={`${plural(unusedTools.length, "tool")} never called${wasted}`}
        >
          <List class="row tags" all={unusedTools.map((tool) => Name({ of: tool }))} />
        </Fold>
      )}
    </div>
  );
}

export function Tools({ arms }: { arms: ArmSummary[] }): VNode {
  return (
    <>
      <Note>Open a tool for its failed and slowest calls. {TOOL_LEGEND}</Note>
      {arms.map(armTools)}
    </>
  );
}

const callLink = (call: CallRow): VNode => <Link to={toCall(call)}>{trialName(call)}</Link>;
const callInput = (call: CallRow): VNode => <code>{call.arguments}</code>;
const callResult = ({ state, result }: CallRow): VNode => (
  <code class={state === "ok" ? "" : "failure"}>
    {state === "unanswered" ? "No answer." : result}
  </code>
);

const CALL_COLUMNS: Column<CallRow>[] = [
  column("Call", trialName, callLink),
  figures("Time", (call) => call.durationMs, duration),
  prose("Arguments", (call) => call.arguments, callInput),
  prose("Result", (call) => call.result, callResult),
];

function Calls({ title, rows = [] }: { title: string; rows?: CallRow[] }): VNode {
  return (
    <>
      {rows.length > 0 && <h3>{title}</h3>}
      <Table name={title} rows={rows} limit={15} columns={CALL_COLUMNS} />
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
      <Errors arm={use.arm} all={use.errors} />
    </>
  );
  const failed = uses.reduce((count, use) => count + use.failed, 0);
  return (
    <Window name="tool" title={tool}>
      {uses.length === 0 && <p>No trial of this report called a tool of that name.</p>}
      <Table
        name="Use by arm"
        rows={uses}
        columns={[column("Arm", (use) => use.arm, cell), ...FIGURES]}
      />
      <Note>{problem}</Note>
      <Calls title="Failed calls" rows={data?.failed} />
      <Note>
        {data && data.failed.length < failed && `These are ${data.failed.length} of ${failed}.`}
      </Note>
      <Calls title="Slowest calls" rows={data?.slowest} />
    </Window>
  );
}
