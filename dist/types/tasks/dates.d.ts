/** Dates that count from the day of the run, so that a task never expires. */
export declare function placeholderFault(text: string): string | undefined;
/** The first date in a text that may hold other double braces, as code does. */
export declare function dateIn(text: string): string | undefined;
/** `{{today+28}}` is 28 days after `today`; `{{friday+28}}` is the first Friday from that day on. */
export declare function resolveDates(text: string, today: string): string;
