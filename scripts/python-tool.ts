/** `tsx scripts/python-tool.ts ruff|mypy ARG...` runs a pinned tool, installing it on first use. */
import { execa } from "execa";
import { ensurePythonEnv } from "../src/util/toolchain.js";

const [tool, ...args] = process.argv.slice(2);
const host = { env: process.env, log: console, cwd: process.cwd() };
const tools = await ensurePythonEnv(host, "tools", "scripts/python-tools.txt");
if (tool === "mypy") {
  const harbor = await ensurePythonEnv(host, "harbor", "src/harbor/driver/requirements.txt");
  args.push("--python-executable", `${harbor}/bin/python`);
}
const { exitCode } = await execa(`${tools}/bin/${tool}`, args, { stdio: "inherit", reject: false });
process.exitCode = exitCode ?? 1;
