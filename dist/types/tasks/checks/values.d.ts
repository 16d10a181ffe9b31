import { type Holds } from "./holds.js";
/** A table matches when each expected key does, and may have more. A list must match item by item. */
export declare function valueMatches(expected: unknown, value: unknown): Holds;
/** It has no condition, so it could be sent as it is. */
export declare function isPlain(expected: unknown): boolean;
/** What could never match in an expected value, and where. */
export declare function valueFaults(expected: unknown, path?: string[]): {
    path: string[];
    message: string;
}[];
