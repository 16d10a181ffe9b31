/** Holds `<server>.jsonl`, created empty before the agent starts. */
export declare const CALL_LOG_DIR = "mcp-calls";
/** Holds `<server>.log`: what that server wrote to stderr, in set-up and then under the agent. */
export declare const STDERR_DIR = "mcp-stderr";
/** Far more than a record keeps, so that redaction sees a secret of many lines whole. */
export declare const STDERR_BYTES: number;
/** Written by a toolset whose tools call a page's tools. */
export declare const NESTED_CALL_LOG = "site-tools.jsonl";
/** An agent's requests to its model. model-log.ts has its lines. */
export declare const MODEL_LOG = "model-calls.jsonl";
/** Each value that the browser saw in a password, card or one-time-code field. No record holds it. */
export declare const TYPED_SECRETS_LOG = "typed-secrets.jsonl";
export interface TypedSecretLine {
    value: string;
}
export interface ToolDefinition {
    name: string;
    description?: string;
    inputSchema: unknown;
}
/** A call is logged when it starts, so that one cut short by a kill is still there. */
export type CallLogLine = 
/** Whenever the list that the agent gets changes. `hidden` names the tools kept from it so far. */
{
    event: "tools";
    at: string;
    tools: ToolDefinition[];
    hidden: string[];
} | {
    event: "call";
    id: string;
    tool: string;
    arguments: unknown;
    at: string;
} | {
    event: "result";
    id: string;
    result?: unknown;
    error?: unknown;
    durationMs: number;
};
export type NestedCallLine = 
/** Every line of this kind after the first is a re-registration. */
{
    event: "registered";
    namespace: string;
    tools: string[];
    inputSchemas?: Record<string, unknown>;
    at: string;
} | {
    event: "call";
    namespace: string;
    tool: string;
    arguments?: unknown;
    ok: boolean;
    /** The status, and the error text of a call that failed. */
    outcome: string;
    at: string;
    durationMs: number;
} | {
    event: "unobserved";
    reason: string;
    at: string;
}
/** From here on, a cell or a call is under way whose calls are not in the log yet, or none is. */
 | {
    event: "pending";
    isPending: boolean;
}
/** A call of the agent's ran without the tools, as they could not be registered again. */
 | {
    event: "lost";
    reason: string;
    at: string;
};
export interface LoggedCall {
    /** Its id in the call log. A nested call has none. */
    id?: string;
    server: string;
    tool: string;
    arguments: unknown;
    at: string;
    /** The MCP result or the JSON-RPC error. Like the two below, null while unanswered. */
    result: unknown;
    ok: boolean | null;
    durationMs: number | null;
}
/** Whether a request to a model that failed with this status may well succeed later. */
export declare function isOutage(status: number | null): boolean;
/** The objects in a JSON-lines file. A line cut short by a kill is passed over. */
export declare function readJsonLines<T>(path: string): T[];
/** The last `STDERR_BYTES` of a file, less a line that is cut: half a secret cannot be recognised. */
export declare function readEnd(path: string): string;
/** Every logged call in starting order, or null when the trial has no call log. */
export declare function readCalls(agentDir: string): LoggedCall[] | null;
/** Each server's lines, or null when the trial has no call log. */
export declare function readCallLogs(agentDir: string): ServerLog[] | null;
export interface ServerLog {
    server: string;
    lines: CallLogLine[];
}
export declare function callsIn(logs: ServerLog[]): LoggedCall[];
/** ATIF or MCP content as text. Pictures and sound cannot be redacted, so only their kind is kept. */
export declare function textOf(content: unknown): string;
