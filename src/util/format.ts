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

export function percent(fraction: number): string {
  return `${Math.round(fraction * 100)}%`;
}

type Round = (value: number) => number;

/** Rounds a scaled figure, ignoring the error of binary fractions. */
function whole(scaled: number, round: Round): number {
  return round(Number(scaled.toFixed(6)));
}

/** A difference of two rates, in percentage points and with its sign. */
export function points(fraction: number, round: Round = Math.round): string {
  const shown = whole(fraction * 1000, round) / 10;
  return shown > 0 ? `+${shown}` : `${shown}`;
}

export function times(ratio: number, round: Round = Math.round): string {
  return `${(whole(ratio * 100, round) / 100).toFixed(2)}×`;
}

/** A figure with its 95% interval, as far as each is known. */
export interface Estimate {
  estimate: number | null;
  low: number | null;
  high: number | null;
}

/** The interval is rounded outward, so that it never looks narrower than it is. */
export function withInterval({ estimate, low, high }: Estimate, show: typeof times): string {
  if (estimate === null) return DASH;
  if (low === null || high === null) return show(estimate);
  return `${show(estimate)} (${show(low, Math.floor)} to ${show(high, Math.ceil)})`;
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
