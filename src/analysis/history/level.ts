/** An arm's accepted level: its latest results on each task, from runs that did not flag it. */
import type { Cell, HistoryEntry } from "../../formats/history.js";
import { SLIDE_RUNS, type Measure } from "./facts.js";
import { MEASURES, movementOf, type Match } from "./rule.js";

/** About a quarter of weekly runs: older ones measured other websites. */
const MAX_RUNS = 12;

type ByTask = Map<string, Cell[]>;

export class Level {
  private readonly byTask: ByTask = new Map();
  /** By the hash of a run's tasks, for entries that kept only totals. */
  private readonly byTaskList = new Map<string, Cell[][]>();
  /** The level follows small falls, so the best stretch of `SLIDE_RUNS` runs is kept apart. */
  private readonly best = new Map(MEASURES.map((measure) => [measure, new Map() as ByTask]));
  private runs = 0;

  constructor(private readonly arm: string) {}

  add(entry: HistoryEntry): void {
    const cells = this.cellsIn(entry);
    for (const cell of cells) if (cell.task !== null) keep(this.byTask, cell.task, cell);
    if (entry.complete) keep(this.byTaskList, entry.tasks.hash, cells);
    if (++this.runs % SLIDE_RUNS === 0) for (const measure of MEASURES) this.keepBest(measure);
  }

  /** The tasks that both have. Totals stand in only between whole runs of the same tasks. */
  match(entry: HistoryEntry): Match[] {
    const now = this.cellsIn(entry);
    const matches = matchTasks(
      this.byTask,
      now.map((cell) => [cell]),
    );
    const totals = entry.complete && this.byTaskList.get(entry.tasks.hash);
    if (matches.length > 0 || !totals) return matches;
    return [{ task: null, site: null, earlier: totals.flat(), now }];
  }

  /** The run and those just before it, against the best stretch. */
  matchSlide(entry: HistoryEntry, measure: Measure): Match[] {
    const latest = this.cellsIn(entry).map((cell) =>
      [...(this.byTask.get(cell.task ?? "") ?? []), cell].slice(-SLIDE_RUNS),
    );
    return matchTasks(this.best.get(measure)!, latest);
  }

  private keepBest(measure: Measure): void {
    const best = this.best.get(measure)!;
    const latest = [...this.byTask.values()].map((cells) => cells.slice(-SLIDE_RUNS));
    const isBetter = (movementOf(matchTasks(best, latest), measure)?.drop ?? 0) <= 0;
    for (const cells of latest) {
      const task = cells[0]!.task!;
      if (isBetter || !best.has(task)) best.set(task, cells);
    }
  }

  private cellsIn({ cells }: HistoryEntry): Cell[] {
    return cells.filter((cell) => cell.arm === this.arm && cell.scores.length + cell.undecided > 0);
  }
}

/** `latest` has a list of cells for each task. */
function matchTasks(level: ByTask, latest: Cell[][]): Match[] {
  return latest.flatMap((now) => {
    const { task, site } = now.at(-1)!;
    const earlier = task !== null && level.get(task);
    return earlier ? { task, site, earlier, now } : [];
  });
}

function keep<Item>(lists: Map<string, Item[]>, key: string, item: Item): void {
  lists.set(key, [...(lists.get(key) ?? []), item].slice(-MAX_RUNS));
}
