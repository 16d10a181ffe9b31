/** A trend never mixes scores: a change of score would read as a change in the arms. */
import { SCORES } from "../../formats/checks.js";
import type { HistoryEntry } from "../../formats/history.js";

/**
 * The entries that have the named score, with their figures under it. By default the score is the
 * latest run's; it is null when every entry is too old to name one. `entries` are oldest first.
 */
export function underOneScore(
  entries: HistoryEntry[],
  name?: string,
): { score: string | null; entries: HistoryEntry[] } {
  const score = name ?? entries.findLast(hasScores)?.score ?? null;
  const suiteScore = entries.findLast((entry) => entry.suiteScore)?.suiteScore;
  const isNewer = score === SCORES.checked || score?.includes(SCORES.judge);
  const fitsUnnamed = score === null || (suiteScore ? score === suiteScore : !isNewer);
  const kept = entries.flatMap((entry) => {
    if (!hasScores(entry)) return entry;
    if (entry.score === null ? fitsUnnamed : entry.score === score) return entry;
    const wanted = score ?? entry.suiteScore;
    if (wanted === null) return [];
    if (wanted === entry.score) return entry;
    return Object.hasOwn(entry.otherScores, wanted)
      ? { ...entry, ...entry.otherScores[wanted] }
      : [];
  });
  return { score, entries: kept };
}

/** A run that graded nothing belongs to every trend, and chooses the score of none. */
function hasScores({ arms }: HistoryEntry): boolean {
  return arms.some((arm) => arm.graded > 0);
}
