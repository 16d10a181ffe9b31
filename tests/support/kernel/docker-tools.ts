/** What the container tests install: Docker, its plugins, a registry and a base image. */
import { cpSync, existsSync, mkdirSync, realpathSync, rmSync, symlinkSync } from "node:fs";
import { execa } from "execa";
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

const env = testEnv({ DEBIAN_FRONTEND: "noninteractive" });
const run = execa({ env, extendEnv: false });

/** Returns the folder of Docker's plugins. */
export async function ensureDocker() {
  if (process.getuid?.() !== 0) throw new Error("The container tests need root, on Debian.");
  const missing = Object.entries(PACKAGES).filter(([program]) => !findOnPath(env, program));
  if (missing.length > 0) {
    await run`apt-get update -qq`;
    await run`apt-get install -yqq --no-install-recommends ${missing.map(([, name]) => name)}`;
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
