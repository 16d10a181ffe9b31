import { cpSync, existsSync, readFileSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { REPO, scratch } from "../scratch.js";

/** The shipped bundle. BENCH_TEST_BUNDLE=.build tries the current source without a release build. */
export const BUNDLE = process.env.BENCH_TEST_BUNDLE ?? "dist";

let staged: string | undefined;

/** A copy of what `uses:` gets. With the shipped bundle it has no node_modules. */
export function stagedPackage() {
  if (staged) return staged;
  const dir = scratch();
  const { files } = JSON.parse(readFileSync(join(REPO, "package.json"), "utf8"));
  for (const name of [...files, "package.json", ".github"]) {
    const source = join(REPO, name === "dist" ? BUNDLE : name);
    if (!existsSync(source)) throw new Error(`${source} is missing. Run "npm run bundle".`);
    cpSync(source, join(dir, name), { recursive: true });
  }
  if (BUNDLE !== "dist") symlinkSync(join(REPO, "node_modules"), join(dir, "node_modules"));
  return (staged = dir);
}
