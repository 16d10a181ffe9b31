/** Undefined for text that is not JSON. */
export declare function parseJson(text: string): unknown;
