/** Speaks to bridge.py, the long-lived process that starts single Harbor trials. */
import { createWriteStream } from "node:fs";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { execa } from "execa";
import type { InfraKind } from "../../formats/record.js";
import { harborEnv } from "./install.js";

/** For the answer to a cancel, which bridge.py gives within 4 s unless it is stuck. */
const CANCEL_WAIT_MS = 60_000;
const EXIT_WAIT_MS = 1000;

export interface BridgeFault {
  type: string;
  message: string;
  kind: InfraKind | null;
}

export interface Answer {
  result?: unknown;
  error?: BridgeFault;
}

/** `acquired`: the trial has its browser. `agent`: the agent is starting. */
export type TrialEvent = "acquired" | "agent";

interface Listener {
  onEvent?: (event: TrialEvent) => void;
  resolve(answer: Answer): void;
}

export interface BridgeOptions {
  /** Harbor's virtual environment. */
  venv: string;
  /** All that Harbor, and through it a trial, can see. */
  env: Record<string, string>;
  cwd: string;
  /** Takes Harbor's own output, which is not redacted. */
  logFile?: string;
}

/** If the process dies, its requests fail, and the next request starts another. */
export class Bridge {
  private child: BridgeProcess | undefined;

  constructor(private readonly options: BridgeOptions) {}

  /** Starts the process, so that Python can load Harbor while the caller does other work. */
  start(): BridgeProcess {
    if (!this.child?.alive) this.child = new BridgeProcess(this.options);
    return this.child;
  }

  /** Never rejects. Aborting `signal` cancels a trial, which is then answered within seconds. */
  request(
    body: object,
    watch: { onEvent?: Listener["onEvent"]; signal?: AbortSignal } = {},
  ): Promise<Answer> {
    return this.start().request(body, watch);
  }

  /** Ends the process. A request still open after a second fails. */
  async close(): Promise<void> {
    await this.child?.close();
  }
}

class BridgeProcess {
  alive = true;
  private nextId = 1;
  private lastWords = "";
  private readonly listeners = new Map<number, Listener>();
  private readonly process;
  private readonly ended: Promise<void>;

  constructor({ venv, env, cwd, logFile }: BridgeOptions) {
    // Detached, so that Ctrl-C reaches us alone. If we are killed, it sees stdin close and cleans up.
    // -P keeps the user's folder off Python's import path.
    this.process = execa(
      join(venv, "bin/python"),
      ["-P", "-m", "bench_harbor.harbor.driver.bridge"],
      {
        cwd,
        env: { ...env, ...harborEnv() },
        extendEnv: false,
        detached: true,
        buffer: false,
        reject: false,
      },
    );
    const { stdin, stdout, stderr } = this.process;
    stdin.on("error", () => {});
    stderr.on(
      "data",
      (chunk: Buffer) => (this.lastWords = (this.lastWords + chunk.toString()).slice(-2000)),
    );
    if (logFile) stderr.pipe(createWriteStream(logFile, { flags: "a" }).on("error", () => {}));
    createInterface({ input: stdout }).on("line", (line) => this.receive(line));
    this.ended = this.process.then(({ exitCode, signal }) => {
      this.alive = false;
      const message = `Harbor's process ended (${signal ?? exitCode}). ${this.lastWords.trim().split("\n").at(-1)}`;
      for (const { resolve } of this.listeners.values()) {
        resolve({ error: { type: "HarborDied", message, kind: "environment" } });
      }
    });
  }

  request(
    body: object,
    { onEvent, signal }: Parameters<Bridge["request"]>[1] = {},
  ): Promise<Answer> {
    const id = this.nextId++;
    let unanswered: NodeJS.Timeout | undefined;
    const cancel = (): void => {
      this.send({ op: "cancel", id });
      // A process that cannot even cancel is stuck, and so is every trial in it.
      unanswered = setTimeout(() => this.process.kill("SIGKILL"), CANCEL_WAIT_MS);
    };
    return new Promise<Answer>((resolve) => {
      this.listeners.set(id, { onEvent, resolve });
      this.send({ ...body, id });
      if (signal?.aborted) cancel();
      else signal?.addEventListener("abort", cancel, { once: true });
    }).finally(() => {
      clearTimeout(unanswered);
      signal?.removeEventListener("abort", cancel);
      this.listeners.delete(id);
    });
  }

  async close(): Promise<void> {
    this.process.stdin.end();
    const stuck = setTimeout(() => this.process.kill("SIGKILL"), EXIT_WAIT_MS);
    await this.ended;
    clearTimeout(stuck);
  }

  private send(message: object): void {
    this.process.stdin.write(`${JSON.stringify(message)}\n`);
  }

  private receive(line: string): void {
    const { id, event, ...answer } = JSON.parse(line) as Answer & {
      id: number;
      event: TrialEvent | "done";
    };
    const listener = this.listeners.get(id);
    if (event === "done") listener?.resolve(answer);
    else listener?.onEvent?.(event);
  }
}
