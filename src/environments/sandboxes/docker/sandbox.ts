/** The `docker` sandbox: each trial in a container on this machine. */
import type { Sandbox } from "../../../contracts/environment.js";
import { DOCKER_VARIABLES, networkOf, pushImages, REGISTRY_LOGIN } from "../../images.js";
import { checkEndpoints, checkEngine } from "./engine.js";
import { taskImages } from "./images.js";
import { projectPrefix, sweepContainers } from "./sweep.js";

export const dockerSandbox: Sandbox = {
  capabilities: { isolated: true, compose: true, inBrowserVm: false },
  defaultBrowser: "chromium",
  sharesHostNetwork: (env) => networkOf(env) === "host",
  credentials: [REGISTRY_LOGIN],
  variables: DOCKER_VARIABLES,
  // Images are built before the first trial, and on most runs are there already.
  overheadSeconds: () => 45,

  async preflight(host, endpoints) {
    await checkEndpoints(host, endpoints);
    return checkEngine(host);
  },

  async beforeRun(host, { images }, taskDirs) {
    if (images.registry) await pushImages(host, images.registry, taskDirs);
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

  sweep: sweepContainers,
};
