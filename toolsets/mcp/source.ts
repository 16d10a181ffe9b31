/** Installs a server from its source. */
import { readdirSync } from "node:fs";
import { join } from "node:path";
import { checkout, InputError, localRepository, shellQuote } from "kernel-benchmarks";
import type { FileSource, Host, TaskDraft } from "kernel-benchmarks";

/** They differ from machine to machine, and would give every shard an image of its own. */
export const NOT_SOURCE = [".git", "node_modules", ".bench-ready"];

function filesIn(folder: string): Record<string, FileSource> {
  const names = readdirSync(folder).filter((name) => !NOT_SOURCE.includes(name));
  return Object.fromEntries(names.map((name) => [name, { copy: join(folder, name) }]));
}

/**
 * Runs `build` on the repository's files at `ref`. A URL is fetched by the install itself, so that
 * preparing needs no network. A local checkout is copied, since an image build cannot reach it.
 */
export async function installFromGit(
  task: TaskDraft,
  host: Host,
  source: { name: string; repository: string; ref: string; build: string },
): Promise<void> {
  const { name, repository, ref, build } = source;
  if (localRepository(host, repository)) {
    task.install(name, build, filesIn(await checkout(host, repository, ref)));
    return;
  }
  if (!repository.includes(":")) {
    throw new InputError(
      `toolset_args.repository: "${repository}" is neither a git URL nor a folder. Check the path.`,
    );
  }
  const fetch = [
    "git init --quiet",
    `GIT_TERMINAL_PROMPT=0 git fetch --quiet --depth=1 -- ${shellQuote(repository)} ${shellQuote(ref)}`,
    "git checkout --quiet FETCH_HEAD",
    "rm -rf .git",
  ];
  task.install(name, [...fetch, build].join("\n"));
}
