/** Goes through a benchmark's runs in order, and keeps the accepted levels and the flags. */
import type { HistoryEntry } from "../../formats/history.js";
import { mean, sum } from "../../stats/summary.js";
import { order } from "../../util/hash.js";
import type { Change, Fall, HistoryFact, Measure } from "./facts.js";
import { Level } from "./level.js";
import { covers, hasFallen, isBack, MEASURES, movementOf, type Movement } from "./rule.js";

type Fact<Kind> = Extract<HistoryFact, { kind: Kind }>;

/** Fewer trials than this can all fail by chance. */
const MIN_COLLAPSED_TRIALS = 4;

/** How an arm stood in one run. */
export interface ArmStanding {
  name: string;
  graded: number;
  success: number;
  undecided: number;
  /** Its rate of success and the accepted one, on the tasks that both have. Null without any. */
  compared: { now: number; level: number } | null;
  flagged: Measure[];
}

interface Watch {
  level: Level;
  flags: Map<Measure, { raised: Movement; fall: Fall }>;
  /** The last run that spoke for its flags, which a person accepts by accepting them. */
  flaggedIn?: HistoryEntry;
}

/** An arm that has only slid goes on adding to its level, whose latest runs show when it is back. */
function hasSuddenFall({ flags }: Watch): boolean {
  return [...flags.values()].some(({ fall }) => !fall.slide);
}

const TESTS = MEASURES.flatMap((measure) => [false, true].map((slide) => ({ measure, slide })));

export class Alarm {
  private readonly watches = new Map<string, Watch>();
  private readonly streaks = new Map<string, { runs: number; accepted: boolean }>();
  private noCredit: Pick<Fact<"collapse">, "since" | "fromLevel"> | null = null;
  private death: Fact<"died"> | null = null;
  private arms: string[] = [];

  /** Takes the next run. `changes` are what was set up differently in it. */
  add(entry: HistoryEntry, changes: Change[]): { arms: ArmStanding[]; flagged: boolean } {
    const { runId } = entry;
    const short = shortArms(entry);
    const hasDied = entry.arms.length === 0 || short.length > 0;
    this.death = hasDied ? { kind: "died", runId, cases: short } : null;
    if (entry.arms.length > 0) this.arms = entry.arms.map(({ name }) => name);

    const successes = this.compare(entry, changes);
    if (!hasTooLittleData(entry)) this.checkCredit(entry, [...successes.values()]);
    const arms = entry.arms.map(({ name }): ArmStanding => {
      const watch = this.watch(name);
      if (!hasSuddenFall(watch) && !this.noCredit) watch.level.add(entry);
      const cells = entry.cells.filter((cell) => cell.arm === name);
      const scores = cells.flatMap((cell) => cell.scores);
      const found = successes.get(name);
      return {
        name,
        graded: scores.length,
        success: scores.filter((score) => score === 1).length,
        undecided: sum(cells.map((cell) => cell.undecided)),
        compared: found ? { now: found.now, level: found.level } : null,
        flagged: [...watch.flags.keys()],
      };
    });
    // A collapse fails every task, and says nothing about any one of them.
    if (!this.collapse()) this.countFailures(entry);
    const flagged = this.noCredit !== null || arms.some((arm) => arm.flagged.length > 0);
    if (entry.accepted) this.accept(entry);
    return { arms, flagged };
  }

  /** What stands after the runs so far. */
  facts(): HistoryFact[] {
    const cases = this.falls();
    const fall = this.collapse() ?? (cases.length > 0 && { kind: "fall" as const, cases });
    const stale = [...this.streaks]
      .filter(([, { runs, accepted }]) => runs >= 2 && !accepted)
      .map(([task, { runs }]) => ({ task, runs }))
      .sort((a, b) => order(a.task, b.task));
    return [
      ...(fall ? [fall] : []),
      ...(this.death ? [this.death] : []),
      ...(stale.length > 0 ? [{ kind: "stale_task" as const, cases: stale }] : []),
    ];
  }

  /** Raises and clears the flags of the run's arms. Gives their movements in success. */
  private compare(entry: HistoryEntry, changes: Change[]): Map<string, Movement> {
    const short = new Set(shortArms(entry).map(({ arm }) => arm));
    const arms = entry.arms.map(({ name }) => {
      const watch = this.watch(name);
      return { name, watch, isSteady: !hasSuddenFall(watch) };
    });
    const successes = new Map<string, Movement>();
    for (const { measure, slide } of TESTS) {
      const moved = arms.flatMap((arm) => {
        const { level } = arm.watch;
        const matches = slide ? level.matchSlide(entry, measure) : level.match(entry);
        const movement = movementOf(matches, measure);
        return movement ? { ...arm, movement } : [];
      });
      for (const { name, watch, movement } of moved) {
        const standing = watch.flags.get(measure);
        // A sudden fall is the bigger news, so it takes the place of a slide, and never the reverse.
        if (slide && standing && !standing.fall.slide) continue;
        const flag = standing?.fall.slide === slide ? standing : undefined;
        if (measure === "success" && !slide) successes.set(name, movement);
        if ((flag || slide) && short.has(name)) continue;
        if (flag && !covers(movement, flag.raised)) continue;
        const others = moved.flatMap((it) => (it.name !== name && it.isSteady ? it.movement : []));
        const isDown = flag && !isBack(movement, flag.raised);
        if (isDown || hasFallen(movement, others, arms.length, slide)) {
          const { level, now, worse } = movement;
          const first = flag?.fall ?? { arm: name, measure, slide, since: entry.runId, changes };
          const fall = { ...first, level, now, worse };
          watch.flags.set(measure, { raised: flag?.raised ?? movement, fall });
          watch.flaggedIn = entry;
          if (measure === "success") successes.set(name, movement);
        } else if (flag) watch.flags.delete(measure);
      }
    }
    return successes;
  }

  /** No credit at all is a collapse, unless these tasks are known to fail more often than not. */
  private checkCredit({ runId, cells }: HistoryEntry, successes: Movement[]): void {
    const scores = cells.flatMap((cell) => cell.scores);
    const level = mean(successes.map((movement) => movement.level));
    const mayHaveCredit = cells.some((cell) => cell.undecided > 0);
    if (scores.some((score) => score > 0)) this.noCredit = null;
    else if (!mayHaveCredit && scores.length >= MIN_COLLAPSED_TRIALS && (level ?? 1) >= 0.5)
      this.noCredit ??= { since: runId, fromLevel: level !== null };
  }

  private collapse(): Fact<"collapse"> | null {
    const cases = this.falls();
    if (this.noCredit) {
      const fromLevel = this.noCredit.fromLevel || cases.length > 0;
      return { kind: "collapse", since: this.noCredit.since, noCredit: true, fromLevel, cases };
    }
    const fell = this.arms.flatMap((arm) => this.watch(arm).flags.get("success")?.fall ?? []);
    if (fell.length < Math.max(2, this.arms.length)) return null;
    return { kind: "collapse", since: fell[0]!.since, noCredit: false, fromLevel: true, cases };
  }

  private falls(): Fall[] {
    return [...this.watches.values()].flatMap(({ flags }) =>
      [...flags.values()].map(({ fall }) => fall),
    );
  }

  /** A run that did not decide a task neither adds to its streak nor ends it. */
  private countFailures({ allFailed, undecided, complete }: HistoryEntry): void {
    const { streaks } = this;
    const open = new Set([...allFailed, ...(undecided ?? (complete ? [] : streaks.keys()))]);
    for (const task of streaks.keys()) if (!open.has(task)) streaks.delete(task);
    for (const task of allFailed) {
      const { runs = 0, accepted = false } = streaks.get(task) ?? {};
      streaks.set(task, { runs: runs + 1, accepted });
    }
  }

  /** An arm that the run hardly measured starts again from the run that flagged it, if any. */
  private accept(entry: HistoryEntry): void {
    const short = new Set(shortArms(entry).map(({ arm }) => arm));
    for (const [name, { flags, flaggedIn }] of this.watches) {
      const isMeasured = entry.arms.some((arm) => arm.name === name) && !short.has(name);
      const from = isMeasured ? entry : flags.size > 0 && flaggedIn;
      if (!from) continue;
      const level = new Level(name);
      level.add(from);
      this.watches.set(name, { level, flags: new Map() });
    }
    for (const streak of this.streaks.values()) streak.accepted = true;
    if (this.noCredit) for (const task of entry.allFailed) this.acceptFailing(task);
    this.noCredit = null;
    this.death = null;
  }

  private acceptFailing(task: string): void {
    this.streaks.set(task, { runs: this.streaks.get(task)?.runs ?? 1, accepted: true });
  }

  private watch(arm: string): Watch {
    const watch = this.watches.get(arm) ?? { level: new Level(arm), flags: new Map() };
    this.watches.set(arm, watch);
    return watch;
  }
}

/** Where the number was not recorded, an arm had at least one trial planned for each task. */
function plannedOf(arm: HistoryEntry["arms"][number], entry: HistoryEntry): number {
  return arm.planned ?? Math.max(arm.graded, entry.tasks.count);
}

/** The arms that had half their trials graded, or fewer. */
function shortArms(entry: HistoryEntry): Fact<"died">["cases"] {
  return entry.arms
    .map((arm) => ({ arm: arm.name, graded: arm.graded, planned: plannedOf(arm, entry) }))
    .filter(({ graded, planned }) => 2 * graded <= planned);
}

/** As when it was cancelled early, or had a dead key. */
export function hasTooLittleData(entry: HistoryEntry): boolean {
  const graded = sum(entry.arms.map((arm) => arm.graded));
  return 2 * graded <= sum(entry.arms.map((arm) => plannedOf(arm, entry)));
}
