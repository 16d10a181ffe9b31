/** Logs each call of a page's WebMCP tools, when it starts and when it ends. */
import { appendFileSync } from "node:fs";
import { PAGE_LOG, type PageLogLine } from "../../../formats/page-log.js";
import { isLoopback } from "../../../util/host.js";
import type { Cdp } from "../cdp.js";
import { followPageTools } from "../page-tools.js";
import { inTask } from "../task.js";

/** A page may call its own tools without end. */
const MAX_CHARACTERS = 20_000_000;

let written = 0;

export function logPageLine(line: PageLogLine): void {
  if (written > MAX_CHARACTERS) return;
  const text = JSON.stringify(line);
  written += text.length;
  const full: PageLogLine = { event: "unobserved", reason: "The log of page tools is full." };
  const kept = written > MAX_CHARACTERS ? JSON.stringify(full) : text;
  appendFileSync(inTask(`/logs/agent/${PAGE_LOG}`), `${kept}\n`);
}

/** Gives what to run for each page. With `offered`, the tools that pages have are logged too. */
export function watchTools(cdp: Cdp, offered: boolean): (session: string) => Promise<void> {
  const listed = new Set<string>();
  const { follow } = followPageTools(cdp, {
    onTool({ name: tool, url }) {
      const namespace = namespaceOf(url);
      if (!offered || listed.has(`${namespace}/${tool}`)) return;
      listed.add(`${namespace}/${tool}`);
      logPageLine({ event: "tool", namespace, tool });
    },
    onCall({ id, tool: { name: tool, url }, input, result }) {
      const [at, start] = [new Date().toISOString(), performance.now()];
      logPageLine({ event: "call", id, namespace: namespaceOf(url), tool, arguments: input, at });
      void result.then((ended) => {
        const durationMs = Math.round((performance.now() - start) * 10) / 10;
        logPageLine({ event: "result", id, durationMs, ...ended });
      });
    },
  });
  return follow;
}

/** A served site has another address in every trial, and its tools must keep their names. */
function namespaceOf(url: string): string {
  const host = URL.parse(url)?.hostname;
  return host && !isLoopback(url) ? host.replace(/^www\./, "") : "site";
}
