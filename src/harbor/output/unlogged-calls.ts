/** Holds the call log against the agent's own log, since an agent with a shell can empty the first. */
import type { CallStep, Step } from "../../formats/record.js";

/** As Claude Code, Codex and the scripted agent name a server's tool. */
function prefixesOf(server: string): string[] {
  return [`mcp__${server}__`, `${server}__`];
}

/** Gives a call its server and its tool's own name, if it was answered by one of `servers`. */
export function withServer(step: Step, servers: string[]): Step {
  if (step.kind !== "call" || step.via !== "model" || step.result === null) return step;
  for (const server of servers) {
    const prefix = prefixesOf(server).find((one) => step.tool.startsWith(one));
    if (prefix) return { ...step, server, tool: step.tool.slice(prefix.length) };
  }
  return step;
}

/**
 * The calls to `servers` that the call log lacks. Codex makes its calls from code, so one of those
 * is known to be missing only when its server's log is empty.
 */
export function countUnlogged(calls: CallStep[], servers: string[]): number {
  const silent = servers.filter(
    (name) => !calls.some(({ via, server }) => via === "mcp" && server === name),
  );
  const callsSilent = (code: string): boolean =>
    [...code.matchAll(/\bmcp__([\w-]{1,100}?)__\w{1,100}\(/g)].some(([, name]) =>
      silent.includes(name!),
    );
  return calls.filter(
    ({ via, server, arguments: code }) => via === "model" && (server !== "" || callsSilent(code)),
  ).length;
}
