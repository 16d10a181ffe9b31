import { chmodSync, mkdirSync, mkdtempSync, realpathSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { fileURLToPath } from "node:url";
import { execaSync } from "execa";
import { afterAll } from "vitest";
import { childEnv } from "../../src/util/process.js";

export const REPO = fileURLToPath(new URL("../..", import.meta.url)).replace(/\/$/, "");

const made: string[] = [];
const removeAll = () =>
  made.splice(0).forEach((dir) => rmSync(dir, { recursive: true, force: true }));
// `npm run bench` borrows the stand-ins.
if (process.env.VITEST) afterAll(removeAll);
else process.once("exit", removeAll);

/** A folder that is removed after the test file, holding `files`. Those with a #! can be run. */
export function scratch(files: Record<string, string | Uint8Array> = {}) {
  const dir = realpathSync(mkdtempSync(join(tmpdir(), "bench-test-")));
  made.push(dir);
  writeFiles(dir, files);
  return dir;
}

export function writeFiles(dir: string, files: Record<string, string | Uint8Array>) {
  for (const [name, content] of Object.entries(files)) {
    const path = join(dir, name);
    mkdirSync(dirname(path), { recursive: true });
    writeFileSync(path, content);
    if (typeof content === "string" && content.startsWith("#!")) chmodSync(path, 0o755);
  }
}

/** The whole environment of a program under test: tools, a scratch home, and no credential. */
export function testEnv(extra: Record<string, string> = {}): Record<string, string> {
  const home = scratch();
  return {
    ...childEnv(process.env, ["BENCH_CACHE_DIR", "BENCH_CHROMIUM", "BENCH_PYTHON"]),
    HOME: home,
    // No engine answers here, so a test never meets this machine's own.
    DOCKER_HOST: `unix://${home}/docker.sock`,
    // So that a plan is the same on every machine.
    BENCH_CORES: "2",
    NO_COLOR: "1",
    DO_NOT_TRACK: "1",
    HARBOR_TELEMETRY: "off",
    ...extra,
  };
}

/** A `Host` for calling the core directly. What it logged is in `lines`. */
export function testHost(cwd = scratch(), env: Record<string, string> = {}) {
  const lines: string[] = [];
  const keep = (line: string) => void lines.push(line);
  return { cwd, env: testEnv(env), log: { info: keep, warn: keep }, lines };
}

/** Commits `files` to the repository in `dir`, making it if need be. Returns the commit id. */
export function commitFiles(dir: string, files: Record<string, string>) {
  const env = testEnv();
  const who = ["-c", "user.name=Test", "-c", "user.email=test@example.invalid"];
  const git = (...args: string[]) =>
    execaSync("git", [...who, ...args], { cwd: dir, env, extendEnv: false }).stdout;
  writeFiles(dir, files);
  git("init", "--quiet", "--initial-branch=main");
  git("add", "--all");
  git("commit", "--quiet", "--allow-empty", "--message=Change files");
  return git("rev-parse", "HEAD");
}
