/** A shard's Harbor process: what it may see, when it is stopped, and its last job. */
import { setMaxListeners } from "node:events";
import { hostAt } from "../catalog/at-commit.js";
import { harborAgent } from "../harbor/driver/agents.js";
import { agentCredentials } from "../harbor/driver/keys.js";
import { Bridge } from "../harbor/driver/bridge.js";
import { ensureHarbor } from "../harbor/driver/install.js";
import type { Plan } from "../formats/plan.js";
import type { PreparedTasks } from "../prepare/prepare.js";
import type { Host } from "../util/host.js";
import { childEnv } from "../util/process.js";
import { timer } from "../util/wait.js";
import { checkBrowserCommand } from "../plan/arms.js";
import { browserCredentials, credentialsOf, requireCredentials } from "../plan/credentials.js";
import { environmentOf } from "../environments/index.js";
import type { RunLayout } from "../records/layout.js";
import { attemptsByTask, mostAttempts } from "../formats/waves.js";
import { sum } from "../stats/summary.js";

/** After a cancel, how long trials get to end. GitHub kills the step after 10 s. */
const CANCEL_MS = 5000;

/** Harbor sees the variables that trials need, and not those of the suite's host-side hooks. */
export async function openBridge(
  host: Host,
  plan: Plan,
  tasks: PreparedTasks,
  logFile: string,
): Promise<Bridge> {
  const catalog = await hostAt(host, plan.benchmark.commit);
  for (const arm of plan.arms) checkBrowserCommand(catalog, arm);
  const environment = environmentOf(plan);
  const forTrials = [
    ...environment.credentials,
    ...plan.arms.flatMap(browserCredentials),
    ...plan.arms.flatMap((arm) => agentCredentials(arm, host.env)),
    ...[...tasks.values()].flatMap(({ draft }) => draft.credentials),
  ];
  requireCredentials(host, [...forTrials, ...(await credentialsOf(host, plan))]);
  const env = childEnv(host.env, [
    ...forTrials.map(({ name }) => name),
    ...(environment.sandbox.variables ?? []),
  ]);
  const bridge = new Bridge({ venv: await ensureHarbor(host), env, cwd: host.cwd, logFile });
  bridge.start();
  return bridge;
}

/** A signal that stops the trials in flight: on a cancel, or at the deadline. */
export function stopOn(
  cancel: AbortSignal,
  deadline: number,
  bridge: Bridge,
): { signal: AbortSignal; dispose(): void } {
  const controller = new AbortController();
  setMaxListeners(0, controller.signal);
  const timers = [
    timer(deadline - Date.now(), () => controller.abort("The shard reached its deadline.")),
  ];
  const onCancel = (): void => {
    controller.abort("The run was cancelled.");
    timers.push(timer(CANCEL_MS, () => void bridge.close()));
  };
  cancel.addEventListener("abort", onCancel);
  const dispose = (): void => {
    timers.forEach(clearTimeout);
    cancel.removeEventListener("abort", onCancel);
  };
  return { signal: controller.signal, dispose };
}

/** For Harbor's viewer alone, so a failure here is not the run's. */
export async function writeJobFiles(bridge: Bridge, plan: Plan, layout: RunLayout): Promise<void> {
  const trials = sum([...attemptsByTask(plan.waves).values()]);
  for (const arm of plan.arms) {
    const config = { agents: [harborAgent(arm)], n_attempts: mostAttempts(plan.waves) };
    await bridge.request({ op: "write_job", dir: layout.jobDir(arm.name), config, trials });
  }
}
