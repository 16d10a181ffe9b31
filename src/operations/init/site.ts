/** What `bench init --site` writes for a site of the user's, without the schema lines. */
import { existsSync, readdirSync, statSync } from "node:fs";
import { join, relative, resolve } from "node:path";
import { hasWords } from "../../tasks/checks/text/tokens.js";
import { InputError } from "../../util/errors.js";
import { readJson, readText } from "../../util/files.js";

export interface Site {
  /** From the project's folder, as `evals` is. */
  folder: string;
  command?: string;
  startUrl: string;
  /** Of its start page, where the file gives it in plain words. */
  title?: string;
  /** The `evals.json` that it has already. */
  evals?: string;
}

const INDEX = "index.html";

/** `given` is the flag as typed. */
export function readSite(dir: string, given: string): Site {
  const path = resolve(dir, given.trim());
  if (!given.trim() || !statSync(path, { throwIfNoEntry: false })?.isDirectory()) {
    throw new InputError(`--site: "${given}" is no folder. Name the one that holds your site.`);
  }
  const folder = relative(dir, path) || ".";
  const evals = [join(folder, "evals.json"), "evals.json"].find((one) =>
    existsSync(join(dir, one)),
  );
  if (!existsSync(join(path, INDEX)) && manifestIn(path).scripts?.start) {
    return { folder, evals, command: "npm install && npm start", startUrl: "/" };
  }
  const home = ["", ...readdirSync(path).sort()].find((name) =>
    existsSync(join(path, name, INDEX)),
  );
  if (home === undefined) {
    throw new InputError(
      `--site: ${given} has no ${INDEX}, and no package.json with a start script. ` +
        "Name the folder of the built site.",
    );
  }
  const title = /<title>([^<&{$]*)<\/title>/i.exec(readText(join(path, home, INDEX)))?.[1];
  return {
    folder,
    evals,
    startUrl: home ? `/${encodeURIComponent(home)}/` : "/",
    title: title && hasWords(title) ? title.replace(/\s+/g, " ").trim() : undefined,
  };
}

/** The tables of a folder's package.json, if it has one. */
export function manifestIn(folder: string): Record<string, Record<string, string> | undefined> {
  const path = join(folder, "package.json");
  return { ...(existsSync(path) && (readJson(path) as object)) };
}

const quoted = (text: string): string => JSON.stringify(text);

/** `from` is the folder that the path counts from, within the project. */
function serveLines({ folder, command, startUrl }: Site, from: string): string {
  const path = join(relative(from, "."), folder);
  return `serve = { folder = ${quoted(path)}${command ? `, command = ${quoted(command)}` : ""} }
start_url = ${quoted(startUrl)}`;
}

export const siteTasks = (
  site: Site,
): string => `# Every trial gets a fresh copy of your site. A command in serve starts it, on $PORT.
${serveLines(site, "tasks")}
time_limit_seconds = 300

# This one only shows that the site opens. Replace it with errands that your tools should help with.
[[tasks]]
id = "page-title"
goal = "What is the title of this page, as its tab shows it?"
solution = "return page.title();"

[tasks.expect]
${site.title ? `answer = [${quoted(site.title)}]` : "answer_matches = '\\S'"}

# Check what came of the work, and not how it was done, so that both arms can pass.
# [[tasks]]
# id = "add-milk"
# goal = "Add milk to my list."
# solution = 'await callTool("add_item", { name: "milk" });'
# expect.page = ["milk"]
`;

/** An arm without the tools could pass none of these cases. */
export const evalsBenchmark = (
  site: Site,
  arm: string,
  env: string,
): string => `description = "The calls that our evals.json expects"
suite = "webmcp-evals"
arms = [${quoted(arm)}]
attempts = 3
env = ${quoted(env)}

[suite_args]
path = ${quoted(site.evals ?? "")}
${serveLines(site, ".")}
`;
