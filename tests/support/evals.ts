/** For tests of calls against the cases of an `evals.json`. */
import { type CallsCheck, type MadeCall, testCalls } from "../../src/tasks/checks/calls.js";
import { readEvals } from "../../src/tasks/file/evals.js";

export const casesIn = (path: string) =>
  readEvals(path, { args: { path, start_url: "https://example.com/" }, cwd: "/" });

export const made = (tool: string, args: unknown = {}, more: Partial<MadeCall> = {}): MadeCall => ({
  tool,
  args,
  via: "page",
  results: ["ok"],
  failed: false,
  ...more,
});

export const outcomeOf = (check: CallsCheck, calls: MadeCall[], more = {}) =>
  testCalls(check, { made: calls, ofServers: [], hasWebmcp: true, ...more });
