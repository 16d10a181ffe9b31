/** Finds a page, and the files that it needs, in the pinned package. */
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { ensurePythonEnv, type Host } from "kernel-benchmarks";

/** They use `core`, so they go into the closure with it. */
const CORE_USERS = ["core/core.js", "common/ui_utils.js", "common/shapes.js"];

const SCRIPT = /<script(?: src="\.\.\/([^"]+)")?>([^]*?)<\/script>/g;
/** A widget's whole folder is taken, since its styles and scripts name further files in it. */
const ASSET = /\.\.\/(common\/special\/[\w-]+|core\/jquery-ui\/|(?:core|common)\/[\w.-]+)/g;

/** The package's `html` folder, installed on first use. `suiteDir` is this suite's folder. */
export async function ensurePages(host: Host, suiteDir: string): Promise<string> {
  const lib = join(
    await ensurePythonEnv(host, "miniwob", join(suiteDir, "requirements.txt")),
    "lib",
  );
  const python = readdirSync(lib).find((name) => name.startsWith("python")) ?? "";
  return join(lib, python, "site-packages/miniwob/html");
}

export interface SealedPage {
  html: string;
  /** The files and folders that it loads, from the package's `html` folder. */
  assets: string[];
}

/**
 * The page with its own scripts and `core` in one closure, where `episode.js` runs them. No other
 * script can then name the scoring, or the variables that hold the answer.
 */
export function sealPage(pages: string, suiteDir: string, page: string, seed: number): SealedPage {
  const read = (path: string): string => readFileSync(join(pages, path), "utf8");
  const source = read(`miniwob/${page}.html`);
  const sealed: string[] = [];
  const markup = source.replace(SCRIPT, (tag, path: string | undefined, inline: string) => {
    if (path && !CORE_USERS.includes(path)) return tag;
    sealed.push(path ? read(path) : inline);
    return "";
  });
  const episode = readFileSync(join(suiteDir, "episode.js"), "utf8");
  const body = [...sealed, episode, `runEpisode(core, genProblem, ${seed});`].join("\n;\n");
  const named = [...source.matchAll(ASSET)].map(([, path]) => path!);
  return {
    html: markup.replace("</head>", () => `<script>(function () {\n${body}\n})();</script></head>`),
    assets: [...new Set(named)].filter(
      (path) => !CORE_USERS.includes(path) && existsSync(join(pages, path)),
    ),
  };
}
