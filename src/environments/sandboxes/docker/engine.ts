/** The Docker engine of this machine, and what to say when it cannot be used. */
import { execa } from "execa";
import { PreflightError } from "../../../util/errors.js";
import type { Env, Host } from "../../../util/host.js";
import { runProgram } from "../../../util/process.js";
import { suggest } from "../../../util/suggest.js";
import { dockerEnv, networkOf } from "../../images.js";

const ANSWER_SECONDS = 30;

/** One sentence on what keeps this machine from running containers, if anything does. */
export async function engineFault(env: Env): Promise<string | undefined> {
  const ask = (...args: string[]) =>
    execa("docker", args, {
      env: dockerEnv(env),
      extendEnv: false,
      reject: false,
      timeout: ANSWER_SECONDS * 1000,
    });
  const [engine, compose] = await Promise.all([
    ask("version", "--format={{.Server.Os}}"),
    ask("compose", "version"),
  ]);
  if (engine.code === "ENOENT") {
    return "Docker is not installed: get it from https://docs.docker.com/get-docker/, or use --env kernel.";
  }
  if (/permission denied/i.test(engine.stderr)) {
    return 'This user may not use Docker: join the group "docker", and log in again.';
  }
  if (engine.failed) {
    const where = env.DOCKER_HOST ? " where DOCKER_HOST points" : "";
    return `Docker is not running${where}: start it, and try again.`;
  }
  if (engine.stdout !== "linux") return "Docker runs Windows containers: switch it to Linux ones.";
  if (compose.failed) {
    return "Docker lacks Compose: get it from https://docs.docker.com/compose/install/.";
  }
  return undefined;
}

export async function checkEngine({ env }: Host): Promise<string[]> {
  const fault = await engineFault(env);
  if (fault) throw new PreflightError(fault);
  const list = ["network", "ls", "--format={{.Name}}"];
  const networks = (await runProgram("docker", list, { env: dockerEnv(env) })).split("\n");
  const usable = networks.filter((name) => name !== "bridge" && name !== "none");
  const network = networkOf(env);
  if (network && !usable.includes(network)) {
    throw new PreflightError(
      `BENCH_DOCKER_NETWORK cannot be "${network}". ${suggest(network, usable)}`,
    );
  }
  if (!network && !networks.includes("bridge")) {
    throw new PreflightError(
      "Docker has no bridge network here: set BENCH_DOCKER_NETWORK=host to let trials share this machine's.",
    );
  }
  const reach = network ? `on the network "${network}"` : "on a network of its own";
  return [`Docker is running; each trial's container is ${reach}`];
}
