import { execa } from "execa";
import { REPO, scratch, testEnv } from "./scratch.js";

/** The bundle built from the current source. */
export const BUILD = `${REPO}/.build`;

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
