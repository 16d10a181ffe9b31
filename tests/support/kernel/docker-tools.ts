/** What the container tests install: Docker, its plugins, a registry and a base image. */
import { cpSync, existsSync, mkdirSync, realpathSync, rmSync, symlinkSync } from "node:fs";
import { execa } from "execa";
import { lock } from "proper-lockfile";
import { cacheDir } from "../../../src/util/paths.js";
import { findOnPath } from "../../../src/util/toolchain.js";
import { ensureCached } from "../../../src/util/cache.js";
import { testEnv } from "../scratch.js";

/** By the program that each gives. */
const PACKAGES = {
  dockerd: "docker.io",
  "docker-registry": "docker-registry",
  debootstrap: "debootstrap",
  "fuse-overlayfs": "fuse-overlayfs",
  "iptables-legacy": "iptables",
};

/** Near the versions that Harbor installs in a real VM, and old enough for Debian's engine. */
const PLUGINS = ["docker-compose=2.40", "docker-buildx=0.19"];

const env = testEnv({ DEBIAN_FRONTEND: "noninteractive", BENCH_CACHE_DIR: cacheDir(process.env) });
const run = execa({ env, extendEnv: false });

/** This machine cannot run a Docker engine for the tests. */
export class NoEngine extends Error {}

/** Returns the folder of Docker's plugins. */
export async function ensureDocker() {
  if (process.getuid?.() !== 0 || !findOnPath(env, "apt-get")) {
    throw new NoEngine("the tests' own Docker engine needs root, on Debian or Ubuntu");
  }
  // Test files start side by side, and apt refuses the second to come.
  const retries = { retries: 1200, factor: 1, minTimeout: 500 };
  const release = await lock(`${cacheDir(env)}/test-apt`, {
    realpath: false,
    retries,
    stale: 60_000,
  });
  try {
    const missing = Object.entries(PACKAGES).filter(([program]) => !findOnPath(env, program));
    if (missing.length > 0) {
      await run`apt-get update -qq`;
      await run`apt-get install -yqq --no-install-recommends ${missing.map(([, name]) => name)}`;
    }
  } finally {
    await release();
  }
  const dir = await ensureCached(env, "test-docker-plugins", async (target) => {
    await run`micromamba create -yq -p ${target}/env -c conda-forge ${PLUGINS}`;
  });
  return `${dir}/env/bin`;
}

/** A stand-in for node:22-bookworm-slim, where none can be pulled: Debian, and this Node. */
export async function ensureBaseArchive() {
  const dir = await ensureCached(env, `test-base-${process.version}`, async (target) => {
    const root = `${target}/root`;
    await run`debootstrap --variant=minbase bookworm ${root}`;
    await run`chroot ${root} apt-get clean`;
    rmSync(`${root}/var/lib/apt/lists`, { recursive: true });
    mkdirSync(`${root}/var/lib/apt/lists`);
    cpSync(process.execPath, `${root}/usr/local/bin/node`);
    const npm = realpathSync(findOnPath(env, "npm")!).replace(/\/bin\/npm-cli.js$/, "");
    cpSync(npm, `${root}/usr/local/lib/node_modules/npm`, { recursive: true, dereference: true });
    for (const name of ["npm", "npx"]) {
      symlinkSync(`../lib/node_modules/npm/bin/${name}-cli.js`, `${root}/usr/local/bin/${name}`);
    }
    // Builds must trust what this machine trusts, as behind a proxy.
    for (const path of ["/etc/ssl/certs/ca-certificates.crt", "/usr/local/share/ca-certificates"]) {
      if (existsSync(path)) cpSync(path, root + path, { recursive: true });
    }
    await run`tar -cf ${target}/base.tar -C ${root} .`;
    rmSync(root, { recursive: true });
  });
  return `${dir}/base.tar`;
}
