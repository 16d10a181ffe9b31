import { environmentOf } from "../../environments/index.js";
import type { Plan, PlannedArm } from "../../formats/plan.js";
import type { Run } from "../../records/run.js";
import { leavesOf } from "../../util/hash.js";

/** A setting that two arms do not share. Null where an arm leaves it unset. */
export interface Difference {
  setting: string;
  baseline: string | null;
  treatment: string | null;
}

type Settings = Map<string, string>;

export function flatten(table: object): [string, string][] {
  return leavesOf(table).map(([key, value]) => [
    key,
    typeof value === "string" ? value : JSON.stringify(value),
  ]);
}

/** Named as in the arm's file. A setting that the run's browser ignored made no difference. */
function plannedSettings(plan: Plan, arm: PlannedArm): Settings {
  const { capabilities, ignoredSettings } = environmentOf(plan);
  const ignored = ignoredSettings(arm.browser);
  return new Map(
    flatten({
      agent: arm.agent,
      model: arm.model,
      agent_version: arm.agentVersion,
      agent_kwargs: arm.agentKwargs,
      disable_web_search: arm.disableWebSearch,
      max_steps: arm.maxSteps,
      instruction: arm.instruction,
      base_url: arm.baseUrl,
      toolset: arm.toolset,
      toolset_args: arm.toolsetArgs,
      tools: arm.tools,
      browser: {
        command: arm.browserCommand,
        webmcp: arm.webmcp,
        config: Object.fromEntries(
          Object.entries(arm.browser).filter(([key]) => !ignored.includes(key)),
        ),
        video: capabilities.video ? arm.video : null,
        configurator: arm.configurator,
        configurator_args: arm.configuratorArgs,
      },
    }),
  );
}

export function recordedSettings(run: Run, arm: string): Settings {
  const agents = run.trials.filter((trial) => trial.arm === arm).map(({ record }) => record?.agent);
  const seen = (field: "name" | "model" | "version"): string | null =>
    [...new Set(agents.map((agent) => agent?.[field]))].filter(Boolean).sort().join(", ") || null;
  return new Map(
    flatten({ agent: seen("name"), model: seen("model"), agent_version: seen("version") }),
  );
}

export function settingsOf(run: Run, name: string): Settings {
  const planned = run.plan?.arms.find((arm) => arm.name === name);
  return planned ? plannedSettings(run.plan!, planned) : recordedSettings(run, name);
}

/** From the plan. Without one, only the agent, its model and its version are known. */
export function armDifferences(run: Run, baseline: string, treatment: string): Difference[] {
  return differencesBetween(settingsOf(run, baseline), settingsOf(run, treatment));
}

export function differencesBetween(before: Settings, after: Settings): Difference[] {
  // Two toolsets have different args as a matter of course.
  const sameToolset = before.get("toolset") === after.get("toolset");
  return [...new Set([...before.keys(), ...after.keys()])]
    .filter((setting) => sameToolset || !setting.startsWith("toolset_args."))
    .map((setting) => ({
      setting,
      baseline: before.get(setting) ?? null,
      treatment: after.get(setting) ?? null,
    }))
    .filter((difference) => difference.baseline !== difference.treatment);
}
