import type { Holds } from "./holds.js";
/** An address matches as it is or decoded, since people write it as the address bar shows it. */
export declare function addressMatches(url: string, source: string): Holds;
/** Whether the text, or any of several, matches. */
export declare function matches(texts: string | string[], source: string): Holds;
/** For a tool's arguments and results, in which every space counts. */
export declare function matchesAsIs(text: string, source: string): Holds;
/** Why a pattern cannot mean what its author meant. */
export declare function patternFault(source: string): string | undefined;
