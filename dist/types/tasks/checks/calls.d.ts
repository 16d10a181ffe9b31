/** The check of a trial's calls: `expect.calls`, and the cases of an `evals.json`. */
import * as z from "zod";
import { type Holds } from "./holds.js";
export interface ExpectedCall {
    tool: string;
    args?: unknown;
    result?: unknown;
    optional?: boolean;
}
export type CallNode = ExpectedCall | {
    ordered: CallNode[];
} | {
    unordered: CallNode[];
};
export interface CallsCheck {
    ordered: CallNode[];
    /** Only the calls of page tools count, and there may be no others among them. */
    exact?: boolean;
}
export interface MadeCall {
    tool: string;
    via: "mcp" | "page";
    args: unknown;
    /** Each form that its result can be read in, such as text and the JSON in it. None if unanswered. */
    results: unknown[];
    failed: boolean;
}
export interface Calls {
    made: MadeCall[];
    /** The names of the tools that MCP servers offered. */
    ofServers: string[];
    /** Why calls of page tools may be missing. */
    unobserved?: string;
    /** The arm has `browser.webmcp`. */
    hasWebmcp: boolean;
}
/** Values to match, whose conditions are checked as the file is read. */
export declare const expectedArgs: z.ZodRecord<z.ZodString, z.ZodUnknown>;
export declare const expectedResult: z.ZodUnknown;
/** The whole list is one check, since its order matters. */
export declare const callsSchema: z.ZodType<CallsCheck[]>;
/** The calls that must be made, in one order that the check accepts. */
export declare function requiredCalls(node: CallNode): ExpectedCall[];
export declare function expectedTools(checks: CallsCheck[]): string[];
export declare function wantedCalls({ ordered, exact }: CallsCheck): string;
export declare function testCalls(check: CallsCheck, calls: Calls): {
    ok: Holds;
    saw: string;
};
