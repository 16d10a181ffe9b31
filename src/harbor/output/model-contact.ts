/** Whether an agent got as far as its model, judged by what it left and not by what it said. */
import type { Turn } from "../../formats/merge-steps.js";
import { ownAgent, SCRIPTED } from "../driver/own-agents.js";
import { AGENT_TIMEOUT, MODEL_OUTCOMES } from "./error-types.js";
import type { TrialLogs } from "./trial-logs.js";
import { agentSecondsOf, usageOf, type HarborException, type HarborResult } from "./result.js";
import type { TrialDir } from "./trial-dir.js";

const AGENTS_WITHOUT_A_MODEL = new Set([SCRIPTED, "oracle", "nop"]);
/** An agent that has no call log, reports nothing at all, and crashed later than this, may have done its work. */
const EARLY_SECONDS = 30;

export function needsNoModel({ sidecar, result }: TrialDir): boolean {
  return AGENTS_WITHOUT_A_MODEL.has(sidecar?.agent.name ?? result?.agent_info?.name ?? "");
}

/** `ending` is the exception that ended the agent, if one did. */
export function neverReachedModel(
  trial: TrialDir,
  result: HarborResult,
  ending: HarborException | undefined,
  logs: TrialLogs,
): boolean {
  const { name = "", model } = trial.sidecar?.agent ?? {};
  // A command may well work without a model, where its arm names none.
  if (logs.model || (ownAgent(name) && !model)) return false;
  const usage = (["n_input_tokens", "n_output_tokens", "cost_usd"] as const).map((field) =>
    usageOf(result, field),
  );
  const { mcp, page } = logs.tools;
  if (usage.some(Boolean) || needsNoModel(trial) || mcp?.length || page?.length) return false;
  if (ending && MODEL_OUTCOMES.has(ending.exception_type)) return false;
  const turns = logs.turns();
  const isUnread = logs.withheld.some(({ field }) => field === "trajectory" || field === "calls");
  if (isUnread || turns.some(isFromModel)) return false;
  if (turns.length > 0) return true;

  const hasModel = Boolean(trial.sidecar ?? result.agent_info?.model_info?.name);
  if (!hasModel || !ending || ending.exception_type === AGENT_TIMEOUT) return false;
  // An empty call log shows that it never used its tools, however long it kept trying its model.
  return usage[0] === 0 || mcp !== null || (agentSecondsOf(result) ?? Infinity) < EARLY_SECONDS;
}

/** Claude Code writes its own error messages as turns of the agent, with counts of 0. */
function isFromModel({ source, toolCalls, tokens }: Turn): boolean {
  return source === "agent" && (toolCalls.length > 0 || tokens.input !== 0 || tokens.output !== 0);
}
