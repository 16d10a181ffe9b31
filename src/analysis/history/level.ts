/** An arm's accepted level: its latest results on each task, from runs that did not flag it. */
import type { Cell, HistoryEntry } from "../../formats/history.js";

/** About a quarter of weekly runs: older ones measured other websites. */
const MAX_RUNS = 12;

/** One task in a run and at the level. With a null `task`, it is all of them together. */
export interface Match {
  task: string | null;
  site: string | null;
  earlier: Cell[];
  now: Cell[];
}

export class Level {
  private readonly byTask = new Map<string, Cell[]>();
  /** By the hash of a run's tasks, for entries that kept only totals. */
  private readonly byTaskList = new Map<string, Cell[][]>();

  constructor(private readonly arm: string) {}

  add(entry: HistoryEntry): void {
    const cells = this.cellsIn(entry, 0);
    for (const cell of cells) if (cell.task !== null) keep(this.byTask, cell.task, cell);
    if (entry.complete) keep(this.byTaskList, entry.tasks.hash, cells);
  }

  /** The tasks that both have. Totals stand in only between whole runs of the same tasks. */
  match(entry: HistoryEntry): Match[] {
    const now = this.cellsIn(entry, 1);
    const matches = now.flatMap((cell) => {
      const earlier = cell.task !== null && this.byTask.get(cell.task);
      return earlier ? { task: cell.task, site: cell.site, earlier, now: [cell] } : [];
    });
    const totals = entry.complete && this.byTaskList.get(entry.tasks.hash);
    if (matches.length > 0 || !totals) return matches;
    return [{ task: null, site: null, earlier: totals.flat(), now }];
  }

  /** A fall must hold whatever undecided trials were, so each side takes them at its own extreme. */
  private cellsIn({ cells }: HistoryEntry, undecidedScore: number): Cell[] {
    return cells
      .filter((cell) => cell.arm === this.arm && cell.scores.length + cell.undecided > 0)
      .map((cell) => ({
        ...cell,
        scores: [...cell.scores, ...Array<number>(cell.undecided).fill(undecidedScore)],
      }));
  }
}

function keep<Item>(lists: Map<string, Item[]>, key: string, item: Item): void {
  lists.set(key, [...(lists.get(key) ?? []), item].slice(-MAX_RUNS));
}
