/** Starts the Action's bundle as a runner does, for what act cannot do: signals and re-runs. */
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { execa } from "execa";
import { BUILD } from "./cli.js";
import { scratch, testEnv } from "./scratch.js";

export interface Step {
  cwd?: string;
  env?: Record<string, string>;
  /** GitHub's run attempt. */
  attempt?: number;
  /** Default: this Node, and the bundle of the current source. */
  node?: string;
  bundle?: string;
}

/** Await `ended`; `child` takes signals. The result's `post()` runs the post step. */
export function startAction(inputs: Record<string, string>, step: Step = {}, entry = "action.js") {
  const { cwd = scratch(), attempt = 1, node = process.execPath, bundle = BUILD } = step;
  const temp = scratch({ output: "", state: "", summary: "" });
  const child = execa(node, [join(bundle, entry)], {
    cwd,
    env: testEnv({
      GITHUB_WORKSPACE: cwd,
      GITHUB_REPOSITORY: "acme/widgets",
      GITHUB_API_URL: "http://127.0.0.1:1",
      GITHUB_RUN_ID: "7",
      GITHUB_RUN_ATTEMPT: String(attempt),
      GITHUB_OUTPUT: join(temp, "output"),
      GITHUB_STATE: join(temp, "state"),
      GITHUB_STEP_SUMMARY: join(temp, "summary"),
      RUNNER_TEMP: temp,
      BENCH_RETRY_SECONDS: "0.01",
      ...renamed(inputs, (name) => `INPUT_${name.toUpperCase()}`),
      ...step.env,
    }),
    extendEnv: false,
    reject: false,
    stdin: "ignore",
    all: true,
  });
  const read = (name: string) => readFileSync(join(temp, name), "utf8");
  const ended = child.then(({ exitCode, all }) => {
    const env = { ...step.env, ...renamed(valuesIn(read("state")), (name) => `STATE_${name}`) };
    return {
      passed: exitCode === 0,
      log: all,
      outputs: valuesIn(read("output")),
      summary: read("summary"),
      post: (): Promise<{ passed: boolean; log: string }> =>
        startAction(inputs, { ...step, cwd, env }, "action-post.js").ended,
    };
  });
  return { child, ended };
}

export function runAction(inputs: Record<string, string>, step?: Step) {
  return startAction(inputs, step).ended;
}

function renamed(values: Record<string, string>, rename: (name: string) => string) {
  return Object.fromEntries(Object.entries(values).map(([name, value]) => [rename(name), value]));
}

function valuesIn(file: string): Record<string, string> {
  const entries = [...file.matchAll(/^([\w-]+)<<(\S+)\n([^]*?)\n\2$/gm)];
  return Object.fromEntries(entries.map(([, name, , value]) => [name, value]));
}
