/** A user's folder with a suite whose tasks are a few lines of Bash: real trials, and quick ones. */
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { loadRun } from "../../src/records/store.js";
import { scratch } from "./scratch.js";

export interface ShellTask {
  setup?: string;
  agent?: string;
  /** By default it gives a reward of 1. */
  verifier?: string;
  seconds?: number;
}

/** `members` is source text for further members of the suite. The benchmark is named `shell`. */
export function shellProject(
  tasks: Record<string, ShellTask>,
  { members = "", files = {} }: { members?: string; files?: Record<string, string> } = {},
) {
  return scratch({
    "suites/shell/suite.ts": `
      import { appendFileSync } from "node:fs";
      import { defineSuite, PreflightError } from "kernel-benchmarks";
      const tasks: Record<string, any> = ${JSON.stringify(tasks)};
      export default defineSuite({
        description: "Shell tasks",
        tasks: () => Object.keys(tasks).map((id) => ({ id, timeLimitSeconds: tasks[id].seconds ?? 60 })),
        generate(task, { cwd }) {
          const { setup = "true", agent = "true", verifier } = tasks[task.info.id];
          const project = "PROJECT=" + cwd + "\\n";
          task.addInstructions("Do " + task.info.id + ".");
          task.addSetupStep(project + setup);
          task.addExecutable("scripted-agent", "#!/bin/bash\\n" + project + agent);
          task.setVerifier(verifier ?? 'echo 1 > "$BENCH_ROOT/logs/verifier/reward.txt"');
        },
        ${members}
      });`,
    "toolsets/none/toolset.ts": `export default { description: "No tools", apply() {} };`,
    "arms/a.toml": `agent = "scripted"\ntoolset = "none"\n`,
    "arms/b.toml": `agent = "scripted"\ntoolset = "none"\n[browser]\nconfig = { stealth = true }\n`,
    "benchmarks/shell.toml": `suite = "shell"\narms = ["a", "b"]\nenv = "local"\n`,
    ...files,
  });
}

/** The id of the one run that was made in `project`. */
export function runIdIn(project: string) {
  const names = readdirSync(join(project, "jobs")).flatMap(
    (name) => /^run-(.+)\.json$/.exec(name)?.[1] ?? [],
  );
  if (names.length !== 1) throw new Error(`Expected one run, found: ${names}`);
  return names[0]!;
}

export function runIn(project: string) {
  return loadRun(join(project, "runs", runIdIn(project)));
}

/** The lines of a file that tasks append to; none while it does not exist. */
export function linesIn(project: string, name: string) {
  try {
    return readFileSync(join(project, name), "utf8").split("\n").filter(Boolean);
  } catch {
    return [];
  }
}

/** A zombie counts as ended: in a container, nothing may be there to reap it. */
export function isRunning(pid: number | string) {
  try {
    process.kill(Number(pid), 0);
    return process.platform !== "linux" || !/\) Z /.test(readFileSync(`/proc/${pid}/stat`, "utf8"));
  } catch {
    return false;
  }
}

export function childrenOf(pid: number) {
  return readdirSync(`/proc/${pid}/task`)
    .flatMap((thread) => readFileSync(`/proc/${pid}/task/${thread}/children`, "utf8").split(" "))
    .filter(Boolean)
    .map(Number);
}

/** Ends a process and all that it started as a power cut would: none of them gets to react. */
export function killTree(root: number) {
  const frozen: number[] = [];
  const freeze = (pid: number) => {
    if (!isRunning(pid)) return;
    process.kill(pid, "SIGSTOP");
    frozen.push(pid);
    childrenOf(pid).forEach(freeze);
  };
  freeze(root);
  for (const pid of frozen) process.kill(pid, "SIGKILL");
}
