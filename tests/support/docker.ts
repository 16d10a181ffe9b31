/**
 * A real Docker engine for one test file, with its own socket and data root. It uses this machine's
 * network as it is, and lives in namespaces of its own, so it meets no other engine.
 */
import { mkdirSync, symlinkSync } from "node:fs";
import { execa } from "execa";
import pRetry from "p-retry";
import { DEFAULT_BASE_IMAGE } from "../../src/options/request.js";
import { ensureBaseArchive, ensureDocker, NoEngine } from "./kernel/docker-tools.js";
import { scratch, testEnv } from "./scratch.js";

export const ENGINE_FLAGS =
  "--bridge=none --iptables=false --ip6tables=false --ip-forward=false --ip-masq=false";

const CERTIFICATES = "/etc/ssl/certs/ca-certificates.crt";

/** The flags with which `docker import` makes the base archive an image. */
export const BASE_SETTINGS = [
  "--change=ENV PATH=/usr/local/sbin:/usr/local/bin:/usr/sbin:/usr/bin:/sbin:/bin",
  `--change=ENV NODE_EXTRA_CA_CERTS=${CERTIFICATES} PIP_CERT=${CERTIFICATES}`,
];

/**
 * Process 1 of the namespaces. The engine stops when the input closes, so also if the tests die.
 * An empty /run hides the files of another engine, and may hide what resolv.conf links to.
 */
const BOOT = `
resolver=$(realpath /etc/resolv.conf) && settings=$(cat "$resolver")
mount -t tmpfs tmpfs /run
[ -e "$resolver" ] || { mkdir -p "$(dirname "$resolver")" && echo "$settings" >"$resolver"; }
dockerd ${ENGINE_FLAGS} "$@" & engine=$!
{ cat >/dev/null; kill $engine; } <&0 &
wait $engine`;

/**
 * Throws `NoEngine` where none can start. Its stand-in for the default base image has that image's
 * name. BENCH_TEST_DOCKER_ROOT names a data root that keeps images for the next run, of one file.
 */
export async function startEngine() {
  const plugins = await ensureDocker();
  const dir = scratch();
  mkdirSync(`${dir}/client`);
  symlinkSync(plugins, `${dir}/client/cli-plugins`);
  const env = {
    DOCKER_HOST: `unix://${dir}/docker.sock`,
    DOCKER_CONFIG: `${dir}/client`,
    BENCH_DOCKER_NETWORK: "host",
  };
  const options = { env: testEnv(env), extendEnv: false };
  const run = (...args: string[]) => execa("docker", args, { ...options, timeout: 900_000 });
  const list = async (...args: string[]) => (await run(...args)).stdout.split("\n").filter(Boolean);

  const root = process.env.BENCH_TEST_DOCKER_ROOT ?? `${dir}/data`;
  const own = [`--host=${env.DOCKER_HOST}`, `--data-root=${root}`];
  const apart = ["--mount", "--pid", "--fork", "--kill-child", "--mount-proc"];
  const engine = execa("unshare", [...apart, "bash", "-ec", BOOT, "bash", ...own], {
    ...options,
    detached: true,
    reject: false,
  });
  const ended = new AbortController();
  void engine.then(({ stderr }) => {
    ended.abort(new NoEngine(`dockerd ended: ${stderr.split("\n").at(-1)}`));
  });
  const containers = () => list("container", "ls", "--all", "--format={{.Names}}");
  async function stop() {
    const left = await containers().catch(() => []);
    if (left.length > 0) await run("rm", "--force", ...left).catch(() => {});
    engine.stdin.end();
    const timer = setTimeout(() => engine.kill("SIGKILL"), 30_000);
    await engine;
    clearTimeout(timer);
  }

  try {
    const retries = { retries: 600, factor: 1, minTimeout: 200, signal: ended.signal };
    await pRetry(() => run("version"), retries);
    if ((await list("images", "--quiet", DEFAULT_BASE_IMAGE)).length === 0) {
      await run("import", ...BASE_SETTINGS, await ensureBaseArchive(), DEFAULT_BASE_IMAGE);
    }
    await run("run", "--rm", "--network=host", DEFAULT_BASE_IMAGE, "true").catch(({ stderr }) => {
      throw new NoEngine(`no container runs: ${stderr}`);
    });
  } catch (error) {
    await stop();
    throw error;
  }

  return {
    /** Points `bench run --env docker` at this engine. */
    env,
    /** Runs the Docker client. */
    run,
    /** Runs it, and gives the lines that it printed. */
    list,
    containers,
    /** The containers, networks and volumes that trials have made and not removed. */
    leftovers: async () => [
      ...(await containers()),
      ...(await list("network", "ls", "--filter=type=custom", "--format={{.Name}}")),
      ...(await list("volume", "ls", "--quiet")),
    ],
    stop,
  };
}
export type Engine = Awaited<ReturnType<typeof startEngine>>;
