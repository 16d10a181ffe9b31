/** Keeps a run's raw output, which holds secrets, from git and from the machine's other users. */
import { appendFileSync, existsSync, mkdirSync, readFileSync } from "node:fs";
import { dirname, join, relative, resolve } from "node:path";
import type { Plan } from "../formats/plan.js";
import { git } from "../util/git.js";
import type { Host } from "../util/host.js";
import { isInside } from "../util/paths.js";
import { runLayout } from "./layout.js";

const HEADER = "# Written by bench: its raw output holds secrets.\n/.gitignore\n";

/**
 * Call it before anything raw is written. `jobs/` may be a folder of the user's too, so only the
 * run's own entries are ignored and closed. `root` is that of a throwaway run, inside `jobs/`.
 */
export async function claimRawOutput(
  host: Host,
  { runId, arms }: Pick<Plan, "runId" | "arms">,
  { root, shard }: { root?: string; shard?: string } = {},
): Promise<void> {
  const layout = runLayout(root ?? host.cwd, runId);
  for (const dir of [layout.tasks(), ...arms.map(({ name }) => layout.jobDir(name))]) {
    mkdirSync(dir, { recursive: true, mode: 0o700 });
  }
  const jobs = dirname(runLayout(host.cwd, runId).manifest);
  const paths = [layout.manifest, layout.tasks(), layout.jobDir("*"), layout.dir];
  const inJobs = paths.filter((path) => isInside(jobs, path)).map((path) => relative(jobs, path));
  await ignore(host, jobs, inJobs);
  if (shard) appendFileSync(layout.harborLog(shard), "", { mode: 0o600 });
}

async function ignore(host: Host, jobs: string, paths: string[]): Promise<void> {
  const file = join(jobs, ".gitignore");
  if (!existsSync(file)) appendFileSync(file, HEADER);
  if (readFileSync(file, "utf8").startsWith(HEADER)) return addLines(file, "/", paths);
  // That file is the user's, so the rules go where git keeps those of one checkout.
  const exclude = await git(host, ["rev-parse", "--git-path", "info/exclude"]).catch(() => null);
  if (exclude) addLines(resolve(host.cwd, exclude), "**/jobs/", paths);
}

function addLines(file: string, prefix: string, paths: string[]): void {
  mkdirSync(dirname(file), { recursive: true });
  const had = new Set(existsSync(file) ? readFileSync(file, "utf8").split("\n") : []);
  const lines = paths.map((path) => prefix + path).filter((line) => !had.has(line));
  if (lines.length > 0) appendFileSync(file, `\n${lines.join("\n")}\n`);
}
