import { execa, execaSync } from "execa";
import { REPO, scratch } from "./scratch.js";

/**
 * Arguments: an empty folder, the working directory, the mounts to overlay, "--", the folders to
 * keep, "--", then the command.
 */
const ENTER = `
stage=$1 cwd=$2 root=$1/root layer=0
shift 2
mount -t tmpfs tmpfs "$stage"
mkdir "$root"
for (( ; ; layer++ )); do
  [ "$1" = -- ] && break
  mkdir -p "$stage/$layer"/{upper,work} "$root$1"
  mount -t overlay overlay -o "lowerdir=$1,upperdir=$stage/$layer/upper,workdir=$stage/$layer/work" "$root$1"
  shift
done
shift
mount --rbind /dev "$root/dev"
mount --rbind /sys "$root/sys"
mount -t proc proc "$root/proc"
while [ "$1" != -- ]; do
  mkdir -p "$root$1"
  mount --bind "$1" "$root$1"
  shift
done
shift
# Bash stays as process 1, to reap orphans.
unshare --root="$root" --wd="$cwd" -- "$@" <&0 &
wait $!`;

export interface NamespaceOptions {
  /** The command's whole environment; see `testEnv`. */
  env: Record<string, string>;
  /** Writes below it are kept. */
  cwd: string;
  /** Further folders whose writes are kept, such as the cache. */
  keep?: string[];
  /** Bash to run inside first: what a task's image would provide. */
  before?: string;
}

/**
 * Runs a command that uses fixed paths. It sees this machine's files, but what it writes outside
 * `cwd` and `keep` vanishes with it, as do the processes it starts. It shares the network, so it
 * reaches stand-ins on loopback. Needs root. Await it for `exitCode`, `stdout` and `stderr`.
 */
export function inNamespace(
  command: string[],
  { env, cwd, keep = [], before = "" }: NamespaceOptions,
) {
  const stage = scratch();
  const needed = [REPO, process.execPath, stage, env.BENCH_CACHE_DIR, env.BENCH_CHROMIUM];
  const mounts = new Set(["/", ...needed.flatMap((path) => (path ? mountOf(path) : [])).sort()]);
  const unshare = ["--mount", "--pid", "--fork", "--kill-child"];
  const inside = ["bash", "-ec", `${before}\nexec "$@"`, "bash", ...command];
  const args = [stage, cwd, ...mounts, "--", cwd, ...keep, "--", ...inside];
  return execa("unshare", [...unshare, "bash", "-euc", ENTER, "bash", ...args], {
    env,
    extendEnv: false,
    reject: false,
    stdin: "ignore",
    // unshare ignores SIGTERM while it waits.
    killSignal: "SIGKILL",
  });
}

/** An overlay shows one file system, without those mounted below it. */
function mountOf(path: string) {
  return execaSync("stat", ["--dereference", "--format=%m", path]).stdout;
}
