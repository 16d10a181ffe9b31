/** Reads what a trial's MCP servers wrote to stderr. A task can write here too. */
import { readdirSync } from "node:fs";
import { basename, join } from "node:path";
import { readEnd, STDERR_DIR } from "../../formats/logs.js";
import type { TrialDetail } from "../../formats/record.js";
import { isOwn } from "./trial-dir.js";

const MAX_SERVERS = 20;

/** A server that wrote nothing is left out. */
export function readServerLogs(agentDirs: string[]): TrialDetail["serverLogs"] {
  return agentDirs
    .map((dir) => join(dir, STDERR_DIR))
    .filter((dir) => isOwn(dir, "folder"))
    .flatMap((dir) => readdirSync(dir).map((name) => join(dir, name)))
    .filter((path) => path.endsWith(".log") && isOwn(path, "file"))
    .slice(-MAX_SERVERS)
    .map((path) => ({ server: basename(path, ".log"), stderr: readEnd(path).trim() }))
    .filter(({ stderr }) => stderr !== "");
}
