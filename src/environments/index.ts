import type { EnvironmentName } from "../contracts/plugin.js";
import { kernelEnvironment } from "./sandboxes/kernel/environment.js";
import type { Environment } from "../contracts/environment.js";
import { localEnvironment } from "./sandboxes/local/environment.js";

export function environmentOf(name: EnvironmentName): Environment {
  return name === "kernel" ? kernelEnvironment : localEnvironment;
}
