/** What screenshots add to the time of an agent that thinks between its calls. */
import { join } from "node:path";
import { execa } from "execa";
import { runFolders } from "../../../src/records/find.js";
import { loadRun } from "../../../src/records/store.js";
import { median, sum } from "../../../src/stats/summary.js";
import { writeAtomic } from "../../../src/util/files.js";
import { benchEnv, DIST, inScratch, section } from "../measure.js";

const ROUNDS = 5;
const CALLS = 12;
const THINK_MS = 2000;

/** Pages full of text and colour, so that a picture is as large as one of a real shop. */
const PAGE = `<!doctype html><title>Shop</title><a href="?more">More</a><script>
for (let item = 0; item < 400; item++) document.write(
  '<span style="display:inline-block;width:110px;background:linear-gradient(white,hsl(' +
  Math.random() * 360 + ' 70% 60%))">Item ' + Math.random().toString(36).slice(2) + ', $' + item + '</span>');
</script>`;

const SCRIPT = `const url = /http:\\S+/.exec((await call("playwright", "browser_snapshot", {})).text)[0];
for (let page = 1; page < ${CALLS}; page++) {
  await new Promise((resolve) => setTimeout(resolve, ${THINK_MS}));
  await call("playwright", "browser_navigate", { url: url + "?page=" + page });
}`;

const benchmark = (screenshots: boolean): string =>
  `suite = "toml-tasks"\narms = ["thinker"]\nenv = "local"\nscreenshots = ${screenshots}\n`;

const FILES = {
  "tasks/site/index.html": PAGE,
  "tasks/shop.toml": `serve = { folder = "site" }\nstart_url = "/"\n[[tasks]]\nid = "browse"\ngoal = "Look at the pages."\n`,
  "arms/thinker.toml": `agent = "scripted"\ntoolset = "playwright-mcp"\n[agent_kwargs]\nscript = '''${SCRIPT}'''\n`,
  "benchmarks/off.toml": benchmark(false),
  "benchmarks/on.toml": benchmark(true),
};

interface Measured {
  seconds: number;
  /** The size of each picture. */
  bytes: number[];
}

async function runOnce(cwd: string, name: string): Promise<Measured> {
  const host = { cwd, env: benchEnv(cwd), log: console };
  const earlier = runFolders(host);
  await execa(process.execPath, [`${DIST}/bench.js`, "run", name], { ...host, extendEnv: false });
  const run = loadRun(runFolders(host).find((dir) => !earlier.includes(dir)) ?? "");
  const { id = "", agentSeconds, calls } = run.trials[0]?.record ?? {};
  const bytes = run.pictures(id).map((picture) => picture.bytes);
  const failed = sum(Object.values(calls?.byTool ?? {}).map((tool) => tool.failed));
  const isWhole = calls?.total === CALLS && failed === 0;
  // The agent may end before its last call's picture is stored. That of the end shows the same page.
  const isPictured = name === "on" ? bytes.length >= CALLS : bytes.length === 0;
  if (!agentSeconds || !isWhole || !isPictured) {
    throw new Error(`The trial made ${calls?.total} calls and ${bytes.length} pictures.`);
  }
  return { seconds: agentSeconds, bytes };
}

export default function (): Promise<string> {
  return inScratch(async (cwd) => {
    for (const [name, text] of Object.entries(FILES)) writeAtomic(join(cwd, name), text);
    // This first run installs what is missing, and is not counted.
    await runOnce(cwd, "off");
    const runs = { off: [] as Measured[], on: [] as Measured[] };
    for (let round = 0; round < ROUNDS; round++) {
      for (const name of ["off", "on"] as const) runs[name].push(await runOnce(cwd, name));
    }
    const secondsOf = (list: Measured[]): number => median(list.map((one) => one.seconds)) ?? NaN;
    const [off, on] = [secondsOf(runs.off), secondsOf(runs.on)];
    const kB = (median(runs.on.flatMap((one) => one.bytes)) ?? NaN) / 1000;
    return section(
      "Screenshots",
      `Agent time of ${CALLS} Playwright MCP calls, ${THINK_MS / 1000} s apart, in a window of ` +
        `1920 by 1080; median of ${ROUNDS} trials in turn.`,
      [
        ["Without", "With", "Added", "Target", "A picture"],
        [
          `${off.toFixed(2)} s`,
          `${on.toFixed(2)} s`,
          `${(100 * (on / off - 1)).toFixed(1)}%`,
          "under 2%",
          `${kB.toFixed(0)} kB`,
        ],
      ],
    );
  });
}
