import type { Batch } from "../../batch.js";
import { Refusal, request, type Cell, type CellResult } from "./api.js";
import type { Form } from "./failure.js";
import { SiteToolLog } from "./log.js";
import { OBSERVER_CELL, SENTINEL, splitOutput } from "./observer.js";

/** Sends a cell to Kernel. It throws when there is no result. */
type Send = (cell: Cell) => Promise<CellResult>;

interface Registration {
  tool: { name: string; inputSchema?: unknown; outputSchema?: Form };
  match: { url_patterns: string[] };
}

/** Runs the agent's cells so that each one finds the site's tools registered, and watched. */
export class Keeper {
  readonly #log = new SiteToolLog();
  /** The REPL process that holds the tools, if one does. */
  #replId: string | undefined;
  /** Output that is lost matters only once the agent has written code that calls a tool. */
  #mayInvoke = false;
  #queue: Promise<unknown> = Promise.resolve();

  constructor(private readonly batch: Batch) {}

  /** Returns the tools' URL patterns. */
  async register({ reset }: { reset: boolean }): Promise<string[]> {
    const { namespace, source, tools } = this.batch;
    this.#lose();
    const observer = await request<CellResult>("repl", { code: OBSERVER_CELL, reset });
    if (!observer.success) throw new Error(`The REPL refused a cell: ${observer.error}`);
    this.#log.take(splitOutput(observer.content ?? []).reports);

    const body = { namespace, source, force_overwrite_namespace: true };
    const reply = await request<{ tools: Registration[] }>("webmcp/custom-tools", body);
    const names = reply.tools.map(({ tool }) => tool.name).sort();
    if (names.join() !== tools.toSorted().join()) {
      throw new Error(`Kernel registered [${names.join(", ")}] in place of [${tools.join(", ")}].`);
    }
    this.#log.registered(
      namespace,
      reply.tools.map(({ tool }) => tool),
    );
    this.#replId = observer.repl_id;
    return reply.tools.flatMap(({ match }) => match.url_patterns);
  }

  /** Lost tools are put back once the agent has its answer, while it thinks about its next call. */
  run(cell: Cell, send: Send): Promise<CellResult> {
    if (cell.executor && cell.executor !== "default") {
      this.noteUnwatched(cell.code ?? "", "another executor");
      return send(cell);
    }
    const result = this.#queue
      .then(() => this.#run(cell, send))
      .finally(() => this.#log.pending(false));
    const settled = result.catch(() => {});
    this.#queue = settled.then(async () => {
      // A failure here costs nothing yet: the next cell, if there is one, tries again.
      if (!this.#replId) await this.register({ reset: false }).catch(() => {});
    });
    return result;
  }

  /** For code that reaches `webmcp` by a route that cannot be watched. */
  noteUnwatched(code: string, route: string): void {
    if (!code.includes("invokeTool")) return;
    this.#log.unobserved(`A tool was called from ${route}, outside the REPL.`);
  }

  async #run(cell: Cell, send: Send): Promise<CellResult> {
    if (!cell.code) return this.#observe(cell, send);
    this.#mayInvoke ||= cell.code.includes("invokeTool");
    this.#log.pending(this.#mayInvoke);
    if (cell.code.includes("WebMCP.invokeTool")) this.noteUnwatched(cell.code, "a CDP command");
    // The tools have to go in between the reset and the code.
    if (cell.reset) return this.#runAfterReset(cell, send);

    if (!this.#replId) await this.#restoreForCell({ reset: false });
    const result = await this.#observe(this.#guarded(cell), send);
    const stopped = !this.#replId && result.error?.includes(`${SENTINEL} is not defined`);
    return stopped ? this.#runAfterReset(cell, send) : result;
  }

  async #runAfterReset(cell: Cell, send: Send): Promise<CellResult> {
    await this.#restoreForCell({ reset: true });
    return this.#observe({ ...cell, reset: !this.#replId }, send);
  }

  /**
   * A REPL that crashes between two cells is replaced without a word. Naming the sentinel first
   * stops the cell there, before it has done anything, at the price of no extra request.
   */
  #guarded(cell: Cell): Cell {
    return this.#replId ? { ...cell, code: `${SENTINEL};${cell.code}` } : cell;
  }

  async #observe(cell: Cell, send: Send): Promise<CellResult> {
    const result = await send(cell).catch((error: unknown) => {
      const neverRan = error instanceof Refusal && error.response.status < 500;
      if (!neverRan) this.#missed("A cell got no result from Kernel");
      throw error;
    });
    const { content = [] } = result;
    const { reports, rest } = splitOutput(content);
    this.#log.take(reports);
    if (result.content_truncated) this.#missed("A cell's output was cut short");
    // A REPL that has to be killed gives back nothing of what it wrote.
    const killed = result.repl_terminated && content.length === 0;
    if (killed) this.#missed("The REPL ended with no output");
    if (result.repl_terminated || result.repl_id !== this.#replId) this.#lose();
    return result.content ? { ...result, content: rest } : result;
  }

  /** The last try before a cell. If it fails, the cell runs as the control's would. */
  async #restoreForCell(options: { reset: boolean }): Promise<void> {
    await this.register(options).catch((error: Error) => this.#log.lost(error.message));
  }

  #lose(): void {
    this.#replId = undefined;
    this.#log.replEnded();
  }

  #missed(what: string): void {
    if (this.#mayInvoke) this.#log.unobserved(`${what}, so calls may be missing.`);
  }
}
