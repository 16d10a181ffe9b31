/** Figures and short phrases as plain text. The HTML page bundles this file too. */
/** Stands for an unknown figure. */
export declare const DASH = "\u2013";
/** Plain text, escaped by whichever format shows it. */
export interface Table {
    head: string[];
    rows: string[][];
}
export declare function seconds(value: number | null): string;
export declare function dollars(value: number | null): string;
export declare function twoPlaces(score: number | null): string;
export declare function percent(fraction: number): string;
type Round = (value: number) => number;
/** A difference of two rates, in percentage points and with its sign. */
export declare function points(fraction: number, round?: Round, moreDigits?: number): string;
export declare function times(ratio: number, round?: Round, moreDigits?: number): string;
/**
 * Rounded outward, so that it never looks narrower than it is. An end gets more digits where
 * rounding would make it touch the value at which the arms are equal.
 */
export declare function intervalOf(low: number, high: number, show: typeof times): string;
/** Such as 950, 12.3k or 2.4M. */
export declare function compact(value: number | null): string;
/** A figure with its 95% interval, as far as each is known. */
export interface Estimate {
    estimate: number | null;
    low: number | null;
    high: number | null;
}
export declare function withInterval({ estimate, low, high }: Estimate, show: typeof times): string;
export declare function outOf(count: number, total: number): string;
export declare function plural(count: number, one: string, many?: string): string;
export declare function clip(text: string, maxLength: number): string;
export declare function trialName(trial: {
    arm: string;
    task: string;
    attempt: number;
}): string;
export declare function errorText(record: {
    error: {
        type: string;
        message: string;
    } | null;
} | null): string | null;
export declare function pairName(pair: {
    baseline: string;
    treatment: string;
}): string;
/** A long time, roughly. */
export declare function span(seconds: number): string;
/** A difference's value for a message, with a commit's id cut short. */
export declare function shortValue(value: string | null): string;
/** A count of which `open` more may yet be hits, such as "3–5/8". */
export declare function rangeOutOf(hits: number, open: number, total: number): string;
/** Successes, as a range where trials are undecided: those stay in the denominator. */
export declare function successOutOf(tally: {
    success: number;
    graded: number;
    undecided?: number;
}): string;
/** The first few names, and how many more there are. */
export declare function some(names: string[], most?: number): string;
export {};
