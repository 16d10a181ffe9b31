import { appendFileSync, mkdirSync, statSync, writeFileSync } from "node:fs";
import { dirname } from "node:path";
import { readEnd, STDERR_BYTES } from "../../formats/logs.js";

/** Returns a function that appends to a file of bounded size. A full disk must not stop the server. */
export function stderrLog(path: string): (text: Buffer | string) => void {
  return (text) => {
    try {
      mkdirSync(dirname(path), { recursive: true });
      appendFileSync(path, text);
      if (statSync(path).size > 4 * STDERR_BYTES) writeFileSync(path, readEnd(path));
    } catch {
      // The agent still gets the text.
    }
  };
}
