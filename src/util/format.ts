/** Figures and short phrases as plain text. The HTML page bundles this file too. */

/** Stands for an unknown figure. */
export const DASH = "–";

/** Plain text, escaped by whichever format shows it. */
export interface Table {
  head: string[];
  rows: string[][];
}

export function seconds(value: number | null): string {
  if (value === null) return DASH;
  return `${value < 10 ? value.toFixed(1) : Math.round(value)} s`;
}

export function dollars(value: number | null): string {
  if (value === null) return DASH;
  if (value > 0 && value < 0.00005) return "under $0.0001";
  return `$${value.toFixed(value > 0 && value < 1 ? 4 : 2)}`;
}

export function twoPlaces(score: number | null): string {
  return score?.toFixed(2) ?? DASH;
}

export function percent(fraction: number): string {
  return `${Math.round(fraction * 100)}%`;
}

type Round = (value: number) => number;

/** Rounds a scaled figure, ignoring the error of binary fractions. */
function whole(scaled: number, round: Round): number {
  return round(Number(scaled.toFixed(6)));
}

/** A difference of two rates, in percentage points and with its sign. */
export function points(fraction: number, round: Round = Math.round, moreDigits = 0): string {
  const shown = whole(fraction * 10 ** (3 + moreDigits), round) / 10 ** (1 + moreDigits);
  return shown > 0 ? `+${shown}` : `${shown}`;
}

export function times(ratio: number, round: Round = Math.round, moreDigits = 0): string {
  const digits = 2 + moreDigits;
  return `${(whole(ratio * 10 ** digits, round) / 10 ** digits).toFixed(digits)}×`;
}

const MAX_MORE_DIGITS = 3;

/**
 * Rounded outward, so that it never looks narrower than it is. An end gets more digits where
 * rounding would make it touch the value at which the arms are equal.
 */
export function intervalOf(low: number, high: number, show: typeof times): string {
  const equal = show === times ? 1 : 0;
  const end = (value: number, round: Round, excludesEqual: boolean): string => {
    let more = 0;
    const touches = (): boolean => parseFloat(show(value, round, more)) === equal;
    while (excludesEqual && more < MAX_MORE_DIGITS && touches()) more++;
    return show(value, round, more);
  };
  return `${end(low, Math.floor, low > equal)} to ${end(high, Math.ceil, high < equal)}`;
}

/** Such as 950, 12.3k or 2.4M. */
export function compact(value: number | null): string {
  if (value === null) return DASH;
  return value
    .toLocaleString("en-US", { notation: "compact", maximumSignificantDigits: 3 })
    .replace("K", "k");
}

/** A figure with its 95% interval, as far as each is known. */
export interface Estimate {
  estimate: number | null;
  low: number | null;
  high: number | null;
}

export function withInterval({ estimate, low, high }: Estimate, show: typeof times): string {
  if (estimate === null) return DASH;
  if (low === null || high === null) return show(estimate);
  return `${show(estimate)} (${intervalOf(low, high, show)})`;
}

export function outOf(count: number, total: number): string {
  return total === 0 ? DASH : `${count}/${total}`;
}

export function plural(count: number, one: string, many = `${one}s`): string {
  return `${count} ${count === 1 ? one : many}`;
}

export function clip(text: string, maxLength: number): string {
  if (text.length <= maxLength) return text;
  return `${text.slice(0, maxLength - 1).replace(/[\ud800-\udbff]$/, "")}…`;
}

export function trialName(trial: { arm: string; task: string; attempt: number }): string {
  return `${trial.task} (${trial.arm}, attempt ${trial.attempt})`;
}

export function errorText(
  record: { error: { type: string; message: string } | null } | null,
): string | null {
  if (!record?.error) return null;
  const { type, message } = record.error;
  return message ? `${type}: ${message}` : type;
}

export function pairName(pair: { baseline: string; treatment: string }): string {
  return `${pair.treatment} vs ${pair.baseline}`;
}

/** A long time, roughly. */
export function span(seconds: number): string {
  const hours = seconds / 3600;
  if (hours < 1.5) return `${Math.round(seconds / 60)} minutes`;
  return hours < 48 ? `${Math.round(hours)} hours` : `${Math.round(hours / 24)} days`;
}

/** A difference's value for a message, with a commit's id cut short. */
export function shortValue(value: string | null): string {
  return (value ?? "unset").replace(/^([0-9a-f]{7})[0-9a-f]{33}$/, "$1");
}

/** A count of which `open` more may yet be hits, such as "3–5/8". */
export function rangeOutOf(hits: number, open: number, total: number): string {
  return open > 0 ? `${hits}–${outOf(hits + open, total)}` : outOf(hits, total);
}

/** Successes, as a range where trials are undecided: those stay in the denominator. */
export function successOutOf(tally: {
  success: number;
  graded: number;
  undecided?: number;
}): string {
  const { success, graded, undecided = 0 } = tally;
  return rangeOutOf(success, undecided, graded + undecided);
}

/** The first few names, and how many more there are. */
export function some(names: string[], most = 5): string {
  const rest = names.length - most;
  return names.slice(0, most).join(", ") + (rest > 0 ? ` and ${rest} more` : "");
}
