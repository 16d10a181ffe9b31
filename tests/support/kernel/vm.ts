/** A browser's VM: real processes, in namespaces where nothing they write or start outlives it. */
import { existsSync, readFileSync, readlinkSync } from "node:fs";
import { setTimeout as sleep } from "node:timers/promises";
import { execa } from "execa";
import { inNamespace } from "../namespace.js";
import { scratch, testEnv } from "../scratch.js";

/** Harbor's Docker installer fails at its first step, rather than download anything. */
export const NO_DOCKER = `
for tool in apt-get update-alternatives; do
  printf '#!/bin/sh\\necho "This VM has no Docker" >&2; exit 1\\n' >/usr/local/sbin/$tool
  chmod +x /usr/local/sbin/$tool
done`;

const PATH = "/usr/local/sbin:/usr/local/bin:/usr/sbin:/usr/bin:/sbin:/bin";

export interface Command {
  command: string;
  args?: string[];
  env?: Record<string, string>;
  timeout_sec?: number;
}

/** `image` is Bash that installs what the VM comes with. Writes below `shared` are kept. */
export async function bootVm(image: string) {
  const shared = scratch();
  const before = `mkdir /vm-home\n${image}\ntouch booted`;
  const holder = inNamespace(["sleep", "infinity"], { env: testEnv(), cwd: shared, before });
  while (!existsSync(`${shared}/booted`)) {
    const ended = await Promise.race([holder, sleep(10)]);
    if (ended) throw new Error(`The VM did not boot: ${ended.stderr}`);
  }
  const pid = childOf(childOf(holder.pid!));
  const enter = [`--target=${pid}`, "--mount", "--pid", "--"];
  // Under a mere chroot, `docker exec` would land in this machine's root.
  const pivot = 'cd "$0" && pivot_root . mnt && umount --lazy /mnt';
  await execa("nsenter", [...enter, "sh", "-c", pivot, readlinkSync(`/proc/${pid}/root`)]);
  return {
    shared,
    /** Where this process sees a path of the VM. */
    path: (inside: string) => `/proc/${pid}/root${inside}`,
    run: ({ command, args = [], env = {}, timeout_sec }: Command) =>
      execa("nsenter", [...enter, command, ...args], {
        env: { PATH, HOME: "/vm-home", ...env },
        extendEnv: false,
        reject: false,
        stdin: "ignore",
        encoding: "buffer",
        stripFinalNewline: false,
        timeout: timeout_sec && timeout_sec * 1000,
      }),
    async stop() {
      holder.kill();
      await holder;
    },
  };
}
export type Vm = Awaited<ReturnType<typeof bootVm>>;

function childOf(pid: number) {
  return Number.parseInt(readFileSync(`/proc/${pid}/task/${pid}/children`, "utf8"));
}
