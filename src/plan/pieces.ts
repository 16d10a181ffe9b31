/** Takes a drafted task apart into named pieces, and hashes each the same way on any machine. */
import { createHash } from "node:crypto";
import { lstatSync, readdirSync, readFileSync, readlinkSync } from "node:fs";
import { join } from "node:path";
import type { FileSource } from "../contracts/draft.js";
import { isCopy, SAVED_LOGIN, STEP_DIR, TASK_FILES, type TaskBuilder } from "../prepare/builder.js";
import { createOnce } from "../util/cache.js";
import { canonicalJson, order } from "../util/hash.js";
import type { Host } from "../util/host.js";
import { bundleDir, cacheDir, packageRoot } from "../util/paths.js";

/** Hashes, by part of the task and then by piece. Both names are written for messages. */
export type Pieces = Record<string, Record<string, string>>;

/** The part that a file belongs to, by where it lies in the task. The first match counts. */
const PLACES: [RegExp, string][] = [
  [new RegExp(`^${STEP_DIR}/tests/`), "the verifier"],
  [new RegExp(`^${STEP_DIR}/workdir/(${TASK_FILES}/)?`), "the task's files"],
  [/^environment\/installs\/\d+-([^/]+)\//, 'the install "$1"'],
  [/^environment\//, "the image"],
];

/** What tools leave in a folder without being asked. */
const LITTER = new Set([".git", ".DS_Store", "__pycache__"]);

export class PieceHasher {
  /** By path on this machine: most tasks copy the same folders. */
  private readonly once = createOnce();
  private readonly localFolders: string[];
  private readonly ownPrograms = [bundleDir(), "programs", ""].join("/");

  constructor(host: Host) {
    // A folder as short as /app may well be named by a task that means its own.
    this.localFolders = [host.cwd, packageRoot(), cacheDir(host.env)]
      .filter((path) => path.lastIndexOf("/") > 0)
      .sort((a, b) => b.length - a.length);
  }

  /** Our own bundled programs are left out: an upgrade must not strand a run. */
  ofDraft(task: TaskBuilder): Pieces {
    const { config, metadata, browser, facts, notes } = task;
    const { site, score, timeLimitSeconds } = task.info;
    const info = { site, score, "time limit": timeLimitSeconds };
    const pieces: Pieces = {
      "the instruction": { "": this.ofValue(task.instruction) },
      "the settings": this.ofValues({ ...info, config, metadata, browser, facts, notes }),
      "the verifier": this.ofValues({ script: task.verifier, checks: task.checks }),
      "the set-up": this.ofValues({
        steps: task.setupSteps,
        // When a server starts changes no result.
        "MCP servers": task.servers.map((server) => ({ ...server, startsEarly: undefined })),
        screenshots: task.pictured,
      }),
      "the image": this.ofValues({ Dockerfile: [task.baseDockerfile, task.layers] }),
    };
    for (const [path, { source }] of task.files) {
      if (isCopy(source) && source.copy.startsWith(this.ownPrograms)) continue;
      // A login is a credential, like a key: it may be renewed between shards or before a resume.
      if (path === SAVED_LOGIN) continue;
      if (path.split("/").some((name) => LITTER.has(name))) continue;
      const [pattern, name] = PLACES.find(([one]) => one.test(path))!;
      const folder = pattern.exec(path)![0];
      const part = (pieces[folder.replace(pattern, name)] ??= {});
      for (const [below, hash] of this.ofSource(source)) {
        part[path.slice(folder.length) + below] = hash;
      }
    }
    return pieces;
  }

  ofValues(values: Record<string, unknown>): Record<string, string> {
    const given = Object.entries(values).filter(([, value]) => value !== undefined);
    return Object.fromEntries(given.map(([name, value]) => [name, this.ofValue(value)]));
  }

  /** Each file's path below the source, which is empty for the source itself, and its hash. */
  ofSource(source: FileSource): [string, string][] {
    if (typeof source === "string") return [["", this.ofValue(source)]];
    if (!isCopy(source)) return [["", digest(source)]];
    return this.once(source.copy, () => filesAt(source.copy, ""));
  }

  private ofValue(value: unknown): string {
    const text = canonicalJson(value);
    return digest(this.localFolders.reduce((rest, path) => rest.replaceAll(path, "\0"), text));
  }
}

function filesAt(path: string, name: string): [string, string][] {
  const stats = lstatSync(path);
  if (stats.isDirectory()) {
    return readdirSync(path)
      .filter((entry) => !LITTER.has(entry))
      .sort(order)
      .flatMap((entry) => filesAt(join(path, entry), `${name}/${entry}`));
  }
  // Links are copied as links, so within a task one gives what the same folder holds.
  if (stats.isSymbolicLink()) return [[name, digest(readlinkSync(path))]];
  if (!stats.isFile()) return [];
  const executable = stats.mode & 0o100 ? "x" : "";
  return [[name, digest(readFileSync(path)) + executable]];
}

function digest(content: string | Uint8Array): string {
  return createHash("sha256").update(content).digest("hex").slice(0, 16);
}
