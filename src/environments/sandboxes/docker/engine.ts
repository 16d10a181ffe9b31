/** The Docker engine of this machine, and what to say when it cannot be used. */
import { execa, type Result } from "execa";
import type { Endpoint } from "../../../contracts/environment.js";
import { PreflightError } from "../../../util/errors.js";
import { isLoopback, type Env, type Host } from "../../../util/host.js";
import { runProgram } from "../../../util/process.js";
import { suggest } from "../../../util/suggest.js";
import { dockerEnv, networkOf } from "../../images.js";

const ANSWER_SECONDS = 30;

function ask(env: Env, ...args: string[]): Promise<Result<{ reject: false }>> {
  return execa("docker", args, {
    env: dockerEnv(env),
    extendEnv: false,
    reject: false,
    timeout: ANSWER_SECONDS * 1000,
  });
}

/** One sentence on what keeps this machine from building images, if anything does. */
export async function builderFault(env: Env): Promise<string | undefined> {
  const engine = await ask(env, "version", "--format={{.Server.Os}}");
  if (engine.code === "ENOENT") {
    return "Docker is not installed: get it from https://docs.docker.com/get-docker/.";
  }
  if (/permission denied/i.test(engine.stderr)) {
    return 'This user may not use Docker: join the group "docker", and log in again.';
  }
  if (engine.timedOut) return `Docker gave no answer in ${ANSWER_SECONDS} s: restart it.`;
  if (engine.failed) {
    const where = env.DOCKER_HOST ? " where DOCKER_HOST points" : "";
    return `Docker is not running${where}: start it, and try again.`;
  }
  if (engine.stdout !== "linux") return "Docker runs Windows containers: switch it to Linux ones.";
  return undefined;
}

/** The same for running trials. */
export async function engineFault(env: Env): Promise<string | undefined> {
  const [fault, compose] = await Promise.all([builderFault(env), ask(env, "compose", "version")]);
  if (fault || !compose.failed) return fault;
  return "Docker lacks Compose: get it from https://docs.docker.com/compose/install/.";
}

/** In a container, localhost is the container. */
export async function checkEndpoints({ env, log }: Host, endpoints: Endpoint[]): Promise<void> {
  if (networkOf(env) === "host") return;
  for (const { url, source, mayBeInTask } of endpoints.filter(({ url }) => isLoopback(url))) {
    const fault =
      `${source} is on this machine (${new URL(url).host}), which a container cannot reach by ` +
      `that name. ${await wayToHost(env)}`;
    if (!mayBeInTask) throw new PreflightError(fault);
    log.warn(fault);
  }
}

/** An engine in a VM forwards a name to this machine's localhost, and its own network is the VM's. */
async function wayToHost(env: Env): Promise<string> {
  const { stdout = "" } = await ask(env, "info", "--format={{.OperatingSystem}}");
  if (process.platform !== "linux" || stdout.includes("Docker Desktop")) {
    return "Write host.docker.internal in its place.";
  }
  return (
    "Set BENCH_DOCKER_NETWORK=host. Or have the server listen on Docker's bridge address, " +
    "usually 172.17.0.1, and write host.docker.internal in its place."
  );
}

export async function requireEngine(env: Env): Promise<void> {
  const fault = await engineFault(env);
  if (fault) throw new PreflightError(fault);
}

export async function checkEngine({ env }: Host): Promise<string[]> {
  await requireEngine(env);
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
