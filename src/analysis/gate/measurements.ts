/** The figures behind a verdict. */
import type { Run } from "../../records/run.js";
import type { Share } from "../../stats/proportions.js";
import { mean, median } from "../../stats/summary.js";
import { eachSide, pooled, timeDoubt, type GateCounts, type Sides } from "./counts.js";
import { headFailures, type Failure } from "./failures.js";
import { ruleOf, type GateSettings, type Rule } from "./rule.js";
import {
  failingHits,
  failingSuccesses,
  failingTimeRatio,
  ruledOut,
  type RuledOut,
} from "./sensitivity.js";
import { family, fisherMember, timeRatio } from "./tests.js";
import type { Decision } from "./verdict.js";

export interface Contrast extends Sides<Share> {
  /** Head fails with this many hits or fewer. Null when the trials are too few for that. */
  failsAt: number | null;
}

export interface Measurements {
  success: Contrast;
  /** Null unless some score lies between 0 and 1. */
  meanScore: Sides<number | null> | null;
  /** Head's time over base's, the ratio at which it fails, and the slowdown that does not block. */
  time: { ratio: number | null; failsAt: number | null; margin: number };
  ruledOut: RuledOut;
  tasks: {
    task: string;
    success: Contrast;
    meanScore: Sides<number | null>;
    medianSeconds: Sides<number | null>;
  }[];
  tools: { tool: string; worked: Contrast }[];
  /** Changed tools that no graded trial called under head. */
  uncalledTools: string[];
  failures: Failure[];
}

function contrasts(all: Sides<Share>[], { levels }: Rule): Contrast[] {
  const fails = family(all.map(fisherMember), levels.each);
  return all.map((shares, index) => ({
    ...shares,
    failsAt: failingHits(shares, (worse) => fails(index, fisherMember(worse))),
  }));
}

export function measure(
  run: Run,
  counts: GateCounts,
  settings: GateSettings,
  { verdict, regressions }: Decision,
): Measurements {
  const { tasks, tools, partial } = counts;
  const rule = ruleOf(settings, tasks.length);
  const successes = tasks.map((task) => task.success);
  const seconds = tasks.map((task) => task.seconds);
  const ofTask = partial
    ? successes.map((shares) => ({ ...shares, failsAt: null }))
    : contrasts(successes, rule);
  const called = tools.filter(({ worked }) => worked.base.total + worked.head.total > 0);
  const ofTool = contrasts(
    called.map((tool) => tool.worked),
    rule,
  );
  const uncalled = settings.tools ? tools.filter((tool) => !tool.worked.head.total) : [];
  return {
    success: { ...pooled(successes), failsAt: failingSuccesses(successes, rule) },
    meanScore: partial
      ? eachSide(counts.graded, (side) => mean(side.flatMap(({ score }) => score ?? [])))
      : null,
    time: {
      ratio: counts.timedDifferently ? null : timeRatio(seconds),
      failsAt: timeDoubt(counts) ? null : failingTimeRatio(seconds, rule),
      margin: rule.margin,
    },
    ruledOut: ruledOut(counts),
    tasks: tasks.map((task, index) => ({
      task: task.task,
      success: ofTask[index]!,
      meanScore: eachSide(task.scores, mean),
      medianSeconds: eachSide(task.seconds, median),
    })),
    tools: called.map(({ tool }, index) => ({ tool, worked: ofTool[index]! })),
    uncalledTools: uncalled.map(({ tool }) => tool),
    failures: verdict === "pass" ? [] : headFailures(run, counts, regressions),
  };
}
