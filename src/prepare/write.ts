/** Writes a draft as a task directory that plain `harbor run` accepts. */
import { chmodSync, constants, cpSync, mkdirSync, rmSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { stringify } from "smol-toml";
import type { FileSource } from "../contracts/draft.js";
import { behindCallLog } from "../formats/task-layout.js";
import { AS_AGENT } from "../tasks/site/add.js";
import { isCopy, STEP, STEP_DIR, tableAt, type TaskBuilder, type TaskFile } from "./builder.js";
import { dockerfileOf } from "./dockerfile.js";
import { contextFiles } from "./own-context.js";
import { setupScript, verifierScript } from "./scripts.js";

const SCHEMA_VERSION = "1.4";
/** Harbor's 600 s would have to cover installing Docker in the VM as well as the build. */
export const BUILD_SECONDS = 1200;

export function taskToml(task: TaskBuilder): string {
  const config: Record<string, unknown> = {
    schema_version: SCHEMA_VERSION,
    ...structuredClone(task.config),
  };
  const site = task.info.site ? { site: task.info.site } : {};
  Object.assign(tableAt(config, "metadata"), site, task.metadata);
  tableAt(config, "agent").timeout_sec = task.info.timeLimitSeconds;
  const environment = tableAt(config, "environment");
  environment.build_timeout_sec ??= BUILD_SECONDS;
  const declared = (environment.mcp_servers ?? []) as unknown[];
  const servers = [
    ...declared,
    ...task.servers.map((server) => ({
      ...behindCallLog(server, { screenshots: task.pictured?.includes(server.name) }),
      transport: "stdio",
    })),
  ];
  if (servers.length > 0) environment.mcp_servers = servers;
  const [step] = (config.steps ?? []) as object[];
  return stringify({ ...config, steps: [{ ...step, name: STEP }] });
}

export function writeFile(target: string, { source, executable }: TaskFile): void {
  mkdirSync(dirname(target), { recursive: true });
  if (isCopy(source)) {
    const mode = constants.COPYFILE_FICLONE;
    cpSync(source.copy, target, { recursive: true, verbatimSymlinks: true, mode });
  } else writeFileSync(target, source);
  if (executable) chmodSync(target, 0o755);
}

/** Replaces whatever is at `dir`. `write` makes each file or folder; `path` is its place in the task. */
export function writeTask(
  task: TaskBuilder,
  dir: string,
  baseImage: string,
  write: (target: string, file: TaskFile, path: string) => void = writeFile,
): void {
  rmSync(dir, { recursive: true, force: true });
  const put = (path: string, source: FileSource, executable = false): void =>
    write(join(dir, path), { source, executable }, path);
  mkdirSync(join(dir, "environment/bin"), { recursive: true });
  for (const [path, { source, executable }] of task.files) put(path, source, executable);
  // It is one of our own programs, which are no part of a fingerprint.
  if (task.files.has("environment/bin/serve-site")) put("environment/bin/as-agent", AS_AGENT, true);
  put("task.toml", taskToml(task));
  for (const [path, source] of contextFiles(task)) put(`environment/${path}`, source);
  put("environment/Dockerfile", dockerfileOf(task, baseImage));
  put("environment/kernel-config.json", `${JSON.stringify(task.browser, null, 2)}\n`);
  put(`${STEP_DIR}/instruction.md`, task.instruction);
  put(`${STEP_DIR}/workdir/setup.sh`, setupScript(task), true);
  put(`${STEP_DIR}/tests/test.sh`, verifierScript(task), true);
}
