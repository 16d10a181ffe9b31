import type { EnvironmentName } from "../catalog/plugin.js";
import { kernelEnvironment } from "../kernel/environment.js";
import type { Environment } from "./environment.js";
import { localEnvironment } from "./local.js";

export function environmentOf(name: EnvironmentName): Environment {
  return name === "kernel" ? kernelEnvironment : localEnvironment;
}
