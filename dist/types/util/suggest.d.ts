/** The end of an "unknown name" message: the nearest valid name, and the rest when they are few. */
export declare function suggest(name: string, valid: readonly string[]): string;
/** A key that is like no other may belong in another file, where a guess would mislead. */
export declare function suggestKey(key: string, valid: readonly string[]): string;
