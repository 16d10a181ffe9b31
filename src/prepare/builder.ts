/** A task draft held in memory. write.ts turns it into a Harbor task directory. */
import { existsSync } from "node:fs";
import { posix } from "node:path";
import type { FileSource, McpServer, TaskDraft } from "../contracts/draft.js";
import type { Credential, TaskInfo } from "../contracts/plugin.js";
import { STORAGE_STATE_FILE } from "../formats/storage-state.js";
import { InputError } from "../util/errors.js";
import { isTable } from "../util/hash.js";
import { bundledProgram } from "../util/paths.js";

export const STEP = "run";
export const STEP_DIR = `steps/${STEP}`;
/** Set-up moves this folder of the working directory to `$BENCH_TASK`. */
export const TASK_FILES = ".bench-task";
export const SAVED_LOGIN = `${STEP_DIR}/workdir/${TASK_FILES}/${STORAGE_STATE_FILE}`;
/** Harbor runs the working directory's setup.sh, which is ours. The task's own waits by this name. */
export const OWN_SETUP = ".own-setup.sh";

export interface TaskFile {
  source: FileSource;
  executable: boolean;
}

export class TaskBuilder implements TaskDraft {
  readonly config: Record<string, unknown> = {};
  readonly metadata: Record<string, unknown> = {};
  readonly browser: Record<string, unknown> = {};
  facts: string[] = [];
  version: TaskDraft["version"];
  hasToolset = true;
  webmcp = false;
  confined = false;
  solution: string | undefined;
  withheld: string[] = [];
  readonly masked: string[] = [];
  /** The variables that the instruction may hold as `${NAME}`. */
  readonly secrets: string[] = [];

  /** The instruction as the suite left it. */
  goal = "";
  /** Verifier files that the record keeps. */
  notes: string[] = [];
  readonly servers: McpServer[] = [];
  /** The names of the servers whose calls are each followed by a screenshot. Null for none at all. */
  pictured: string[] | null = null;
  readonly setupSteps: string[] = [];
  verifier: string | undefined;
  readonly checks: string[] = [];
  readonly credentials: Credential[] = [];
  baseDockerfile: string | undefined;
  /** Dockerfile text, or an install's name and its folder in the build context. */
  readonly layers: (string | { name: string; folder: string })[] = [];
  /** By path in the task directory. */
  readonly files = new Map<string, TaskFile>();
  private readonly paragraphs: string[] = [];

  constructor(readonly info: TaskInfo) {}

  get instruction(): string {
    return `${this.paragraphs.join("\n\n")}\n`;
  }

  /** Those added with `addMcpServer`, and those that `config` declares. */
  get serverNames(): string[] {
    const { environment } = this.config;
    const declared = isTable(environment) ? environment.mcp_servers : undefined;
    const all = [...(Array.isArray(declared) ? declared.filter(isTable) : []), ...this.servers];
    return all.map(({ name }) => String(name));
  }

  /** Whether its browser may act in someone's account, on a site that outlasts the trial. */
  get isSignedInLive(): boolean {
    const hasLogin = this.files.has(SAVED_LOGIN) || this.browser.profile !== undefined;
    return !this.info.servesSite && (hasLogin || this.secrets.length > 0);
  }

  addInstructions(text: string): void {
    if (text.trim()) this.paragraphs.push(text.trim());
  }

  addMcpServer(server: McpServer): void {
    this.checkName("MCP server", server.name, /^[\w-]+$/);
    if (this.serverNames.includes(server.name)) {
      throw this.fault(`has two MCP servers named "${server.name}". Rename one`);
    }
    this.servers.push(server);
  }

  addSetupStep(script: string): void {
    this.setupSteps.push(script);
  }

  setVerifier(script: string): void {
    this.verifier = script;
  }

  addVerifierCheck(script: string): void {
    this.checks.push(script);
  }

  passEnv(
    name: string,
    { to = "task", optional = false }: Parameters<TaskDraft["passEnv"]>[1] = {},
  ): void {
    this.checkName("variable", name, /^[A-Za-z_]\w*$/);
    checkPassable(name, `Task "${this.info.id}"`);
    const section = tableAt(this.config, to === "task" ? "environment" : "verifier");
    tableAt(section, "env")[name] = optional ? `\${${name}:-}` : `\${${name}}`;
    this.credentials.push({ name, purpose: `the ${to}`, optional });
  }

  addSecret(name: string): void {
    this.passEnv(name);
    this.secrets.push(name);
  }

  setBaseDockerfile(text: string): void {
    this.baseDockerfile = text;
  }

  addDockerLayer(text: string): void {
    this.layers.push(text);
  }

  install(name: string, script: string, files: Record<string, FileSource> = {}): void {
    this.checkName("install", name);
    const installs = this.layers.filter((layer) => typeof layer !== "string");
    if (installs.some((other) => other.name === name)) {
      throw this.fault(`installs "${name}" twice. Rename one`);
    }
    // The number gives the `local` environment the order of the image's layers.
    const folder = `installs/${String(installs.length + 1).padStart(2, "0")}-${name}`;
    this.layers.push({ name, folder });
    for (const [path, source] of Object.entries(files))
      this.add(`environment/${folder}`, path, source);
    this.add(`environment/${folder}`, ".install.sh", `set -euo pipefail\n${script.trim()}\n`);
  }

  addExecutable(name: string, source: FileSource): void {
    this.checkName("program", name);
    this.add("environment/bin", name, source, true);
  }

  addProgram(name: string, as = name): void {
    this.addExecutable(as, { copy: bundledProgram(name) });
  }

  addEnvironmentFile(path: string, source: FileSource): void {
    this.add("environment", path, source);
  }

  addTaskFile(path: string, source: FileSource): void {
    this.add(`${STEP_DIR}/workdir/${TASK_FILES}`, path, source);
  }

  addWorkdirFile(path: string, source: FileSource): void {
    if (posix.normalize(path) === "setup.sh") this.addTaskFile(OWN_SETUP, source);
    else this.add(`${STEP_DIR}/workdir`, path, source);
  }

  addTestFile(path: string, source: FileSource): void {
    this.add(`${STEP_DIR}/tests`, path, source);
  }

  private add(folder: string, path: string, given: FileSource, executable = false): void {
    // A Buffer has a method named copy.
    const source = given instanceof Uint8Array ? new Uint8Array(given) : given;
    const full = posix.join(folder, path);
    if (!`${full}/`.startsWith(`${folder}/`)) throw this.fault(`cannot have a file at "${path}"`);
    if (isCopy(source) && !existsSync(source.copy)) {
      throw this.fault(`cannot copy ${source.copy}, which does not exist`);
    }
    this.files.set(full, { source, executable });
  }

  private checkName(kind: string, name: string, rule = /^\w[\w.-]*$/): void {
    if (!rule.test(name)) throw this.fault(`cannot have "${name}" as the name of a ${kind}`);
  }

  private fault(text: string): Error {
    return new InputError(`Task "${this.info.id}" ${text}.`);
  }
}

export function isCopy(source: FileSource): source is { copy: string } {
  return typeof source === "object" && "copy" in source;
}

/** The table under `key`, made if there is none. */
export function tableAt(parent: Record<string, unknown>, key: string): Record<string, unknown> {
  const found = parent[key];
  return isTable(found) ? found : (parent[key] = {});
}

/** The host variables that a run must never hand on. */
const NEVER_IN_A_TRIAL = /^(GITHUB_TOKEN|GH_TOKEN|BRAINTRUST_API_KEY|ACTIONS_\w+|INPUT_\w+)$/i;

export function checkPassable(name: string, source: string): void {
  if (!NEVER_IN_A_TRIAL.test(name)) return;
  throw new InputError(
    `${source}: ${name} is never given to a trial, where an agent could read it. ` +
      "Use a key of the trial's own, under another name.",
  );
}
