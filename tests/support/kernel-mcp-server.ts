/** A git repository that installs, builds and starts by the same commands as kernel-mcp-server. */
import { buildSync } from "esbuild";
import { commitFiles, REPO, scratch } from "./scratch.js";

export type Fault =
  "crashes" | "predates the REPL" | "lacks browser_repl" | "ignores the allow list";

let bundled: string | undefined;

/** The program that the repository installs as `next`. It reads revision.json in its folder. */
export function fixtureNext() {
  bundled ??= buildSync({
    entryPoints: [`${REPO}/tests/support/kernel-mcp-server.main.ts`],
    banner: { js: "#!/usr/bin/env node" },
    bundle: true,
    minify: true,
    platform: "node",
    write: false,
  }).outputFiles[0]!.text;
  return bundled;
}

/** Returns its folder. The first trial on a machine installs Bun, into the cache. */
export function kernelMcpRepository(fault?: Fault) {
  const dir = scratch();
  commitFiles(dir, {
    "package.json": JSON.stringify({
      name: "kernel-mcp-fixture",
      scripts: { build: "next build" },
      dependencies: { next: "file:./next" },
    }),
    "next/package.json": JSON.stringify({
      name: "next",
      version: "0.0.0",
      bin: { next: "next.cjs" },
    }),
    "next/next.cjs": fixtureNext(),
    "revision.json": JSON.stringify({ fault }),
  });
  return dir;
}
