/** Weekly runs on sites that vary, as history entries, judged by the shipped rule. */
import { deadEntry } from "../../src/analysis/history/entry.js";
import { isRegression } from "../../src/analysis/history/facts.js";
import { buildTrend } from "../../src/analysis/history/trend.js";
import type { HistoryEntry } from "../../src/formats/history.js";
import { mean, sum } from "../../src/stats/summary.js";
import { seededRandom, type Random } from "../../src/util/random.js";

const TASKS = 14;
const ATTEMPTS = 3;

/** Spreads are standard deviations in log odds of success. */
export interface Weather {
  arms: number;
  /** Of a site in a week, for all arms. Half as much again hits each arm alone. */
  site: number;
  /** Of a week, for all sites. */
  week: number;
  /** The chance that a site is down for a week. */
  outage: number;
}

export const USUAL: Weather = { arms: 2, site: 0.7, week: 0.2, outage: 0.03 };

const normal = (random: Random): number =>
  Math.sqrt(-2 * Math.log(1 - random())) * Math.cos(2 * Math.PI * random());

/** A week for each of `falls`, which comes off the last arm's expected success in that week. */
function weeks(weather: Weather, random: Random, falls: number[]): HistoryEntry[] {
  const names = Array.from({ length: weather.arms }, (_, index) => `arm-${index}`);
  const ease = Array.from({ length: TASKS }, () => 1.5 + normal(random));
  const chancesInAWeek = (): number[][] => {
    const week = weather.week * normal(random);
    return ease.map((odds) => {
      const shared = odds + week + weather.site * normal(random);
      const isUp = Number(random() >= weather.outage);
      return names.map(() => isUp / (1 + Math.exp(-shared - (weather.site / 2) * normal(random))));
    });
  };
  const usual = falls.some(Boolean) && mean(Array.from({ length: 20 }, chancesInAWeek).flat(2))!;
  return falls.map((fall, week) => {
    const pace = 0.1 * normal(random);
    const cells = chancesInAWeek().flatMap((chances, index) => {
      const [task, logSeconds] = [`t${index}`, 4 + pace + 0.2 * normal(random)];
      return names.map((arm, place) => {
        const isHit = usual && place === names.length - 1;
        const chance = chances[place]! * (isHit ? 1 - fall / usual : 1);
        const scores = Array.from({ length: ATTEMPTS }, () => Number(random() < chance));
        const seconds = scores
          .filter(Boolean)
          .map(() => Math.exp(logSeconds + 0.3 * normal(random)));
        return { arm, task, site: task, scores, undecided: 0, seconds };
      });
    });
    const arms = names.map((name) => ({
      name,
      agent: "agent",
      model: null,
      refs: {},
      settingsHash: "",
      settings: {},
      planned: TASKS * ATTEMPTS,
      graded: TASKS * ATTEMPTS,
      success: sum(cells.flatMap((cell) => (cell.arm === name ? cell.scores : []))),
      medianAgentSeconds: null,
      costUsd: null,
    }));
    const createdAt = new Date(Date.UTC(2026, 0, 7 * week)).toISOString();
    const blank = deadEntry({ runId: `run-${week}`, benchmark: "weekly", createdAt, url: null });
    return { ...blank, complete: true, tasks: { count: TASKS, hash: "same" }, arms, cells };
  });
}

/** The share of runs, from the second on, in which any steady arm is flagged on any measure. */
export function falseAlarms(weather: Weather, histories: number, length = 16): number {
  const random = seededRandom(["steady", weather]);
  const runs = Array.from({ length: histories }, () =>
    buildTrend("weekly", weeks(weather, random, Array(length).fill(0))).runs.slice(1),
  );
  return mean(runs.flat().map((run) => Number(run.flagged)))!;
}

/** The share of falls that are flagged in their first run, after `earlier` steady ones. */
export function caught(weather: Weather, fall: number, earlier: number, histories: number): number {
  const random = seededRandom(["fall", weather, fall, earlier]);
  const found = Array.from({ length: histories }, () => {
    const { runs, flags } = buildTrend(
      "weekly",
      weeks(weather, random, [...Array(earlier).fill(0), fall]),
    );
    return flags.some(isRegression) && runs.at(-1)!.arms.at(-1)!.flagged.includes("success");
  });
  return mean(found.map(Number))!;
}

/** The share of arms that are flagged in the run in which a slide of `step` a run reaches `fall`. */
export function caughtSliding(
  weather: Weather,
  step: number,
  fall: number,
  histories: number,
): number {
  const random = seededRandom(["slide", weather, step, fall]);
  const slide = Array.from({ length: Math.round(fall / step) }, (_, week) => (week + 1) * step);
  const found = Array.from({ length: histories }, () => {
    const { runs } = buildTrend("weekly", weeks(weather, random, [...Array(6).fill(0), ...slide]));
    return runs.at(-1)!.arms.at(-1)!.flagged.includes("success");
  });
  return mean(found.map(Number))!;
}
