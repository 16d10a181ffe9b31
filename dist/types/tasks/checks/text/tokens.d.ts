/** Cuts a text into the words, numbers and signs that a phrase is compared by. */
export declare const CURRENCIES: Set<string>;
export interface Token {
    kind: "number" | "word" | "sign";
    /** In one case. */
    text: string;
    start: number;
    end: number;
    /** It goes on from the token before, as 12 does in "B12": a phrase cannot start or end between. */
    joined: boolean;
    /** It may as well be one word with the token before: "e-mail", "YouTube". */
    attached: boolean;
}
/** A stretch of text that stands for a value, which can be written in other ways too. */
export interface Reading {
    start: number;
    end: number;
    /** The parts that the text states, such as `{ month: 1, day: 22 }`. */
    value: Record<string, string | number | undefined>;
    /** Why it may stand for something else. */
    doubt?: string;
}
export declare function hasWords(phrase: string): boolean;
/** One spelling for what a reader takes to be the same text. Case is left as it is. */
export declare function plain(text: string): string;
export declare function tokensOf(text: string): Token[];
