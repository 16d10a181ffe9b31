/** The demo as users other than root, one after another on one machine, as on GitHub's runners. */
import { chmodSync, chownSync, mkdirSync, readdirSync, symlinkSync } from "node:fs";
import { expect, test } from "vitest";
import { loadRun } from "../../src/records/store.js";
import { BUILD } from "../support/cli.js";
import { inNamespace } from "../support/namespace.js";
import { scratch, testEnv } from "../support/scratch.js";

const [ROOT, DAEMON, NOBODY] = [0, 1, 65534];

const AS_EACH_USER = `
const results = JSON.parse(process.argv[1]).map(({ id, home, args, env }) => {
  const { status, stderr, error } = require("node:child_process").spawnSync(process.execPath, args, {
    uid: id, gid: id, cwd: home, encoding: "utf8",
    env: { ...process.env, HOME: home, BENCH_CACHE_DIR: home + "/cache", ...env },
  });
  return { status, stderr: stderr ?? String(error) };
});
console.log(JSON.stringify(results));`;

/** In the namespace alone, lets any user get to the tools, which may lie in root's home. */
const OPEN_PATHS = `
for path in "$BENCH_PYTHON" "$(realpath "$BENCH_PYTHON")" "$(command -v node)" "${BUILD}"; do
  while path=$(dirname "$path"); [ "$path" != / ]; do chmod o+x "$path"; done
done`;

/** Says what Ubuntu's Chromium does where AppArmor denies it a sandbox. */
const UNSANDBOXABLE = `#!/bin/sh
case "$*" in *--no-sandbox*) exec ${process.env.BENCH_CHROMIUM} "$@" ;; esac
echo "[1:1:FATAL:zygote_host_impl_linux.cc(128)] No usable sandbox!" >&2
seq 200 >&2
exit 133
`;

test.runIf(process.getuid?.() === 0)("the demo passes for one user after another", async () => {
  const cwd = scratch({ chromium: UNSANDBOXABLE });
  chmodSync(cwd, 0o755);
  const user = (id: number, flags: string[], env = {}) => {
    const home = `${cwd}/${id}`;
    for (const dir of [home, `${home}/cache`]) {
      mkdirSync(dir);
      chownSync(dir, id, id);
    }
    symlinkSync(`${process.env.BENCH_CACHE_DIR}/python`, `${home}/cache/python`);
    return { id, home, env, args: [`${BUILD}/bench.js`, "run", "demo", "--retries=0", ...flags] };
  };
  const users = [
    user(ROOT, ["--tasks=search-lamp", "--arms=demo-wide"]),
    user(NOBODY, []),
    user(DAEMON, ["--tasks=search-lamp"], { BENCH_CHROMIUM: `${cwd}/chromium` }),
  ];
  const command = [process.execPath, "-e", AS_EACH_USER, JSON.stringify(users)];
  // Each user has caches of their own, in their home.
  const env = Object.fromEntries(
    Object.entries(testEnv()).filter(([name]) => !/^(npm_config|xdg)_cache/i.test(name)),
  );
  const ran = await inNamespace(command, { env, cwd, before: OPEN_PATHS });
  expect(ran.exitCode, ran.stderr).toBe(0);

  const results = JSON.parse(ran.stdout);
  for (const [index, { home }] of users.entries()) {
    expect(results[index].status, results[index].stderr).toBe(0);
    const run = loadRun(`${home}/runs/${readdirSync(`${home}/runs`)[0]}`);
    for (const { arm, status, record } of run.trials) {
      expect(status).toBe("graded");
      if (arm === "demo-wide") expect(record!.score).toBe(1);
      expect(run.pictures(record!.id)).not.toEqual([]);
    }
  }
  expect(results[0].stderr).not.toContain("sandbox");
  expect(results[2].stderr.match(/sandbox does not work/g)).toHaveLength(1);
});
