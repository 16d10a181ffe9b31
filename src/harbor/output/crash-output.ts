/** Reads Harbor's account of an agent that exited with an error. */

/** Killed or terminated from outside: whatever the agent said last, that was not the cause. */
export function wasKilled(message: string): boolean {
  return /^Command failed \(exit (?:137|143)\)/.test(message);
}

const CLOSING_LINES = 3;
/** Harbor's mark for a cut. The line that holds it may be part of any event. */
const CUT = /\.\.\. \[(?:\d+ chars )?truncated\]/;

/** The last lines of each stream, without the events that carry a website's words. */
export function closingWords(message: string): string {
  // What precedes the output is the command, which quotes the task.
  const output = /\nstdout: ([^]*)/.exec(message)?.[1] ?? "";
  return output
    .split("\nstderr: ")
    .flatMap((stream) => {
      const lines = stream
        .trim()
        .split(/\s*\n\s*/)
        .slice(-CLOSING_LINES);
      return lines.slice(lines.findLastIndex(isWork) + 1);
    })
    .join("\n");
}

/** Any event but the agent's own report of an error. */
function isWork(line: string): boolean {
  if (CUT.test(line)) return true;
  if (!line.startsWith("{")) return false;
  try {
    const { type, is_error } = JSON.parse(line) as Record<string, unknown>;
    return !(type === "error" || type === "turn.failed" || (type === "result" && is_error));
  } catch {
    return true;
  }
}
