/** How long all of ClawBench takes to prepare and to load in Harbor, once installed. */
import { join } from "node:path";
import { ensureHarbor, harborEnv } from "../../../src/harbor/driver/install.js";
import { runProgram } from "../../../src/util/process.js";
import { LOAD_TASKS } from "../../../tests/support/load-tasks.js";
import { benchEnv, DIST, inScratch, section, timeInTurns } from "../measure.js";

const ARM = "codex-kernel-mcp";
const ROUNDS = 3;

export default function (): Promise<string> {
  return inScratch(async (cwd) => {
    const env = benchEnv(cwd);
    const python = join(await ensureHarbor({ env, log: console, cwd }), "bin/python");
    const flags = ["--arms", ARM, "--tasks", "all", "--out", "out"];
    const command = [join(DIST, "bench.js"), "prepare", "kernel-mcp-clawbench", ...flags];
    const prepare = (): Promise<string> => runProgram(process.execPath, command, { env, cwd });
    const load = (): Promise<string> =>
      runProgram(python, ["-c", LOAD_TASKS, `out/${ARM}`], {
        env: { ...env, ...harborEnv() },
        cwd,
      });

    await prepare();
    const accepted = await load();
    const [writing = NaN, loading = NaN] = await timeInTurns(ROUNDS, [prepare, load]);
    const times = [writing, loading, writing + loading].map((ms) => `${(ms / 1000).toFixed(1)} s`);
    return section("Preparing ClawBench", `One arm, once installed; medians of ${ROUNDS} runs.`, [
      ["Tasks that Harbor accepts", "bench prepare", "Harbor's loader", "Both", "Target"],
      [accepted, ...times, "under 30 s"],
    ]);
  });
}
