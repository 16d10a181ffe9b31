/** Text for a terminal or a log. */
/** Spells those out as `\uXXXX`. JSON stays valid, and keeps its value. */
export declare function escapeControls(text: string, backslash?: string): string;
/** Text that can neither steer a terminal nor be read by a GitHub runner as a workflow command. */
export declare function inert(text: string): string;
/** For an error that will be cut short: its stack would push its message out. */
export declare function withoutStack(text: string): string;
/** Rows as lines of aligned columns, for a terminal. A column that is empty throughout is dropped. */
export declare function columns(rows: string[][]): string[];
