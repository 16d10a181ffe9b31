/** The programs that the slower tests run: from PATH at the pinned version, else conda-forge. */
import { dirname, join } from "node:path";
import { findOnPath } from "../../../src/util/toolchain.js";
import { ensureCached } from "../../../src/util/cache.js";
import { childEnv, runProgram } from "../../../src/util/process.js";

const TOOLS = {
  node: { package: "nodejs=24.16.0", version: /^v24\./ },
  act: { package: "act=0.2.87", version: /\b0\.2\.87\b/ },
  actionlint: { package: "actionlint=1.7.12", version: /\b1\.7\.12\b/ },
  zizmor: { package: "zizmor=1.23.1", version: /\b1\.23\.1\b/ },
  ollama: { package: "ollama=0.24.0=cpu*", version: /\b0\.24\.0\b/ },
};

/** The program's path. */
export async function tool(name: keyof typeof TOOLS) {
  const wanted = TOOLS[name];
  const env = childEnv(process.env);
  const found = findOnPath(env, name);
  if (found && wanted.version.test(await runProgram(found, ["--version"], { env }))) return found;
  const folder = `test-tools/${wanted.package.split("=", 2).join("-")}`;
  const dir = await ensureCached(process.env, folder, async (target) => {
    const create = ["create", "-yq", "-p", join(target, "env"), "-c", "conda-forge"];
    await runProgram("micromamba", [...create, wanted.package], { env });
  });
  return join(dir, "env/bin", name);
}

/** act runs a `node24` action with whichever Node comes first. */
export async function pathWithNode24() {
  return `${dirname(await tool("node"))}:${process.env.PATH}`;
}
