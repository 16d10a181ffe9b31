/** Each pair of arms, under both questions: on these tasks, and on tasks like these. */
import type { VNode } from "preact";
import type { Comparison } from "../../../analysis/compare/comparison.js";
import type { Effect } from "../../../analysis/compare/effect.js";
import { intervalOf, pairName, points, times } from "../../../util/format.js";
import type { RunPage } from "../data.js";
import { Fold, List, Note } from "./ui.js";
import { Words } from "./words.js";

interface Measure {
  title: string;
  effect: Effect;
  isRatio?: boolean;
  /** Less of it is better. */
  isCost?: boolean;
}

function questionsOf(pair: Comparison): [title: string, asks: string, measures: Measure[]][] {
  const shared = (effects: Comparison["onTheseTasks"], speed: string): Measure[] => [
    { title: "Success", effect: effects.successDiff },
    ...(pair.partialCredit ? [{ title: "Mean score", effect: effects.scoreDiff }] : []),
    { title: speed, effect: effects.speedup, isRatio: true },
  ];
  const elsewhere: Measure[] = [
    ...shared(pair, "Median speedup"),
    { title: "Mean speedup", effect: pair.timeToSuccess, isRatio: true },
    { title: "Tokens", effect: pair.tokenRatio, isRatio: true, isCost: true },
  ];
  const known = (all: Measure[]): Measure[] => all.filter(({ effect }) => effect.estimate !== null);
  return [
    ["On these tasks", "Would a rerun show it again?", known(shared(pair.onTheseTasks, "Speedup"))],
    ["On tasks like these", "Would other tasks and sites show it?", known(elsewhere)],
  ];
}

/** Zero where the arms are equal. */
const gapOf = (value: number, isRatio = false): number => (isRatio ? Math.log(value) : value);

/** An interval so wide that it says nothing would only be noise. */
function rangeOf({ low, high, clarity }: Effect): [number, number] | [] {
  return clarity === "not_enough_data" || low === null || high === null ? [] : [low, high];
}

/** How far each side of the middle reaches. All ratios share one scale, and all points another. */
function reachOf(measures: Measure[], isRatio = false): number {
  const gaps = measures
    .filter((measure) => Boolean(measure.isRatio) === isRatio)
    .flatMap(({ effect }) => [effect.estimate!, ...rangeOf(effect)])
    .map((value) => Math.abs(gapOf(value, isRatio)));
  return Math.max(0.2, ...gaps.filter(Number.isFinite));
}

function row({ title, effect, isRatio, isCost = false }: Measure, reach: number): VNode {
  const estimate = effect.estimate!;
  const show = isRatio ? times : points;
  const [low, high] = rangeOf(effect);
  const at = (value: number): number =>
    50 + 46 * Math.max(-1, Math.min(1, gapOf(value, isRatio) / reach));
  const isBetter = gapOf(estimate, isRatio) > 0 !== isCost;
  const [tone, word] = {
    clear: isBetter ? ["success", "Clearly better"] : ["failure", "Clearly worse"],
    unclear: ["", "Not clear"],
    not_enough_data: ["", "Too little data"],
  }[effect.clarity];
  return (
    <li>
      <span>
        {title}
        <small class={tone}>{word}</small>
      </span>
      <span class={`interval ${tone}`} aria-hidden>
        {low !== undefined && <i style={{ left: `${at(low)}%`, right: `${100 - at(high!)}%` }} />}
        <b style={{ left: `${at(estimate)}%` }} />
      </span>
      <span>
        <b>{isRatio ? times(estimate) : `${points(estimate)} points`}</b>
        <small>{low !== undefined && intervalOf(low, high!, show)}</small>
      </span>
    </li>
  );
}

export function Comparisons({ pairs }: Pick<RunPage, "pairs">): VNode {
  const all = pairs.flatMap(({ figures }) => questionsOf(figures).flatMap(([, , own]) => own));
  const cards = pairs.map(({ figures, words, advice }) => (
    <article class="card pair" aria-label={pairName(figures)}>
      <p>
        <Words of={words.lead} />
      </p>
      {figures.pairedTasks > 0 && (
        <div class="halves">
          {questionsOf(figures).map(([title, asks, measures]) => (
            <section aria-label={title}>
              <h3>
                {title} <small>{asks}</small>
              </h3>
              <ul>{measures.map((measure) => row(measure, reachOf(all, measure.isRatio)))}</ul>
            </section>
          ))}
        </div>
      )}
      {advice && <p class="well">{advice}</p>}
      {words.results.length > 0 && (
        <Fold name={pairName(figures)} summary="In words">
          <List all={words.results.filter((result) => result !== advice)} />
        </Fold>
      )}
    </article>
  ));
  return (
    <>
      {cards}
      <Note>
        Bars are 95% intervals. Right of the line, the first arm named has the higher figure. Mean
        speedup charges a failure the time limit, and the other speedups count only successes.
        {pairs.length > 1 &&
          " With several pairs, a bar must miss the line by more before it is clear."}
      </Note>
    </>
  );
}
