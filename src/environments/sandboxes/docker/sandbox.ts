/** The `docker` sandbox: each trial in a container on this machine. */
import { join } from "node:path";
import type { Sandbox } from "../../../contracts/environment.js";
import type { SweepScope } from "../../../contracts/plugin.js";
import { plural } from "../../../util/format.js";
import { hashOf } from "../../../util/hash.js";
import { pythonDir } from "../../../util/paths.js";
import { runProgram } from "../../../util/process.js";
import { DOCKER_VARIABLES, dockerEnv, networkOf, REGISTRY_LOGIN } from "../../images.js";
import { checkEndpoints, checkEngine, engineFault, requireEngine } from "./engine.js";
import { taskImages } from "./images.js";

export const dockerSandbox: Sandbox = {
  capabilities: { isolated: true, compose: true, inBrowserVm: false },
  defaultBrowser: "chromium",
  sharesHostNetwork: (env) => networkOf(env) === "host",
  credentials: [REGISTRY_LOGIN],
  variables: DOCKER_VARIABLES,
  // Images are built before the first trial, and on most runs are there already.
  overheadSeconds: () => 45,
  needs: {
    subject: "Docker",
    async check(env) {
      const fault = await engineFault(env);
      return { isMet: !fault, text: fault ?? "is running" };
    },
  },

  async preflight(host, endpoints) {
    await checkEndpoints(host, endpoints);
    return checkEngine(host);
  },

  async open(host, scope) {
    await checkEngine(host);
    const imageOf = await taskImages(host, scope);
    const shared = {
      browser: scope.plan.browser,
      network: networkOf(host.env),
      project_prefix: projectPrefix(scope),
    };
    return (taskDir) => ({
      import_path: "bench_harbor.docker_env:DockerBrowserEnvironment",
      kwargs: { ...shared, image: imageOf(taskDir) },
    });
  },

  /** With the containers go their networks and volumes. */
  async sweep(host, scope) {
    await requireEngine(host.env);
    const script = join(pythonDir(), "bench_harbor/environments/sandboxes/docker/remove.sh");
    const env = dockerEnv(host.env);
    const found = await runProgram("bash", [script, projectPrefix(scope)], { env, input: "now\n" });
    const count = new Set(found.split("\n").filter(Boolean)).size;
    if (count > 0) host.log.info(`Removed ${plural(count, "leftover container")}`);
    return 0;
  },
};

/** How the names of the scope's Compose projects start. A run id may hold what such a name cannot. */
function projectPrefix({ runId, shard }: SweepScope): string {
  return `bench-${hashOf(runId, 12)}-${shard ? `${shard}-` : ""}`;
}
