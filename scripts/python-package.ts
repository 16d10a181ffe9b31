/** Gathers the Python that lies beside the TypeScript into one package, in the same folders. */
import { cpSync, readdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";

/** The public import paths, `bench_harbor.<module>:<class>`, by module. */
const EXPORTS = {
  command: "from .harbor.driver.command import BasicAgent, CommandAgent",
  docker_env: "from .environments.sandboxes.docker.environment import DockerBrowserEnvironment",
  kernel_env: "from .environments.sandboxes.kernel.environment import KernelBrowserEnvironment",
  local_env: "from .environments.sandboxes.local.environment import LocalEnvironment",
  scripted: "from .harbor.driver.scripted import ScriptedAgent",
};

export function packPython(source: string, out: string): void {
  const folder = join(out, "bench_harbor");
  for (const path of readdirSync(source, { recursive: true, encoding: "utf8" })) {
    if (/\.(py|sh)$/.test(path)) cpSync(join(source, path), join(folder, path));
  }
  for (const [module, line] of Object.entries(EXPORTS)) {
    writeFileSync(join(folder, `${module}.py`), `${line}\n`);
  }
  writeFileSync(join(folder, "__init__.py"), "");
  cpSync(join(source, "harbor/driver/requirements.txt"), join(out, "requirements.txt"));
}
