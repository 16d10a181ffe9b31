/** What a trial's agent and verifier left. A file that cannot be read costs its text, not the score. */
import { basename, dirname, join } from "node:path";
import { CHECKS_FILE, type CheckResult } from "../../formats/checks.js";
import { ANSWER_FILE, STOP_REASON_FILE } from "../../formats/agent-files.js";
import { TYPED_SECRETS_LOG } from "../../formats/logs.js";
import { mergeSteps, type Turn } from "../../formats/merge-steps.js";
import { MODEL_LOG } from "../../formats/model-log.js";
import { checkResultSchema, type TrialDetail } from "../../formats/record.js";
import type { Step, TrialSummary, WithheldField } from "../../formats/record.js";
import { readJson, readText } from "../../util/files.js";
import { readModelLog, type ModelLog } from "./model-log.js";
import { listPictures, withPictures } from "./pictures.js";
import { readServerLogs } from "./server-logs.js";
import { countCalls } from "./tally.js";
import { readToolLogs, type ToolLogs } from "./tool-logs.js";
import { readTrajectory, TRAJECTORY_FILE } from "./trajectory.js";
import { readTypedSecrets } from "./typed-secrets.js";
import { countUnlogged, withServer } from "./unlogged-calls.js";
import { faultOf } from "../../util/errors.js";
import { isOwn, logDirs, type TrialDir } from "./trial-dir.js";

const MAX_CHECKS = 100;

/** The functions read long text, so they wait until they are called. */
export interface TrialLogs {
  /** Each field that could not be read so far, with the reason. */
  withheld: WithheldField[];
  tools: ToolLogs;
  /** Null unless the agent's requests came by the model-call log. */
  model: ModelLog | null;
  /** As that log has them, or else the agent's own. */
  turns(): Turn[];
  steps(): Pick<TrialDetail, "calls" | "lastPicture">;
  calls(): TrialSummary["calls"];
  answer(): string | null;
  /** Why the agent stopped early, if it or its launcher said. */
  stopReason(): string | null;
  /** What the browser saw in password, card and one-time-code fields. */
  typedSecrets(): string[];
  notes(): Record<string, unknown>;
  checks(): CheckResult[];
  serverLogs(): TrialDetail["serverLogs"];
}

export function readTrialLogs(trial: TrialDir, declaredNotes: readonly string[] = []): TrialLogs {
  const withheld: WithheldField[] = [];
  const attempt = <T>(field: string, read: (path: string) => T, path = ""): T | null => {
    try {
      return read(path);
    } catch (error) {
      withheld.push({ field, reason: faultOf(error, "brief") });
      return null;
    }
  };
  const agentDirs = attempt("detail", () => logDirs(trial, "agent")) ?? [];
  const filesIn = (dirs: string[], name: string): string[] =>
    dirs.map((dir) => join(dir, name)).filter((path) => attempt(name, () => isOwn(path, "file")));
  const turnsFrom = (path: string, earlier: string[] = []): Turn[] => {
    const read = (file: string): ReturnType<typeof readTrajectory> =>
      readTrajectory(file, earlier.length === 0);
    const { turns = [], next } = attempt("trajectory", read, path) ?? {};
    if (!next) return turns;
    // The agent wrote the name, so it may lead nowhere but to the same folder.
    const [file] = filesIn([dirname(path)], basename(next));
    const seen = [...earlier, path];
    if (file && !seen.includes(file)) return [...turns, ...turnsFrom(file, seen)];
    if (!file)
      withheld.push({ field: "trajectory", reason: "it goes on in a file that is not there." });
    return turns;
  };
  const readTurns = (): Turn[] =>
    filesIn(agentDirs, TRAJECTORY_FILE).flatMap((path) => turnsFrom(path));
  const readNotes = (): Record<string, unknown> => {
    const dirs = attempt("detail.notes", () => logDirs(trial, "verifier")) ?? [];
    const notes = (trial.sidecar?.notes ?? declaredNotes).flatMap((name) => {
      const path = filesIn(dirs, name).at(-1);
      const note = path ? attempt(`detail.notes.${name}`, readJson, path) : null;
      return note === null ? [] : [[name, note] as const];
    });
    return Object.fromEntries(notes);
  };
  const readChecks = (): CheckResult[] => {
    const path = filesIn(attempt("checks", () => logDirs(trial, "verifier")) ?? [], CHECKS_FILE).at(
      -1,
    );
    return (path ? attempt("checks", checksIn, path) : null) ?? [];
  };
  const tools = readToolLogs(agentDirs, attempt);
  const model = attempt("trajectory", () => readModelLog(filesIn(agentDirs, MODEL_LOG)));
  const allTurns = (): Turn[] => (turns ??= model?.turns ?? readTurns());
  const allSteps = (): Step[] =>
    (steps ??= mergeSteps(allTurns(), [...(tools.mcp ?? []), ...(tools.page ?? [])]).map((step) =>
      withServer(step, tools.servers),
    ));
  const readCalls = (): TrialSummary["calls"] => {
    // An agent whose model asks for no call acts in some other way, so 0 would be wrong.
    const countsOwnTools = model?.turns.some(({ toolCalls }) => toolCalls.length > 0);
    if (!countsOwnTools && tools.servers.length === 0) return countCalls(tools.mcp, tools.page);
    const calls = allSteps().filter((step) => step.kind === "call");
    const own = calls.filter(({ via, server }) => via !== "page" && (countsOwnTools || server));
    // A tool of the agent's own has no times, and a page's tool may have run inside it.
    const apart = own.every(({ via }) => via === "mcp") ? tools.apart : 0;
    const counts = countCalls(own.length > 0 ? own : tools.mcp, tools.page, apart);
    const unlogged = countUnlogged(calls, tools.servers);
    return counts && unlogged > 0 ? { ...counts, unlogged } : counts;
  };
  const readSteps = (): ReturnType<TrialLogs["steps"]> => {
    const steps = allSteps();
    const ids = steps.flatMap(({ picture }) => picture ?? []);
    const files =
      attempt("pictures", () => listPictures([...agentDirs, ...logDirs(trial, "verifier")], ids)) ??
      new Map<null, string>();
    const lastPicture = files.get(null);
    return { calls: withPictures(steps, files), ...(lastPicture && { lastPicture }) };
  };
  const textIn = (name: string, field: string): string | null => {
    const path = filesIn(agentDirs, name).at(-1);
    return (path && attempt(field, readText, path)?.trim()) || null;
  };
  let checks: CheckResult[] | undefined;
  let turns: Turn[] | undefined;
  let steps: Step[] | undefined;
  let notes: Record<string, unknown> | undefined;
  return {
    withheld,
    tools,
    model,
    turns: allTurns,
    steps: readSteps,
    calls: readCalls,
    answer: () => textIn(ANSWER_FILE, "detail.answer"),
    stopReason: () => textIn(STOP_REASON_FILE, "error"),
    typedSecrets: () =>
      filesIn(agentDirs, TYPED_SECRETS_LOG).flatMap(
        (path) => attempt("typedSecrets", readTypedSecrets, path) ?? [],
      ),
    notes: () => (notes ??= readNotes()),
    checks: () => (checks ??= readChecks()),
    serverLogs: () => attempt("detail.serverLogs", () => readServerLogs(agentDirs)) ?? [],
  };
}

function checksIn(path: string): CheckResult[] {
  const { data } = checkResultSchema.array().safeParse(readJson(path));
  if (!data) throw new Error("the file is not a list of { check, ok, wanted, saw }.");
  return data.length > MAX_CHECKS ? data.filter(({ ok }) => !ok).slice(0, MAX_CHECKS) : data;
}
