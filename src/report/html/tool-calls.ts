/** Each tool's failed and slowest calls, gathered as trials are read. */
import type { ToolTallies } from "../../formats/calls.js";
import { glimpse } from "../console.js";
import type { TrialModel } from "../trial.js";
import type { CallRow, ToolCalls } from "./data.js";

/** For each tool in each arm. */
const MAX_FAILED = 100;
const MAX_SLOWEST = 5;

type Listed = Pick<TrialModel<unknown>, "arm" | "task" | "attempt" | "outcome" | "steps">;

const slowestFirst = (a: CallRow, b: CallRow): number => b.durationMs! - a.durationMs!;

const isAmong = (slowest: CallRow[], ms: number): boolean =>
  ms > (slowest[MAX_SLOWEST - 1]?.durationMs ?? -1);

export class CallIndex {
  private readonly byTool = new Map<string, Map<string, ToolCalls>>();

  /** An infra error's calls are left out, as they are of the figures: a lost browser fails any tool. */
  add({ arm, task, attempt, outcome, steps }: Listed): void {
    for (const call of outcome === "infra" ? [] : steps) {
      if (call.kind !== "call") continue;
      const { step, state, durationMs } = call;
      const { failed, slowest } = this.listsOf(call.name, arm);
      const row = (): CallRow => ({
        ...{ arm, task, attempt, step, state, durationMs },
        arguments: glimpse(call.arguments),
        result: call.result && glimpse(call.result, 300),
      });
      if (state !== "ok" && failed.length < MAX_FAILED) failed.push(row());
      if (durationMs !== null && isAmong(slowest, durationMs)) {
        slowest.push(row());
        slowest.sort(slowestFirst).splice(MAX_SLOWEST);
      }
    }
  }

  /** Whether a trial with this tally of the tool could add to its lists. */
  wants(tool: string, arm: string, tally: ToolTallies[string]): boolean {
    const { failed, slowest } = this.listsOf(tool, arm);
    const hasRoom = tally.failed > 0 && failed.length < MAX_FAILED;
    return hasRoom || tally.durationsMs.some((ms) => isAmong(slowest, ms));
  }

  tools(): string[] {
    return [...this.byTool.keys()];
  }

  of(tool: string): ToolCalls {
    const arms = [...(this.byTool.get(tool)?.values() ?? [])];
    return {
      failed: arms.flatMap(({ failed }) => failed),
      slowest: arms.flatMap(({ slowest }) => slowest).sort(slowestFirst),
    };
  }

  private listsOf(tool: string, arm: string): ToolCalls {
    const arms = this.byTool.get(tool) ?? new Map<string, ToolCalls>();
    const lists = arms.get(arm) ?? { failed: [], slowest: [] };
    this.byTool.set(tool, arms.set(arm, lists));
    return lists;
  }
}
