/** What a trial's agent and verifier left. A file that cannot be read costs its text, not the score. */
import { basename, dirname } from "node:path";
import { ANSWER_FILE, STOP_REASON_FILE } from "../../formats/agent-files.js";
import { CHECKS_FILE, type CheckResult } from "../../formats/checks.js";
import {
  readEnd,
  STDERR_DIR,
  TYPED_SECRETS_LOG,
  type TypedSecretLine,
} from "../../formats/logs.js";
import { mergeSteps, type Turn } from "../../formats/merge-steps.js";
import { checkResultSchema, type TrialDetail } from "../../formats/record.js";
import type { Step, TrialSummary, WithheldField } from "../../formats/record.js";
import { faultOf } from "../../util/errors.js";
import { readJson, readText } from "../../util/files.js";
import { readModelLog, type ModelLog } from "./model-log.js";
import { listPictures, withPictures } from "./pictures.js";
import { countCalls, countUnlogged, withServer } from "./tally.js";
import { readToolLogs, type ToolLogs } from "./tool-logs.js";
import { readTrajectory, TRAJECTORY_FILE } from "./trajectory.js";
import { filesIn, isPlainFile, listedIn, logDirs, readLog, type TrialDir } from "./trial-dir.js";

const MAX_CHECKS = 100;
const MAX_SERVERS = 20;

/** Long text is read only when a method asks for it. */
export class TrialLogs {
  /** Each field that could not be read so far, with the reason. */
  readonly withheld: WithheldField[] = [];
  readonly tools: ToolLogs;
  /** Null unless the agent's requests came by the model-call log. */
  readonly model: ModelLog | null;
  private readonly agentDirs: string[];
  private readonly kept: { turns?: Turn[]; steps?: Step[]; notes?: TrialDetail["notes"] } = {};

  /** `noteNames` are the verifier's files to keep, where no sidecar lists them. */
  constructor(
    private readonly trial: TrialDir,
    private readonly noteNames: readonly string[] = [],
  ) {
    this.agentDirs = this.attempt("detail", () => logDirs(trial, "agent")) ?? [];
    this.tools = readToolLogs(this.agentDirs, (field, read) => this.attempt(field, read));
    this.model = this.attempt("trajectory", () => readModelLog(this.agentDirs));
  }

  /** As the model-call log has them, or else the agent's own. */
  turns(): Turn[] {
    const paths = (): string[] =>
      this.attempt("trajectory", () => filesIn(this.agentDirs, TRAJECTORY_FILE)) ?? [];
    return (this.kept.turns ??=
      this.model?.turns ?? paths().flatMap((path) => this.turnsFrom([path])));
  }

  stepsWithPictures(): Pick<TrialDetail, "calls" | "lastPicture"> {
    const ids = this.steps().flatMap(({ picture }) => picture ?? []);
    const dirs = (): string[] => [...this.agentDirs, ...logDirs(this.trial, "verifier")];
    const files =
      this.attempt("pictures", () => listPictures(dirs(), ids)) ?? new Map<null, string>();
    const lastPicture = files.get(null);
    return { calls: withPictures(this.steps(), files), ...(lastPicture && { lastPicture }) };
  }

  calls(): TrialSummary["calls"] {
    const { tools, model } = this;
    // An agent whose model asks for no call acts in some other way, so 0 would be wrong.
    const countsOwnTools = model?.turns.some(({ toolCalls }) => toolCalls.length > 0);
    if (!countsOwnTools && tools.servers.length === 0) return countCalls(tools.mcp, tools.page);
    const calls = this.steps().filter((step) => step.kind === "call");
    const own = calls.filter(({ via, server }) => via !== "page" && (countsOwnTools || server));
    // A tool of the agent's own has no times, and a page's tool may have run inside it.
    const apart = own.every(({ via }) => via === "mcp") ? tools.apart : 0;
    const counts = countCalls(own.length > 0 ? own : tools.mcp, tools.page, apart);
    const unlogged = countUnlogged(calls, tools.servers);
    return counts && unlogged > 0 ? { ...counts, unlogged } : counts;
  }

  answer(): string | null {
    return this.readLast("detail.answer", "agent", ANSWER_FILE, readText)?.trim() || null;
  }

  /** Why the agent stopped early, if it or its launcher said. */
  stopReason(): string | null {
    return this.readLast("error", "agent", STOP_REASON_FILE, readText)?.trim() || null;
  }

  notes(): TrialDetail["notes"] {
    return (this.kept.notes ??= Object.fromEntries(
      (this.trial.sidecar?.notes ?? this.noteNames)
        .map(
          (name) =>
            [name, this.readLast(`detail.notes.${name}`, "verifier", name, readJson)] as const,
        )
        .filter(([, note]) => note !== null),
    ));
  }

  checks(): CheckResult[] {
    return this.readLast("checks", "verifier", CHECKS_FILE, checksIn) ?? [];
  }

  typedSecrets(): string[] {
    return this.attempt("typedSecrets", () => readTypedSecrets(this.agentDirs)) ?? [];
  }

  /** What each MCP server wrote to stderr. One that wrote nothing is left out. */
  serverLogs(): TrialDetail["serverLogs"] {
    const read = (): TrialDetail["serverLogs"] =>
      listedIn(this.agentDirs, STDERR_DIR)
        .filter((path) => path.endsWith(".log") && isPlainFile(path))
        .slice(-MAX_SERVERS)
        .map((path) => ({ server: basename(path, ".log"), stderr: readEnd(path).trim() }))
        .filter(({ stderr }) => stderr !== "");
    return this.attempt("detail.serverLogs", read) ?? [];
  }

  private steps(): Step[] {
    const { mcp, page, servers } = this.tools;
    this.kept.steps ??= mergeSteps(this.turns(), [...(mcp ?? []), ...(page ?? [])]).map((step) =>
      withServer(step, servers),
    );
    return this.kept.steps;
  }

  /** `paths` are the files of one trajectory so far, the latest first. */
  private turnsFrom(paths: [string, ...string[]]): Turn[] {
    const { turns = [], next } =
      this.attempt("trajectory", () => readTrajectory(paths[0], paths.length === 1)) ?? {};
    if (!next) return turns;
    // The agent wrote the name, so it may lead nowhere but to the same folder.
    const [file] =
      this.attempt("trajectory", () => filesIn([dirname(paths[0])], basename(next))) ?? [];
    if (file) return paths.includes(file) ? turns : [...turns, ...this.turnsFrom([file, ...paths])];
    this.withheld.push({ field: "trajectory", reason: "it goes on in a file that is not there." });
    return turns;
  }

  /** Of a file that each step may write, the last counts. */
  private readLast<T>(
    field: string,
    folder: "agent" | "verifier",
    name: string,
    read: (path: string) => T,
  ): T | null {
    return this.attempt(field, () => {
      const path = filesIn(
        folder === "agent" ? this.agentDirs : logDirs(this.trial, folder),
        name,
      ).at(-1);
      return path ? read(path) : null;
    });
  }

  private attempt<T>(field: string, read: () => T): T | null {
    try {
      return read();
    } catch (error) {
      this.withheld.push({ field, reason: faultOf(error, "brief") });
      return null;
    }
  }
}

/**
 * What the browser saw in password, card and one-time-code fields. Typing a key at a time gives
 * every start of a value, and masking those would erase plain words.
 */
export function readTypedSecrets(agentDirs: string[]): string[] {
  const lines = readLog<TypedSecretLine>(agentDirs, TYPED_SECRETS_LOG) ?? [];
  const values = lines.map(({ value }) => String(value));
  const isNextKey = (value: string, next = ""): boolean =>
    next.startsWith(value) && next.slice(value.length).replace(/^[ -]/, "").length === 1;
  return values.filter((value, index) => !isNextKey(value, values[index + 1]));
}

function checksIn(path: string): CheckResult[] {
  const { data } = checkResultSchema.array().safeParse(readJson(path));
  if (!data) throw new Error("the file is not a list of { check, ok, wanted, saw }.");
  return data.length > MAX_CHECKS ? data.filter(({ ok }) => !ok).slice(0, MAX_CHECKS) : data;
}
