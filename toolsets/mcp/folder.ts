/** Which files of a user's folder go into a task. Prepared tasks are shared, so no secret may. */
import { type Dirent, existsSync, readdirSync, readFileSync, realpathSync } from "node:fs";
import { dirname, join, relative } from "node:path";
import { childEnv, type FileSource, type Host, runProgram } from "kernel-benchmarks";
import { NOT_SOURCE } from "./source.js";

const SECRET_NAME =
  /^(\.env([._-].*|rc)?|.*\.env|\.dev\.vars.*|\.netrc|\.git-credentials|\.ssh|\.aws)$/i;
const TEMPLATE_NAME = /[._-](example|sample|template)(\.env)?$/i;
/** A registry login that is written out, and not read from a variable. */
const NPM_LOGIN = /(_auth|_authToken|_password)\s*=\s*(?!"?\$\{)\S/;

/** By their path in `folder`. Warns of each file of secrets that it leaves out. */
export async function sourceFiles(host: Host, folder: string): Promise<Record<string, FileSource>> {
  const root = realpathSync(folder);
  const leftOut = new Set(["runs", "jobs"].map((name) => join(realpathSync(host.cwd), name)));
  const files: Record<string, FileSource> = {};
  const secrets: string[] = [];

  async function walk(dir: string): Promise<void> {
    // A submodule has rules of its own.
    const repository = repositoryOf(dir);
    if (repository && (dir === root || dir === repository)) {
      for (const path of await ignoredByGit(host, repository)) leftOut.add(path);
    }
    const entries = readdirSync(dir, { withFileTypes: true });
    if (entries.length === 0 && dir !== root) files[relative(root, dir)] = { copy: dir };
    for (const entry of entries) {
      const path = join(dir, entry.name);
      if (holdsSecrets(entry, path)) secrets.push(relative(root, path));
      else if (leftOut.has(path) || NOT_SOURCE.includes(entry.name) || isPrepared(path)) continue;
      else if (entry.isDirectory()) await walk(path);
      else if (entry.isFile() || (entry.isSymbolicLink() && existsSync(path))) {
        files[relative(root, path)] = { copy: path };
      }
    }
  }

  await walk(root);
  if (secrets.length > 0) {
    host.log.warn(
      `toolset_args.folder: left out ${secrets.join(", ")}, which may hold secrets. ` +
        "Name the variables that the server needs in toolset_args.secrets.",
    );
  }
  return files;
}

function holdsSecrets(entry: Dirent, path: string): boolean {
  if (entry.name === ".npmrc") return entry.isFile() && NPM_LOGIN.test(readFileSync(path, "utf8"));
  return SECRET_NAME.test(entry.name) && !TEMPLATE_NAME.test(entry.name);
}

/** A task that `bench prepare` wrote, wherever it was told to. */
function isPrepared(path: string): boolean {
  return existsSync(join(path, "environment/kernel-config.json"));
}

function repositoryOf(dir: string): string | undefined {
  if (existsSync(join(dir, ".git"))) return dir;
  return dirname(dir) === dir ? undefined : repositoryOf(dirname(dir));
}

/** An ignored folder is listed without its files, so a server may still be taken from inside one. */
async function ignoredByGit(host: Host, dir: string): Promise<string[]> {
  const args = ["ls-files", "-z", "--others", "--ignored", "--exclude-standard", "--directory"];
  const listed = await runProgram("git", args, { env: childEnv(host.env), cwd: dir });
  const paths = listed.split("\0").filter(Boolean);
  return paths.map((path) => join(dir, path.replace(/\/$/, "")));
}
