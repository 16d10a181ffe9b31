/** When an arm has fallen from its accepted level, and when it is back. */
import type { Cell } from "../../formats/history.js";
import { tCritical } from "../../stats/distributions.js";
import { driftOf, standardDrift, type Drift } from "../../stats/drift.js";
import { pooledScoreP } from "../../stats/one-sided.js";
import type { Stratum } from "../../stats/permutation.js";
import { mean } from "../../stats/summary.js";
import { groupBy } from "../../util/group.js";
import type { Measure, Reading } from "./facts.js";

/** One task now and at the level. With a null `task`, it is all of them together. */
export interface Match {
  task: string | null;
  site: string | null;
  earlier: Cell[];
  now: Cell[];
}

interface Scale {
  /** Higher is better. */
  values(cell: Cell): number[];
  shown(value: number): number;
  /** The least fall that counts where the other arms did not share it. */
  least: number;
  /** The least where they did, or there are none. The sites alone can explain a smaller one. */
  large: number;
  /** The same for a slide, in which the sites' good and bad weeks even out. */
  largeSlide: number;
}

const RATE = { shown: Number, least: 0.1, large: 0.3, largeSlide: 0.2 };
const SCALES: Record<Measure, Scale> = {
  success: { ...RATE, values: ({ scores }) => scores.map((score) => Number(score === 1)) },
  score: { ...RATE, values: ({ scores }) => scores },
  seconds: {
    values: ({ seconds }) => seconds.map((value) => -Math.log(value)),
    shown: (value) => Math.exp(-value),
    least: Math.log(1.25),
    large: Math.log(2),
    largeSlide: Math.log(1.5),
  },
};
export const MEASURES = Object.keys(SCALES) as Measure[];

/** Two-sided, and shared among a run's arms. `npm run bench -- alarm` shows what it comes to. */
const ALPHA = 0.006;
/** Far lower, as the best stretch was partly lucky, and a false slide lasts for several runs. */
const SLIDE_ALPHA = 0.0001;
const DEGREES = 100;
/** With few trials the standard error misleads, so an exact test must agree. 6 of 6 to 0 of 6 does. */
const EXACT_ALPHA = 0.02;
/** That test takes whole numbers. */
const STEPS = 20;

/** Base is the level, and head is now. */
type TaskDrift = Drift & Stratum & { task: string | null };

/** One arm against its level, on one measure. */
export interface Movement extends Reading {
  measure: Measure;
  /** How much worse it is, on the measure's scale. */
  drop: number;
  drifts: TaskDrift[];
}

/** Null when the run and the level have nothing in common on this measure. */
export function movementOf(matches: Match[], measure: Measure): Movement | null {
  const { values, shown } = SCALES[measure];
  // A fall must hold whatever undecided trials were, so each side takes them at its own extreme.
  const valuesOf = (cells: Cell[], ifUndecided: number): number[] => {
    const all: number[] = [];
    for (const cell of cells) {
      all.push(...values(cell));
      if (measure !== "seconds") for (let n = 0; n < cell.undecided; n++) all.push(ifUndecided);
    }
    return all;
  };
  const drifts = matches.flatMap(({ task, site, earlier, now }) => {
    const [base, head] = [valuesOf(earlier, 0), valuesOf(now, 1)];
    if (base.length === 0 || head.length === 0) return [];
    return { ...driftOf({ base, head }, site ?? task ?? ""), task, base, head };
  });
  if (drifts.length === 0) return null;
  const level = mean(drifts.map(({ base }) => mean(base)!))!;
  const drop = -mean(drifts.map(({ value }) => value))!;
  const worse = drifts
    .filter(({ value }) => value < 0)
    .sort((a, b) => a.value - b.value)
    .flatMap(({ task }) => task ?? []);
  return { measure, level: shown(level), now: shown(level - drop), worse, drop, drifts };
}

/** `others` are the run's other arms that are not flagged, and `arms` counts all of them. */
export function hasFallen(
  own: Movement,
  others: Movement[],
  arms: number,
  slide: boolean,
): boolean {
  const { least, large, largeSlide } = SCALES[own.measure];
  if (own.drop < least || !isWatched(own)) return false;
  const isClear = (drifts: Drift[]): boolean =>
    -standardDrift(drifts) > tCritical(DEGREES, (slide ? SLIDE_ALPHA : ALPHA) / arms);
  const beyond = beyondOthers(own, others);
  const isItsOwn = -(mean(beyond.map(({ value }) => value)) ?? 0) >= least;
  const stands = isItsOwn
    ? isClear(own.drifts) || isClear(beyond)
    : own.drop >= (slide ? largeSlide : large) && isClear(own.drifts);
  return stands && pooledScoreP(own.drifts, STEPS) <= EXACT_ALPHA;
}

/** Without partial credit the mean score repeats success, and outside 0 to 1 it has no scale. */
function isWatched({ measure, drifts }: Movement): boolean {
  if (measure !== "score") return true;
  const scores = drifts.flatMap(({ base, head }) => [...base, ...head]);
  return scores.every((it) => it >= 0 && it <= 1) && scores.some((it) => it > 0 && it < 1);
}

/** Each task's drift less that of the other arms, which takes out what its site did to all. */
function beyondOthers(own: Movement, others: Movement[]): Drift[] {
  const byTask = groupBy(
    others.flatMap(({ drifts }) => drifts.filter(({ task }) => task !== null)),
    ({ task }) => task,
  );
  return own.drifts.flatMap(({ task, cluster, value, variance }) => {
    const theirs = byTask.get(task);
    if (!theirs) return [];
    return {
      cluster,
      value: value - mean(theirs.map((drift) => drift.value))!,
      variance: variance + mean(theirs.map((drift) => drift.variance))! / theirs.length,
    };
  });
}

/** A run that left out most of the tasks that fell cannot say whether they are back. */
export function covers(now: Movement, flagged: Movement): boolean {
  const ran = new Set(now.drifts.map(({ task }) => task));
  const { worse } = flagged;
  return worse.length === 0 || 2 * worse.filter((task) => ran.has(task)).length > worse.length;
}

/** A fall that is merely no longer clear has not ended: most of it must be made up. */
export function isBack(now: Movement, flagged: Movement): boolean {
  return now.drop <= Math.max(SCALES[now.measure].least, flagged.drop / 3);
}
