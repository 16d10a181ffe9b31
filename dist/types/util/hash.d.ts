/** JSON with object keys sorted, so equal values give equal text. */
export declare function canonicalJson(value: unknown): string;
/** The leading hex digits of the SHA-256 of a value's canonical JSON. */
export declare function hashOf(value: unknown, digits?: number): string;
export declare function isTable(value: unknown): value is Record<string, unknown>;
/** What a table holds at any depth, by dotted key, in the order of its keys. A list is one value. */
export declare function leavesOf(value: unknown, key?: string): [key: string, value: unknown][];
/** Compares by code unit, so an order never depends on the machine's locale. */
export declare function order(a: string, b: string): number;
