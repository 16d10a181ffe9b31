/** A stretch of text that stands for a value, which can be written in other ways too. */
export interface Reading {
  start: number;
  end: number;
  /** The parts that the text states, such as `{ month: 1, day: 22 }`. */
  value: Record<string, string | number | undefined>;
  /** Why it may stand for something else. */
  doubt?: string;
}

/** A text may leave these out, as people do, but may not state others. */
const MAY_BE_LEFT_OUT = new Set(["year", "weekday"]);

export function agrees(wanted: Reading, seen: Reading): boolean {
  return Object.entries(wanted.value).every(([part, value]) => {
    const stated = seen.value[part];
    const isExcused = stated === undefined && MAY_BE_LEFT_OUT.has(part);
    return value === undefined || stated === value || isExcused;
  });
}
