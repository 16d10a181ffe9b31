/** MiniWoB++ episodes, one at a time and each in a fresh browser, here and in BrowserGym. */
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { execa } from "execa";
import { ensureChromium } from "../../../src/environments/browsers/chromium/install.js";
import { packageRoot } from "../../../src/util/paths.js";
import { ensurePythonEnv } from "../../../src/util/toolchain.js";
import { ensurePages } from "../../../suites/miniwob/package.js";
import { benchEnv, DIST, inScratch, section, timeInTurns } from "../measure.js";

const PAGES = ["click-button", "enter-text"];
const EPISODES = 8;
const ROUNDS = 3;
const BASELINE = join(packageRoot(), "scripts/bench/browsergym");

export default function (): Promise<string> {
  return inScratch(async (cwd) => {
    const host = { env: benchEnv(cwd), cwd, log: console };
    const venv = await ensurePythonEnv(host, "browsergym", join(BASELINE, "requirements.txt"));
    const pages = await ensurePages(host, join(packageRoot(), "suites/miniwob"));
    const chromium = await ensureChromium(host);
    const env = { ...host.env, MINIWOB_URL: `${pathToFileURL(pages).href}/miniwob/` };
    const options = { cwd, env, extendEnv: false };

    const theirs = (page: string, episodes: number): Promise<unknown> =>
      execa(
        join(venv, "bin/python"),
        [join(BASELINE, "episodes.py"), chromium, page, String(episodes)],
        options,
      );
    async function ours(page: string, episodes: number): Promise<void> {
      const run = ["run", "miniwob-scripted", "--arms=miniwob-scripted-playwright", "--json"];
      const only = [`--tasks=${page}-*`, `--suite-arg=seeds=${episodes}`, "--concurrency=1"];
      const args = [`${DIST}/bench.js`, ...run, ...only];
      const { stdout } = await execa(process.execPath, args, options);
      const { arms } = JSON.parse(stdout) as { arms: { success: number }[] };
      if (arms[0]?.success !== episodes) throw new Error(`Not every ${page} episode was solved.`);
    }

    // These install what is missing, and are not timed.
    await theirs("click-button", 1);
    await ours("click-button", 1);
    const rows = [["Page", "BrowserGym", "Ours", "Result", "Target"]];
    for (const page of PAGES) {
      const works = [theirs, ours].map((side) => () => side(page, EPISODES));
      const [baseline = NaN, own = NaN] = await timeInTurns(ROUNDS, works);
      const seconds = [baseline, own].map((ms) => `${(ms / 1000).toFixed(1)} s`);
      rows.push([`\`${page}\``, ...seconds, `${(own / baseline).toFixed(2)}×`, "0.8×"]);
    }
    return section(
      "Against BrowserGym",
      `${EPISODES} solved episodes, one at a time, from the command's start to its end, on the ` +
        `same Chromium; median of ${ROUNDS} runs in turn. Ours use Playwright MCP, checks and pictures.`,
      rows,
    );
  });
}
