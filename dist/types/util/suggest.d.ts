/** The end of an "unknown name" message: the nearest valid name, and the rest when they are few. */
export declare function suggest(name: string, valid: readonly string[]): string;
