/** The difference between two sets of texts that is left once each set's own noise is taken out. */
import { diffArrays } from "diff";
import { clip, plural } from "../../util/format.js";

/** Stands for the words in which the texts of one set differ. */
const NOISE = "‹varies›";
/** A number, a date, an id or a word; a run of spaces; or any other character. */
const TOKEN = /[\p{L}\p{N}_]+(?:[.:-][\p{L}\p{N}_]+)*|[^\S\n]+|[^]/gu;
/** Past this many edits, two texts count as different throughout. Time grows with its square. */
const MAX_EDITS = 1500;
const MAX_LINES = 4;
const MAX_LINE_LENGTH = 160;
const LEAD_LENGTH = 50;

/** Items that both sides have, or a place where they differ. */
type Hunk = { same: string[] } | { before: string[]; after: string[] };

/** Lines that start with `-` or `+`, a few of each. None when there is no steady difference. */
export function steadyDiff(before: string[], after: string[]): string[] {
  const sides = { before: "", after: "" };
  for (const hunk of hunksOf(steadyTokens(before), steadyTokens(after))) {
    const same = "same" in hunk ? hunk.same : isNoise(hunk.before, hunk.after) && [NOISE];
    for (const side of ["before", "after"] as const) {
      sides[side] += (same || ("same" in hunk ? [] : hunk[side])).join("");
    }
  }
  return changedLines(sides.before, sides.after);
}

function steadyTokens(texts: string[]): string[] {
  return texts
    .map((text): string[] => text.trim().match(TOKEN) ?? [])
    .reduce((steady, next) =>
      hunksOf(steady, next).flatMap((hunk) => ("same" in hunk ? hunk.same : [NOISE])),
    );
}

/** One side's own plays vary here, so a difference from the other side means nothing. */
function isNoise(...sides: string[][]): boolean {
  const isWord = (token: string): boolean => token !== NOISE && /[\p{L}\p{N}]/u.test(token);
  return sides.some((side) => side.includes(NOISE) && !side.some(isWord));
}

function hunksOf(before: string[], after: string[]): Hunk[] {
  const changes = diffArrays(before, after, { maxEditLength: MAX_EDITS });
  if (!changes) return [{ before, after }];
  const hunks: Hunk[] = [];
  for (const { value, added, removed } of changes) {
    const last = hunks.at(-1);
    if (!added && !removed) hunks.push({ same: value });
    else if (last && "before" in last) last[added ? "after" : "before"].push(...value);
    else hunks.push({ before: removed ? [...value] : [], after: added ? [...value] : [] });
  }
  return hunks;
}

function changedLines(before: string, after: string): string[] {
  const linesOf = (text: string): string[] => (text === "" ? [] : text.split("\n"));
  const left = { before: MAX_LINES, after: MAX_LINES };
  const lines = hunksOf(linesOf(before), linesOf(after)).flatMap((hunk) => {
    if ("same" in hunk) return [];
    const shown = (side: keyof typeof left, sign: string, others: string[]): string[] =>
      hunk[side].flatMap((line, index) =>
        left[side]-- > 0 ? `${sign} ${excerpt(line, others[index] ?? "")}` : [],
      );
    return [...shown("before", "-", hunk.after), ...shown("after", "+", hunk.before)];
  });
  const more = Math.max(0, -left.before) + Math.max(0, -left.after);
  return more > 0 ? [...lines, `… and ${plural(more, "more changed line")}`] : lines;
}

/** A long line is shown from just before where it parts from the other. */
function excerpt(line: string, other: string): string {
  let same = 0;
  while (same < line.length && line[same] === other[same]) same++;
  const isCut = line.length > MAX_LINE_LENGTH && same > LEAD_LENGTH;
  return clip(isCut ? `…${line.slice(same - LEAD_LENGTH)}` : line.trim(), MAX_LINE_LENGTH);
}
