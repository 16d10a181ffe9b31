/** Every test of head against base, with its p-value and whether that fails head. */
import {
  family,
  fisherMember,
  pooledScoreP,
  pooledSuccessP,
  pooledTimeP,
  scoreMember,
  timeRatio,
} from "../../stats/one-sided.js";
import { eachSide, type Sides } from "../../stats/permutation.js";
import { fisherLower, type Share } from "../../stats/proportions.js";
import { mean } from "../../stats/summary.js";
import { times } from "../../util/format.js";
import { pooled, type GateCounts } from "./counts.js";
import type { Regression, Rule } from "./rule.js";

export interface TestResult extends Regression {
  p: number;
  fails: boolean;
  /** The tasks whose trials it tests. */
  tasks: string[];
  /** For a task or tool: head has had no hit at all, and base has. */
  blank: boolean;
}

const LEAST_SETUP_FAILURES = 3;

export function contrast({ base, head }: Sides<Share>, what: string): string {
  return `${head.hits} of ${head.total} ${what} under head, against ${base.hits} of ${base.total} under base`;
}

function meanScores(scores: Sides<number[]>): string {
  const { base, head } = eachSide(scores, (side) => mean(side)?.toFixed(2));
  return `${head} under head, against ${base} under base`;
}

function pooledResults({ tasks, partial }: GateCounts, { levels, margin }: Rule): TestResult[] {
  const all = { subject: null, tasks: tasks.map(({ task }) => task), blank: false };
  const found = (test: TestResult["test"], p: number, message: string): TestResult => {
    const fails = p <= (test === "time" ? levels.time : levels.success);
    return { ...all, test, p, fails, message };
  };
  const successes = tasks.map((task) => task.success);
  const seconds = tasks.map((task) => task.seconds);
  const ratio = timeRatio(seconds);
  const fell = `Success fell: ${contrast(pooled(successes), "trials")}.`;
  const slower = `Head is slower${ratio && ratio > 1 + margin ? `: a success takes ${times(ratio)} the time` : " on some tasks"}.`;
  const results = [
    found("success", pooledSuccessP(successes), fell),
    found("time", pooledTimeP(seconds, 1 + margin), slower),
  ];
  if (!partial) return results;
  const scores = tasks.map((task) => task.scores);
  const flat = { base: scores.flatMap((it) => it.base), head: scores.flatMap((it) => it.head) };
  const lower = `The mean score fell: ${meanScores(flat)}.`;
  return [found("score", pooledScoreP(scores), lower), ...results];
}

function taskResults({ tasks, partial }: GateCounts, { levels }: Rule): TestResult[] {
  const members = tasks.map(({ success, scores }) =>
    partial ? scoreMember(scores) : fisherMember(success),
  );
  const fails = family(members, levels.each);
  return tasks.map(({ task, success, scores }, index) => ({
    test: "task",
    subject: task,
    p: members[index]!.p,
    fails: fails(index),
    tasks: [task],
    blank: scores.base.some(Boolean) && !scores.head.some(Boolean),
    message: partial
      ? `Task ${task} had a mean score of ${meanScores(scores)}.`
      : `Task ${task} succeeded in ${contrast(success, "trials")}.`,
  }));
}

function toolResults({ tools }: GateCounts, { levels }: Rule): TestResult[] {
  const members = tools.map(({ worked }) => fisherMember(worked));
  const fails = family(members, levels.each);
  return tools.map(({ tool, worked, tasks }, index) => ({
    test: "tool",
    subject: tool,
    p: members[index]!.p,
    fails: fails(index),
    tasks,
    blank: worked.base.hits > 0 && worked.head.total > 0 && worked.head.hits === 0,
    message: `Tool ${tool} worked in ${contrast(worked, "trials that called it")}.`,
  }));
}

export function testResults(counts: GateCounts, rule: Rule): TestResult[] {
  return [toolResults, taskResults, pooledResults].flatMap((find) => find(counts, rule));
}

/** Most of head's set-ups fail while base's work. A rare failure under base does not change that. */
function setupBroke({ base, head }: Sides<Share>): boolean {
  const repeatedly = head.hits >= LEAST_SETUP_FAILURES && head.hits * 2 >= head.total;
  const alone =
    base.total > 0 && (base.hits === 0 || fisherLower({ base: head, head: base }) <= 0.001);
  return repeatedly && alone;
}

export function setupRegressions({ tasks }: GateCounts): Regression[] {
  const overall = pooled(tasks.map((task) => task.setupFailures));
  const groups = setupBroke(overall)
    ? [{ task: null, setupFailures: overall }]
    : tasks.filter((task) => setupBroke(task.setupFailures));
  return groups.map(({ task, setupFailures }) => ({
    test: "setup",
    subject: task,
    p: null,
    message: `Set-up ${task ? `of ${task} ` : ""}failed in ${contrast(setupFailures, "tries")}.`,
  }));
}
