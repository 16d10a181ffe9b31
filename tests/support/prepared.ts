import { readFileSync } from "node:fs";
import { parse } from "smol-toml";
import { bench } from "./cli.js";
import { scratch } from "./scratch.js";

/** A user's folder with the benchmark `b`: `suite` under one scripted arm, `a`, with no tools. */
export function suiteProject(suite: string, files: Record<string, string>, script = "") {
  return scratch({
    "benchmarks/b.toml": `suite = "${suite}"\narms = ["a"]\n`,
    "arms/a.toml": `agent = "scripted"\ntoolset = "none"\n[agent_kwargs]\nscript = '''${script}'''\n`,
    "toolsets/none/toolset.ts": 'export default { description: "No tools", apply() {} };',
    ...files,
  });
}

/** Runs `bench prepare b` there. `read` and `config` give the files of a prepared task. */
export async function prepared(cwd: string, flags: string[] = []) {
  const { exitCode, stderr } = await bench(["prepare", "b", "--out", "out", ...flags], { cwd });
  const read = (task: string, path: string) => readFileSync(`${cwd}/out/a/${task}/${path}`, "utf8");
  const config = (task: string) => parse(read(task, "task.toml"));
  return { exitCode, stderr, dir: `${cwd}/out/a`, read, config };
}
