/** Among tasks that others wrote, one that cannot be drafted is skipped, and the rest still run. */
import { bindToolset, type Bound, type RunContext } from "../catalog/bind.js";
import type { Suite, TaskInfo } from "../contracts/plugin.js";
import { environmentOf } from "../environments/index.js";
import { tableAt, TaskBuilder } from "../prepare/builder.js";
import { messageOf } from "../util/errors.js";
import { silent } from "../util/host.js";
import type { SelectedArm } from "./arms.js";

export async function skipBrokenTasks(
  run: RunContext,
  suite: Bound<Suite>,
  arms: SelectedArm[],
  tasks: TaskInfo[],
): Promise<TaskInfo[]> {
  if (!suite.plugin.foreignTasks) return tasks;
  const toolsets = await Promise.all(arms.map((arm) => bindToolset(run, arm)));
  const variables = toolsets
    .flatMap(({ plugin, context }) => plugin.credentials?.(context.args) ?? [])
    .map(({ name }) => name);
  let taken: Map<string, string> | undefined;

  async function faultIn(info: TaskInfo): Promise<string | undefined> {
    const task = new TaskBuilder(info);
    await suite.plugin.generate(task, suite.context);
    environmentOf(run).checkSettings(task.browser, "its browser settings");
    for (const name of task.serverNames) {
      const arm = (taken ??= await serversOf(run, arms, info)).get(name);
      if (arm)
        return `has an MCP server named "${name}", as the toolset of ${arm} does. Rename one`;
    }
    const own = tableAt(tableAt(task.config, "environment"), "env");
    const name = variables.find((one) => own[one] && !String(own[one]).startsWith(`\${${one}`));
    return name && `sets the variable ${name}, which a toolset would replace. Rename one`;
  }

  const checked: TaskInfo[] = [];
  for (const info of tasks) {
    const skip =
      info.skip ??
      (await faultIn(info).catch((error: unknown) => messageOf(error)))?.split("\n", 1)[0];
    checked.push({ ...info, skip });
  }
  return checked;
}

/** The arm that brings each server, by the server's name. */
async function serversOf(
  run: RunContext,
  arms: SelectedArm[],
  info: TaskInfo,
): Promise<Map<string, string>> {
  const quiet = { ...run, host: silent(run.host) };
  const servers = new Map<string, string>();
  for (const arm of arms) {
    const { plugin, context } = await bindToolset(quiet, arm);
    const blank = new TaskBuilder(info);
    try {
      await plugin.apply(blank, context);
    } catch {
      // No task is to blame, and it is told when the tasks are drafted in earnest.
    }
    for (const name of blank.serverNames) servers.set(name, arm.name);
  }
  return servers;
}
