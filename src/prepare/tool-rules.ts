import type { ToolRules } from "../formats/plan.js";
import { TOOL_RULES_FILE } from "../formats/tool-rules.js";
import type { TaskBuilder } from "./builder.js";

/**
 * Hands an arm's `[tools]` to `mcp-call-log`. The first `suiteServers` servers are the suite's. Their
 * tools are part of the task, as `finalize` is, so an arm may describe them but not take them away.
 */
export function addToolRules(task: TaskBuilder, suiteServers: number, arm: ToolRules = {}): void {
  const entries = task.servers.flatMap(({ name, hiddenTools = [] }, index) => {
    const { only, hide = [], describe } = index < suiteServers ? { describe: arm.describe } : arm;
    const rules: ToolRules = { only, hide: [...hide, ...hiddenTools], describe };
    return only || describe || rules.hide?.length ? [[name, rules] as const] : [];
  });
  if (entries.length === 0) return;
  task.addTaskFile(TOOL_RULES_FILE, JSON.stringify(Object.fromEntries(entries), null, 2));
}
