/** Installs ClawBench and runs its Harbor adapter, once per version and set of cases. */
import { readdirSync, readFileSync, rmSync } from "node:fs";
import { join } from "node:path";
import { childEnv, ensureCached, ensurePythonEnv, hashOf, runProgram } from "kernel-benchmarks";
import type { Context } from "./args.js";
import { type OwnCases, readOwnCases, writeOwnCases } from "./cases.js";

/** Raise it when the cached folder's layout changes. */
const LAYOUT = 1;

/**
 * All that tasks take from the package. The rest stays on the host: its .env holds a shared mail
 * key, and its other scripts call PurelyMail and create browsers.
 */
const RUNTIME_FILES = {
  "server.py": "runtime/runtime-server/server.py",
  "wrap-harbor-agent.sh": "runtime/harbor/wrap-harbor-agent.sh",
  "alex_green_personal_info.json": "runtime/shared/alex_green_personal_info.json",
  "clawbench/runner/run_support/task.py": "runner/run_support/task.py",
  "clawbench/runner/run_support/resume.py": "runner/run_support/resume.py",
  "clawbench/runner/run_support/resume_template.json": "runner/run_support/resume_template.json",
};

export interface Installed {
  python: string;
  /** The adapter's output: a folder per task. */
  tasksDir: string;
  /** The path of ClawBench's verify.py. */
  verifier: string;
  /** The files for a task's image, by their name there. */
  runtimeFiles: Record<string, { copy: string }>;
}

export function ensureClawBench(context: Context): Promise<Installed> {
  return context.once("install", async () => {
    const own = context.args.cases_dir ? readOwnCases(context.cwd, context.args.cases_dir) : null;
    const lockFile = join(context.dir, "requirements.txt");
    const venv = await ensurePythonEnv(context, "clawbench", lockFile);
    const python = join(venv, "bin/python");
    const key = hashOf([LAYOUT, readFileSync(lockFile, "utf8"), own], 12);
    const dir = await ensureCached(context.env, `clawbench/${key}`, (target) =>
      adapt(context, python, target, own),
    );
    const root = packageDir(venv);
    const files = Object.entries(RUNTIME_FILES);
    return {
      python,
      tasksDir: join(dir, "tasks"),
      verifier: join(root, "runtime/harbor/verify.py"),
      runtimeFiles: Object.fromEntries(files.map(([to, from]) => [to, { copy: join(root, from) }])),
    };
  });
}

async function adapt(
  context: Context,
  python: string,
  dir: string,
  own: OwnCases | null,
): Promise<void> {
  const [tasks, cases] = [join(dir, "tasks"), join(dir, "cases")];
  if (own) writeOwnCases(own, cases);
  const flags = ["--output-dir", tasks, ...(own ? ["--cases-dir", cases] : [])];
  await runProgram(python, ["-I", "-m", "clawbench.eval.harbor_adapter", ...flags], {
    env: childEnv(context.env),
    cwd: dir,
  });
  // Each is a copy of an image with a browser of its own, which our tasks do not use.
  for (const id of readdirSync(tasks)) rmSync(join(tasks, id, "environment"), { recursive: true });
}

function packageDir(venv: string): string {
  const lib = join(venv, "lib");
  const python = readdirSync(lib).find((name) => name.startsWith("python")) ?? "";
  return join(lib, python, "site-packages/clawbench");
}
