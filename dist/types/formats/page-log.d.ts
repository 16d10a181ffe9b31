import type { LoggedCall, NestedCallLine } from "./logs.js";
export declare const PAGE_LOG = "page-tools.jsonl";
/** The result of a form that waits for a person, in the words that `evals.json` files expect. */
export declare const PENDING_FORM = "pending form submission";
/** How a call of a page's tool ended. */
export interface PageResult {
    state: "done" | "failed" | "waiting";
    /** What the tool gave, or the message of its error. */
    output: unknown;
    /** The address that the call led to, if its page was gone before it answered. */
    wentTo?: string;
}
export type PageLogLine = 
/** `offered` says that the arm has `browser.webmcp`. Only then are tools listed. */
{
    event: "watching";
    offered: boolean;
} | {
    event: "unobserved";
    reason: string;
} | {
    event: "tool";
    namespace: string;
    tool: string;
} | {
    event: "call";
    id: string;
    namespace: string;
    tool: string;
    arguments: unknown;
    at: string;
} | ({
    event: "result";
    id: string;
    durationMs: number;
} & PageResult);
export interface PageCall extends LoggedCall {
    /** Unset for a call that only a toolset's own log has. */
    seen?: Partial<PageResult>;
}
/** The calls in the browser's log and in a toolset's, in order. One that both have is here once. */
export declare function pageCallsIn(browser: PageLogLine[], toolset: NestedCallLine[]): PageCall[];
/** Why calls may be missing. A toolset's log has the last word, as only it sees a tool's own failures. */
export declare function whyUnobserved(browser: PageLogLine[], toolset: NestedCallLine[]): string | undefined;
/** Whether a page's tool began while that call was open. */
export declare function ranIn(call: Pick<LoggedCall, "at">, outer: LoggedCall): boolean;
/** Only the path is given, since a form puts its fields in the query. */
export declare function resultText({ output, wentTo }: PageResult): string;
