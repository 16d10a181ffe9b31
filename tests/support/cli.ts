import { execa } from "execa";
import { REPO, scratch, testEnv } from "./scratch.js";

/** The bundle built from the current source. CI sets BENCH_TEST_BUNDLE=dist, to test what ships. */
export const BUILD = `${REPO}/${process.env.BENCH_TEST_BUNDLE ?? ".build"}`;

/** Runs `bench`. Await it for `exitCode`, `stdout` and `stderr`; it never throws. */
export function bench(
  args: string[],
  { cwd = scratch(), env = {} }: { cwd?: string; env?: Record<string, string> } = {},
) {
  return execa(process.execPath, [`${BUILD}/bench.js`, ...args], {
    cwd,
    env: testEnv(env),
    extendEnv: false,
    reject: false,
    stdin: "ignore",
  });
}
