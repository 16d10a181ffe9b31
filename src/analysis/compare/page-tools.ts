/** Where the tools of pages make a comparison unfair, or empty. */
import { pageToolsOf } from "../../formats/calls.js";
import type { TrialSummary } from "../../formats/record.js";
import type { Run } from "../../records/run.js";
import { groupBy } from "../../util/group.js";
import { withCases, type Warning } from "./facts.js";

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

export function pageToolWarnings(run: Run): Warning[] {
  const unfair = run.comparisons.flatMap((pair) =>
    unfairTasks(run, pair).map((one) => ({ ...pair, ...one })),
  );
  const alike = run.comparisons.filter(({ baseline, treatment }) => {
    const equipped = [baseline, treatment].filter((arm) => hasWebmcp(run, arm));
    return equipped.length === 1 && sawNoTool(run, equipped[0]!);
  });
  return withCases<Warning>(
    { kind: "page_tools_lacking", cases: unfair },
    { kind: "no_page_tools", cases: alike },
  );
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

function sawNoTool({ trials }: Run, arm: string): boolean {
  const offers = trials.flatMap(
    (trial) =>
      (trial.arm === arm &&
        trial.status !== "infra" &&
        trial.record &&
        pageToolsOf(trial.record)) ||
      [],
  );
  const isEmpty = ({ names, called, unobserved }: (typeof offers)[number]): boolean =>
    names.length === 0 && !called && unobserved === null;
  return offers.length > 0 && offers.every(isEmpty);
}
