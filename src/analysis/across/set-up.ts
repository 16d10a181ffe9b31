/** What was set up differently in two runs, as far as their plans and records tell. */
import { environmentOf } from "../../environments/index.js";
import type { Plan } from "../../formats/plan.js";
import { mostAttempts } from "../../formats/waves.js";
import { groupBy } from "../../util/group.js";
import { canonicalJson } from "../../util/hash.js";
import {
  differencesBetween,
  flatten,
  recordedSettings,
  settingsOf,
  type Difference,
} from "../compare/arm-differences.js";
import type { PlannedRun, TwoRuns } from "./join.js";

/** A part of the tasks whose contents changed, such as a server's files. Only hashes are kept. */
export interface ChangedPart {
  part: string;
  tasks: string[];
}

/** Settings that hold for every arm. */
export function runDifferences([first, second]: TwoRuns): Difference[] {
  const [before, after] = [runSettings(first), runSettings(second)];
  const isUnknown = (setting: string): boolean =>
    [BUNDLED, JUDGE].includes(setting) && !(before.has(setting) && after.has(setting));
  return differencesBetween(before, after).filter(({ setting }) => !isUnknown(setting));
}

const BUNDLED = "bundled programs";
const JUDGE = "judge";

function runSettings({ plan, judgements }: PlannedRun): Map<string, string> {
  return new Map(
    flatten({
      benchmark: plan.benchmark.name,
      suite: plan.benchmark.suite,
      suite_args: plan.benchmark.suiteArgs,
      env: plan.environment,
      browser: plan.browser,
      "base image": environmentOf(plan).capabilities.isolated ? plan.images.base : null,
      screenshots: plan.screenshots !== "off",
      attempts: mostAttempts(plan.waves),
      concurrency: plan.limits.concurrency,
      [BUNDLED]: plan.fingerprint?.programs,
      [JUDGE]: judgements?.model,
    }),
  );
}

export function armChanges(runs: TwoRuns, arm: string): Difference[] {
  const [before, after] = [settingsOf(runs[0], arm), settingsOf(runs[1], arm)];
  // An arm that pins no version runs whichever is newest, and only its trials say which.
  const [was, is] = runs.map((run) => recordedSettings(run, arm).get("agent_version"));
  if (was && is) {
    if (!before.has("agent_version")) before.set("agent_version", was);
    if (!after.has("agent_version")) after.set("agent_version", is);
  }
  return differencesBetween(before, after);
}

/** The settings that are written into each part of a task, and so change it. */
const WRITTEN_INTO: Record<string, RegExp> = {
  "the instruction": /^(instruction$|toolset)/,
  "the settings": /^(browser\.|toolset|agent$|env$)/,
  "the set-up": /^(toolset|tools\.|agent$|agent_kwargs\.|max_steps$|screenshots$)/,
  "the task's files": /^(toolset|tools\.|agent$|agent_kwargs\.|max_steps$)/,
  "the image": /^(toolset|agent|env$)/,
};

/** Leaves out a change that only repeats a setting which the report names. */
export function changedParts(runs: TwoRuns, arm: string, tasks: string[]): ChangedPart[] {
  const hasFingerprints = runs.every(({ plan }) => plan.fingerprint);
  const partsOf = (plan: Plan, task: string): Record<string, string> => {
    const settled = plan.settings[arm]?.[task];
    const hasConfigurator = plan.arms.some((one) => one.name === arm && one.configurator);
    return {
      ...(hasFingerprints
        ? plan.fingerprint!.tasks[arm]?.[task]
        : {
            "the instruction": settled?.instructionHash ?? "",
            "the time limit": String(plan.tasks.find(({ id }) => id === task)?.timeLimitSeconds),
          }),
      ...(hasConfigurator && {
        "the configurator's answer": canonicalJson([settled?.browser, settled?.steering]),
      }),
    };
  };
  const named = [...runDifferences(runs), ...armChanges(runs, arm)].map(({ setting }) => setting);
  const isRepeat = (part: string, task: string): boolean => {
    const [before, after] = runs.map(({ plan }) => plan.fingerprint?.suite?.[task]);
    if (before !== undefined && before === after) {
      return named.some((setting) => WRITTEN_INTO[part]?.test(setting));
    }
    return part === "the settings" && named.some((setting) => setting.startsWith("suite_args."));
  };
  const changes = tasks.flatMap((task) => {
    const [before, after] = [partsOf(runs[0].plan, task), partsOf(runs[1].plan, task)];
    // An empty hash marks a part that differs each time it is made, so it cannot be compared.
    return Object.keys({ ...before, ...after })
      .filter((part) => before[part] !== after[part] && before[part] !== "" && after[part] !== "")
      .filter((part) => !isRepeat(part, task))
      .map((part) => ({ part, task }));
  });
  return [...groupBy(changes, ({ part }) => part)].map(([part, own]) => ({
    part,
    tasks: own.map(({ task }) => task),
  }));
}
