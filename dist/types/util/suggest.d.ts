/** The end of an "unknown name" message: the nearest valid name, and the rest when they are few. */
export declare function suggest(name: string, valid: readonly string[]): string;
/** As `suggest`, but with no guess when no key is similar: it may belong in another file. */
export declare function suggestKey(key: string, valid: readonly string[]): string;
