/** What a trial's agent and verifier left. A file that cannot be read costs its text, not the score. */
import { basename, dirname, join } from "node:path";
import { CHECKS_FILE, type CheckResult } from "../../formats/checks.js";
import { checkResultSchema, type TrialDetail, type Turn } from "../../formats/record.js";
import { readJson } from "../../util/files.js";
import { listPictures } from "./pictures.js";
import { readServerLogs } from "./server-logs.js";
import { readToolLogs, type ToolLogs } from "./tool-logs.js";
import { readTrajectory, TRAJECTORY_FILE } from "./trajectory.js";
import { faultOf } from "../../util/errors.js";
import { isOwn, logDirs, type TrialDir } from "./trial-dir.js";

const MAX_CHECKS = 100;

/** The functions read long text, so they wait until they are called. */
export interface Evidence {
  /** Each field that could not be read so far, with the reason. */
  withheld: string[];
  withheldFields: Set<string>;
  tools: ToolLogs;
  trajectory(): Turn[];
  notes(): Record<string, unknown>;
  checks(): CheckResult[];
  pictures(): TrialDetail["pictures"];
  serverLogs(): TrialDetail["serverLogs"];
}

export function evidenceIn(trial: TrialDir, declaredNotes: readonly string[] = []): Evidence {
  const withheld: string[] = [];
  const withheldFields = new Set<string>();
  const attempt = <T>(field: string, read: (path: string) => T, path = ""): T | null => {
    try {
      return read(path);
    } catch (error) {
      withheldFields.add(field);
      withheld.push(`${field}: ${faultOf(error, "brief")}`);
      return null;
    }
  };
  const agentDirs = attempt("detail", () => logDirs(trial, "agent")) ?? [];
  const filesIn = (dirs: string[], name: string): string[] =>
    dirs.map((dir) => join(dir, name)).filter((path) => attempt(name, () => isOwn(path, "file")));
  const turnsFrom = (path: string, earlier: string[] = []): Turn[] => {
    const read = (file: string): ReturnType<typeof readTrajectory> =>
      readTrajectory(file, earlier.length === 0);
    const { turns = [], next } = attempt("detail.trajectory", read, path) ?? {};
    if (!next) return turns;
    // The agent wrote the name, so it may lead nowhere but to the same folder.
    const [file] = filesIn([dirname(path)], basename(next));
    const seen = [...earlier, path];
    if (file && !seen.includes(file)) return [...turns, ...turnsFrom(file, seen)];
    if (!file) withheld.push("detail.trajectory: it goes on in a file that is not there.");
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
  const readPictures = (): TrialDetail["pictures"] =>
    listPictures([...agentDirs, ...logDirs(trial, "verifier")], tools.ids());
  let checks: CheckResult[] | undefined;
  let turns: Turn[] | undefined;
  let notes: Record<string, unknown> | undefined;
  return {
    withheld,
    withheldFields,
    tools,
    trajectory: () => (turns ??= readTurns()),
    notes: () => (notes ??= readNotes()),
    checks: () => (checks ??= readChecks()),
    pictures: () => attempt("detail.pictures", readPictures) ?? [],
    serverLogs: () => attempt("detail.serverLogs", () => readServerLogs(agentDirs)) ?? [],
  };
}

function checksIn(path: string): CheckResult[] {
  const { data } = checkResultSchema.array().safeParse(readJson(path));
  if (!data) throw new Error("the file is not a list of { check, ok, wanted, saw }.");
  return data.length > MAX_CHECKS ? data.filter(({ ok }) => !ok).slice(0, MAX_CHECKS) : data;
}
