/** Where the tools of pages make a comparison unfair, or empty. */
import { pageToolsOf, type PageTools } from "../../formats/calls.js";
import type { TrialSummary } from "../../formats/record.js";
import type { Run } from "../../records/run.js";
import { groupBy } from "../../util/group.js";

type Pair = Run["comparisons"][number];

/**
 * The tasks that an arm of a pair could not pass, as they expect a call of a page's tool that it
 * was not set up to have. An arm that has WebMCP and lost a tool has failed, and is compared.
 */
export function unfairTasks(run: Run, pair: Pair): { task: string; lacking: string[] }[] {
  const tasks = (run.plan?.tasks ?? []).filter((task) => task.expectedTools);
  const byTask = groupBy(tasks.length > 0 ? run.trials : [], (trial) => trial.task);
  const arms = [pair.baseline, pair.treatment];
  return tasks.flatMap(({ id: task, expectedTools = [] }) => {
    const has = (arm: string, tool: string, via: "mcp" | "page"): boolean =>
      (byTask.get(task) ?? []).some(
        (trial) => trial.arm === arm && trial.record && toolsIn(trial.record, via).includes(tool),
      );
    const ofPage = expectedTools.filter((tool) => !run.arms.some((arm) => has(arm, tool, "mcp")));
    if (expectedTools.length > 0 && ofPage.length === 0) return [];
    const isEquipped = (arm: string): boolean =>
      hasWebmcp(run, arm) || ofPage.some((tool) => has(arm, tool, "page"));
    const lacking = arms.filter((arm) => !isEquipped(arm));
    // Where no arm has page tools, nothing shows that the task means one.
    return lacking.length > 0 && run.arms.some(isEquipped) ? { task, lacking } : [];
  });
}

/** The name under which an MCP server offers a page's tool, such as `webmcp_add` for `site/add`. */
export function mcpNameOf(pageTool: string): string {
  return `webmcp_${pageTool.slice(pageTool.indexOf("/") + 1).replace(/[^\w-]/g, "_")}`;
}

function hasWebmcp({ plan }: Run, name: string): boolean {
  return plan?.arms.some((arm) => arm.name === name && arm.webmcp) ?? false;
}

/** Those that were offered or called, as their page or server names them. */
function toolsIn({ offeredTools, calls }: TrialSummary, via: "mcp" | "page"): string[] {
  return [...Object.entries(offeredTools), ...Object.entries(calls?.byTool ?? {})]
    .filter(([, tool]) => tool.via === via)
    .map(([name]) => (via === "page" ? name.slice(name.indexOf("/") + 1) : name));
}

/** One arm of the pair has WebMCP, and no page offered it a tool. */
export function sawNoPageTool(run: Run, { baseline, treatment }: Pair): boolean {
  const equipped = [baseline, treatment].filter((arm) => hasWebmcp(run, arm));
  if (equipped.length !== 1) return false;
  const offers = run.trials
    .filter(({ arm, status }) => arm === equipped[0] && status !== "infra")
    .flatMap(({ record }) => (record && pageToolsOf(record)) ?? []);
  const isEmpty = ({ names, called, unobserved }: PageTools): boolean =>
    names.length === 0 && !called && unobserved === null;
  return offers.length > 0 && offers.every(isEmpty);
}
