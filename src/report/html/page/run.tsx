/** A run's page: the result first, then what explains it. */
import type { VNode } from "preact";
import type { RunPage } from "../data.js";
import { useView } from "./address.js";
import { ArmCards, Arms, Splits } from "./arms.js";
import { Comparisons } from "./comparisons.js";
import { Changes, Conflicts, Failures } from "./failures.js";
import { gateSections, GateVerdict } from "./gate.js";
import { Grid } from "./grid.js";
import { Trend } from "./history.js";
import { Progress } from "./live.js";
import { Sections } from "./sections.js";
import { TaskWindow } from "./task.js";
import { Tools, ToolWindow } from "./tools.js";
import { Note } from "./ui.js";
import { Facts } from "./words.js";

const LONG_HEADLINE = 200;

function Headline({ page: { headline, shortfall, caveats, live } }: { page: RunPage }): VNode {
  return (
    <section class="card verdict" aria-label="Verdict">
      {live && <span class="eyebrow">So far</span>}
      <p class={headline.length > LONG_HEADLINE ? "headline long" : "headline"}>{headline}</p>
      {shortfall && !live && (
        <p>
          <b class="infra">Incomplete run.</b> {shortfall}
        </p>
      )}
      <Note>{caveats.join(" ")}</Note>
    </section>
  );
}

export function Run({ page }: { page: RunPage }): VNode {
  const { arms, live, changes, diagnosis, conflicts, splits, trend } = page;
  const { tool, task } = useView();
  // A gate has no verdict until it ends, and trials that are yet to run are not missing.
  const gate = live ? null : page.gate;
  const warnings = page.warnings.filter(({ kind }) => !live || kind !== "not_run");
  const hasTools = arms.some(({ tools, unusedTools }) => tools.length + unusedTools.length > 0);
  const cards = <ArmCards arms={arms} />;
  return (
    <>
      <Sections
        all={[
          ["What changed", changes && <Changes {...changes} />],
          ...(gate ? gateSections(gate.result) : []),
          ["Worth a look", diagnosis.length > 0 && <Facts name="diagnosis" all={diagnosis} />],
          ["Warnings", warnings.length > 0 && <Facts name="warning" all={warnings} />],
          ["Comparison", !page.gate && page.pairs.length > 0 && <Comparisons pairs={page.pairs} />],
          ["Conflicts", conflicts.length > 0 && <Conflicts all={conflicts} />],
          ["Why trials failed", page.failures.length > 0 && <Failures page={page} />],
          ["Arms", arms.length > 0 && <Arms page={page}>{changes && cards}</Arms>],
          ["Splits", splits.length > 0 && <Splits splits={splits} />],
          ["Tools", hasTools && <Tools arms={arms} />],
          ["Trend", trend && <Trend {...trend} />],
          ["Tasks", page.tasks.length > 0 && <Grid page={page} />],
        ]}
      >
        {live && <Progress live={live} arms={arms} />}
        {gate && <GateVerdict gate={gate} caveats={page.caveats} />}
        {!page.gate && <Headline page={page} />}
        {!changes && cards}
      </Sections>
      {tool && <ToolWindow page={page} tool={tool} />}
      {/* The window that opened last is on top, so a task opens again over a new tool. */}
      {task && <TaskWindow key={Boolean(tool)} page={page} id={task} />}
    </>
  );
}
