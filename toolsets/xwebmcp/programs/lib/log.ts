import { appendFileSync } from "node:fs";
import { NESTED_CALL_LOG, type NestedCallLine } from "../../../../src/formats/logs.js";
import { inTask } from "../../../../src/programs/lib/task.js";
import { failureIn, type Form } from "./failure.js";
import type { Report } from "./observer.js";

type Start = Extract<Report, { event: "start" }>;
type End = Omit<Extract<Report, { event: "end" }>, "event">;

/** Writes the site-tool log. A call's line waits for its end, which a later cell may bring. */
export class SiteToolLog {
  readonly #open = new Map<number, Start>();
  readonly #outputSchemas = new Map<string, Form | undefined>();

  registered(
    namespace: string,
    definitions: { name: string; inputSchema?: unknown; outputSchema?: Form }[],
  ): void {
    for (const { name, outputSchema } of definitions) {
      this.#outputSchemas.set(`${namespace}/${name}`, outputSchema);
    }
    const tools = definitions.map(({ name }) => name);
    const inputSchemas = Object.fromEntries(definitions.map((one) => [one.name, one.inputSchema]));
    write({ event: "registered", namespace, tools, inputSchemas, at: new Date().toISOString() });
  }

  unobserved(reason: string): void {
    this.#open.clear();
    write({ event: "unobserved", reason, at: new Date().toISOString() });
  }

  /** The trial may end before a cell does, or before a call that its cell did not wait for. */
  pending(isCellRunning: boolean): void {
    write({ event: "pending", isPending: isCellRunning || this.#open.size > 0 });
  }

  lost(reason: string): void {
    write({ event: "lost", reason, at: new Date().toISOString() });
  }

  take(reports: Report[]): void {
    for (const report of reports) {
      if (report.event === "start") this.#open.set(report.id, report);
      else if (report.event === "end") this.#close(report);
      else this.unobserved(report.reason);
    }
  }

  /** The calls that were under way died with their REPL. */
  replEnded(): void {
    for (const { id, at } of this.#open.values()) {
      const durationMs = Math.max(0, Date.now() - Date.parse(at));
      const error = "the REPL ended during the call";
      this.#close({ id, status: "interrupted", error, durationMs });
    }
  }

  #close({ id, status, error, output = {}, durationMs }: End): void {
    const start = this.#open.get(id);
    if (!start) return;
    this.#open.delete(id);
    const { namespace, tool, input, at } = start;
    const failure = failureIn(output, this.#outputSchemas.get(`${namespace}/${tool}`));
    const ok = (status === "completed" || status === "awaiting_submission") && !failure;
    const outcome = [status, error, ...(failure ?? [])].filter(Boolean).join(": ").slice(0, 500);
    write({ event: "call", namespace, tool, arguments: input, ok, outcome, at, durationMs });
  }
}

function write(line: NestedCallLine): void {
  appendFileSync(inTask(`/logs/agent/${NESTED_CALL_LOG}`), `${JSON.stringify(line)}\n`);
}
