/** How long all of ClawBench takes to prepare and to load in Harbor, once installed. */
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { markdownTable } from "markdown-table";
import { ensureHarbor, harborEnv } from "../../../src/harbor/install.js";
import { bundleDir } from "../../../src/util/paths.js";
import { childEnv, runProgram } from "../../../src/util/process.js";
import { LOAD_TASKS } from "../../../tests/support/load-tasks.js";

const ARM = "codex-kernel-mcp";
const TARGET_SECONDS = 30;

async function timed(work: () => Promise<string>): Promise<{ seconds: number; output: string }> {
  const start = performance.now();
  const output = await work();
  return { seconds: (performance.now() - start) / 1000, output };
}

export default async function (): Promise<string> {
  const env = childEnv(process.env, ["BENCH_CACHE_DIR", "BENCH_PYTHON"]);
  const out = mkdtempSync(join(tmpdir(), "bench-clawbench-"));
  const prepare = (tasks: string): Promise<string> => {
    const flags = ["--arms", ARM, "--tasks", tasks, "--out", out];
    const command = [join(bundleDir(), "bench.js"), "prepare", "kernel-mcp-clawbench", ...flags];
    return runProgram(process.execPath, command, { env });
  };
  try {
    const python = join(await ensureHarbor({ env, log: console, cwd: out }), "bin/python");
    await prepare("v2-1134-chapter-finder-redcross");
    const written = await timed(() => prepare("all"));
    const loaded = await timed(() =>
      runProgram(python, ["-c", LOAD_TASKS, join(out, ARM)], { env: { ...env, ...harborEnv() } }),
    );
    const seconds = [written.seconds, loaded.seconds, written.seconds + loaded.seconds];
    const table = markdownTable([
      ["Tasks that Harbor accepts", "bench prepare", "Harbor's loader", "Both", "Target"],
      [loaded.output, ...seconds.map((s) => `${s.toFixed(1)} s`), `under ${TARGET_SECONDS} s`],
    ]);
    return `## Preparing ClawBench\n\nOne arm, with the package already installed.\n\n${table}`;
  } finally {
    rmSync(out, { recursive: true, force: true });
  }
}
