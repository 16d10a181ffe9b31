/**
 * Real Docker for the stand-in's VMs and for the runner, and real registries on loopback. Every
 * engine lives in a namespace of its own and uses this machine's network as it is: no bridge, no
 * iptables.
 */
import { createServer } from "node:net";
import type { AddressInfo } from "node:net";
import { execa } from "execa";
import pRetry from "p-retry";
import { BASE_SETTINGS, ENGINE_FLAGS } from "../docker.js";
import { scratch, testEnv, writeFiles } from "../scratch.js";
import { ensureBaseArchive, ensureDocker } from "./docker-tools.js";
import { bootVm } from "./vm.js";

const CGROUP = `bench-test-${process.pid}`;
const RETRIES = { retries: 600, factor: 1, minTimeout: 200 };

/** Stand in front of the real programs, on the PATH of the VMs and of the runner. */
const WRAPPERS = {
  dockerd: `#!/bin/sh\nexec /usr/sbin/dockerd ${ENGINE_FLAGS} "$@"\n`,
  docker: `#!/bin/bash
here=$(dirname "$0")
case "$*" in
  "compose -p"*docker-compose-build.yaml*) set -- compose -f "$here/run.yaml" -f "$here/build.yaml" "\${@:2}" ;;
  "compose -p"*) set -- compose -f "$here/run.yaml" "\${@:2}" ;;
  "build "*) set -- build --network=host "\${@:2}" ;;
esac
exec "$(PATH=/usr/local/bin:/usr/bin command -v docker)" "$@"\n`,
  "run.yaml": `services: { main: { network_mode: host, cgroup_parent: /${CGROUP} } }\n`,
  "build.yaml": "services: { main: { build: { network: host } } }\n",
};

export async function startDocker() {
  const [plugins, archive] = [await ensureDocker(), await ensureBaseArchive()];
  const wrappers = scratch(WRAPPERS);
  const vmImage = `
    cp ${wrappers}/* /usr/local/sbin/
    mkdir -p /usr/local/lib/docker/cli-plugins /var/lib/harbor-docker
    ln -sf ${plugins}/docker-{compose,buildx} /usr/local/lib/docker/cli-plugins/
    mount -t tmpfs tmpfs /var/lib/harbor-docker`;

  const runner = await bootVm(vmImage);
  const socket = `unix://${runner.shared}/docker.sock`;
  void runner.run({
    command: "dockerd",
    args: [`--host=${socket}`, "--data-root=/var/lib/harbor-docker"],
  });
  const env = { PATH: `${wrappers}:${process.env.PATH}`, DOCKER_HOST: socket };
  const docker = (...args: string[]) =>
    execa("docker", args, { env: testEnv(env), extendEnv: false });
  await pRetry(() => docker("info"), RETRIES);

  const login = "bench:dummy-registry-password";
  const [open, closed] = [await startRegistry(), await startRegistry(login)];
  const base = `${open.address}/base:latest`;
  await docker("import", ...BASE_SETTINGS, archive, base);
  await docker("push", base);

  return {
    /** The stand-in's `image`. */
    vmImage,
    /** Points a program on the runner at its engine. */
    env,
    run: docker,
    base,
    /** A repository that needs `login`. */
    registry: `${closed.address}/tasks`,
    login,
    async stop() {
      await Promise.all([runner.stop(), open.stop(), closed.stop()]);
      const groups = ["-depth", "-type", "d", "-path", `*/${CGROUP}*`];
      await execa("find", ["/sys/fs/cgroup", ...groups, "-delete"], { reject: false });
    },
  };
}

async function startRegistry(login?: string) {
  const address = `127.0.0.1:${await freePort()}`;
  const dir = scratch();
  const auth = login && { htpasswd: { realm: "test", path: `${dir}/htpasswd` } };
  const storage = { filesystem: { rootdirectory: `${dir}/data` } };
  const config = {
    version: "0.1",
    log: { level: "error" },
    http: { addr: address },
    storage,
    auth,
  };
  writeFiles(dir, { "config.yml": JSON.stringify(config) });
  if (login) {
    const bcrypt =
      "($user, $word) = split /:/, shift; print qq($user:), crypt $word, q($2b$04$) . q(a) x 22";
    writeFiles(dir, { htpasswd: (await execa("perl", ["-e", bcrypt, login])).stdout });
  }
  const child = execa("docker-registry", ["serve", `${dir}/config.yml`], {
    env: testEnv(),
    extendEnv: false,
    stdio: "ignore",
    reject: false,
  });
  await pRetry(() => fetch(`http://${address}/v2/`), RETRIES);
  return {
    address,
    async stop() {
      child.kill();
      await child;
    },
  };
}

function freePort() {
  return new Promise<number>((resolve) => {
    const server = createServer().listen(0, "127.0.0.1", () => {
      const { port } = server.address() as AddressInfo;
      server.close(() => resolve(port));
    });
  });
}
