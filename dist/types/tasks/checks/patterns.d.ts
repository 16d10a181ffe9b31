/** A pattern may backtrack for hours on a short text, so it has a time limit. */
export declare function matches(text: string, source: string): boolean | {
    unclear: string;
};
/** An address matches as it is or decoded, since people write it as the address bar shows it. */
export declare function addressMatches(url: string, source: string): boolean | {
    unclear: string;
};
/** For a tool's arguments and results, in which every space counts. */
export declare function matchesAsIs(text: string, source: string): boolean | {
    unclear: string;
};
/** Why a pattern cannot mean what its author meant. */
export declare function patternFault(source: string): string | undefined;
