/** The Action's two entry points. Each mode is loaded only when it is asked for. */
import { explain, runToExit } from "../driver/process.js";
import { oneOf } from "../options/parse.js";
import type { Action } from "./context.js";

type Mode = (action: Action) => Promise<unknown>;

const MODES = {
  all: async (action) => (await import("./modes/run.js")).runAll(action),
  plan: async (action) => (await import("./modes/plan.js")).planBenchmark(action),
  run: async (action) => (await import("./modes/run.js")).runOneShard(action),
  replan: async (action) => (await import("./modes/plan.js")).planWave(action, 2),
  aggregate: async (action) => (await import("./modes/conclude.js")).aggregate(action),
  check: async (action) => (await import("./modes/check.js")).check(action),
  "gate-review": async (action) => (await import("./gate/review.js")).reviewChange(action),
  "gate-plan": async (action) => (await import("./modes/plan.js")).planGate(action),
  "gate-wave": async (action) => (await import("./modes/plan.js")).planGateWave(action),
  "gate-verdict": async (action) => (await import("./gate/verdict.js")).giveVerdict(action),
} satisfies Record<string, Mode>;

export async function main(): Promise<void> {
  await perform(async (action) => {
    const names = Object.keys(MODES) as (keyof typeof MODES)[];
    const mode = oneOf(names)(action.input("mode") ?? "all", "input mode");
    const { fetchSubmodules } = await import("./repository/git.js");
    try {
      await fetchSubmodules(action);
      await MODES[mode](action);
    } catch (error) {
      if (mode === "all" || mode === "plan" || mode === "aggregate")
        await (await import("./modes/died.js")).reportDeath(action, error, mode !== "plan");
      throw error;
    }
  });
}

/** Has work only when the main step began trials and did not see them safely uploaded. */
export async function post(): Promise<void> {
  if (!process.env.STATE_running || process.env.STATE_settled) return;
  await perform(async (action) => (await import("./modes/post.js")).cleanUp(action));
}

async function perform(mode: Mode): Promise<void> {
  const { createAction } = await import("./context.js");
  const action = createAction();
  const fail = (error: unknown): void => action.fail(explain(error));
  await runToExit(action.host.log, fail, async () => {
    action.load();
    await mode(action);
  });
}
