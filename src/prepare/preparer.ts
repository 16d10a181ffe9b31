/** Drafts tasks: the suite first, then the browser settings, then the toolset. */
import { join } from "node:path";
import { bindSuite, bindToolset, calling, listTasks, type Bound } from "../catalog/bind.js";
import type { TaskVersion } from "../contracts/draft.js";
import type { Suite, Toolset } from "../contracts/plugin.js";
import { environmentOf } from "../environments/index.js";
import type { ArmVersion, Plan, PlannedArm, TaskSettings, ToolRules } from "../formats/plan.js";
import { SERVERS_FILE } from "../formats/task-layout.js";
import { TOOL_RULES_FILE } from "../formats/tool-rules.js";
import { addAgentLauncher, installAgent, type AgentSettings } from "../harbor/driver/agents.js";
import { installCommand } from "../harbor/driver/command.js";
import { ownAgent } from "../harbor/driver/own-agents.js";
import { InputError } from "../util/errors.js";
import { shown } from "../util/files.js";
import { repositoryRoot } from "../util/git.js";
import type { Host } from "../util/host.js";
import { TaskBuilder } from "./builder.js";

type Arm = AgentSettings &
  Pick<
    PlannedArm,
    "name" | "instruction" | "toolset" | "toolsetArgs" | "webmcp" | "tools" | "version"
  >;

export interface Preparer {
  suite: Bound<Suite>;
  /** In the order of the arms. */
  toolsets: Bound<Toolset>[];
  /** The task as its suite alone makes it: what a configurator sees. */
  generate(taskId: string): Promise<TaskBuilder>;
  /** The task as it runs under one arm. */
  draft(arm: string, taskId: string, settings: TaskSettings): Promise<TaskBuilder>;
}

/** `of` is a selection or a plan. `amend` has the last word on each draft. */
export async function createPreparer(
  host: Host,
  of: Pick<Plan, "benchmark" | "environment" | "browser" | "date" | "screenshots"> & {
    arms: Arm[];
  },
  amend?: (task: TaskBuilder) => void,
): Promise<Preparer> {
  const run = { host, ...of };
  const { browser, capabilities } = environmentOf(of);
  const suite = await bindSuite(run, of.benchmark);
  const tasks = new Map((await listTasks(suite)).map((task) => [task.id, task]));
  const arms = new Map<string, { arm: Arm; toolset: Bound<Toolset> }>();
  for (const arm of of.arms) arms.set(arm.name, { arm, toolset: await bindToolset(run, arm) });

  async function generate(taskId: string, arm?: Arm): Promise<TaskBuilder> {
    const info = tasks.get(taskId);
    const fault = (text: string): Error =>
      new InputError(`${shown(suite.dir)}: task "${taskId}" ${text}.`);
    if (!info) throw fault("was planned, but is gone. Restore it, or start a new run");
    const task = new TaskBuilder(info);
    task.hasToolset = arm?.toolset !== null;
    task.version = arm?.version && taskVersion(host, suite.context, arm.version, taskId);
    await calling(suite, `generate() for "${taskId}"`, () =>
      suite.plugin.generate(task, suite.context),
    );
    if (suite.plugin.foreignTasks) {
      for (const credential of task.credentials) credential.purpose = `the task "${taskId}"`;
    }
    task.goal = task.instruction.trim();
    if (!task.goal) throw fault("has no instruction. Call task.addInstructions() in generate()");
    if (!task.verifier) throw fault("has no verifier. Call task.setVerifier() in generate()");
    // The browser is in the VM and outside the container, so they must share a loopback.
    if (info.servesSite && capabilities.inBrowserVm) {
      task.addEnvironmentFile(
        "docker-compose.yaml",
        "services: { main: { network_mode: host } }\n",
      );
    }
    return task;
  }

  async function draft(name: string, taskId: string, settings: TaskSettings): Promise<TaskBuilder> {
    const found = arms.get(name);
    if (!found) throw new Error(`The plan has no arm ${name}`);
    const { arm, toolset } = found;
    const task = await generate(taskId, arm);
    const suiteServers = task.servers.length;
    Object.assign(task.browser, settings.browser);
    task.webmcp = arm.webmcp ?? false;
    browser.prepare?.(task, capabilities);
    const own = ownAgent(arm.agent);
    task.confined = own?.command !== undefined && !own.hasShell && !capabilities.isolated;
    if (task.confined && task.serverNames.length > suiteServers) {
      throw new InputError(
        `Arm ${name}: task "${taskId}" brings an MCP server of its own, through which a model ` +
          "might reach this machine. Use --env docker.",
      );
    }
    // Before the toolset, so that a new toolset ref leaves the agent's layer cached.
    installAgent(task, arm, capabilities);
    await installCommand(task, arm, toolset.context, { screenshots: of.screenshots !== "off" });
    await calling(toolset, `apply() to "${taskId}"`, () =>
      toolset.plugin.apply(task, toolset.context),
    );
    addAgentLauncher(
      task,
      arm,
      task.servers.map((server) => server.name),
    );
    if (arm.instruction) task.addInstructions(arm.instruction);
    // Last, or the toolset's instructions would read as part of the guidance.
    if (settings.steering) task.addInstructions(`## Site guidance\n\n${settings.steering}`);
    task.notes = [...(suite.plugin.notes ?? []), ...(toolset.plugin.notes ?? [])];
    if (of.screenshots !== "off") {
      task.pictured = task.servers.slice(suiteServers).map((server) => server.name);
      task.addProgram("bench-camera");
    }
    task.addProgram("watch-browser");
    if (task.checks.length > 0) task.addProgram("bench-reward");
    if (task.servers.length > 0) {
      task.addProgram("mcp-call-log");
      task.addProgram("mcp-start");
      task.addTaskFile(SERVERS_FILE, JSON.stringify(task.servers, null, 2));
    }
    addToolRules(task, suiteServers, arm.tools);
    amend?.(task);
    return task;
  }

  return { suite, toolsets: [...arms.values()].map(({ toolset }) => toolset), generate, draft };
}

function taskVersion(host: Host, suite: Host, version: ArmVersion, taskId: string): TaskVersion {
  const { commit, sites } = version;
  const repository = repositoryRoot(host.cwd);
  if (!repository) {
    throw new InputError(`The run builds the commit ${commit}. Go on with it in that repository.`);
  }
  const site = sites[taskId];
  const serve = site && { ...site, folder: join(repository, site.folder) };
  return { commit, repository, tasksFrom: repositoryRoot(suite.cwd) ?? repository, serve };
}

/**
 * Hands an arm's `[tools]` to `mcp-call-log`. The first `suiteServers` servers are the suite's. Their
 * tools are part of the task, as `finalize` is, so an arm may describe them but not take them away.
 */
function addToolRules(task: TaskBuilder, suiteServers: number, arm: ToolRules = {}): void {
  const entries = task.servers.flatMap(({ name, hiddenTools = [] }, index) => {
    const { only, hide = [], describe } = index < suiteServers ? { describe: arm.describe } : arm;
    const rules: ToolRules = { only, hide: [...hide, ...hiddenTools], describe };
    return only || describe || rules.hide?.length ? [[name, rules] as const] : [];
  });
  if (entries.length === 0) return;
  task.addTaskFile(TOOL_RULES_FILE, JSON.stringify(Object.fromEntries(entries), null, 2));
}
