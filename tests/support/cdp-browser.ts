/** A project whose arm gets real Chromium from `browser.command`, as from a provider. */
import { findChromium } from "../../src/environments/browsers/chromium/install.js";
import { linesIn, shellProject, type ShellTask } from "./project.js";
import { REPO } from "./scratch.js";

export const TOKEN = "plainwordsnoshape";

/** It notes its browser's process, what it was given, and that it was asked to stop. */
const COMMAND = `
profile=$(mktemp -d)
"${findChromium(process.env)}" --headless --no-sandbox --disable-gpu --remote-debugging-port=0 \\
  --disable-background-networking --disable-component-update --user-data-dir="$profile" about:blank >&2 &
echo $! >>started
trap 'sleep 0.3; echo "$PROVIDER_KEY/\${OTHER_KEY-}" >>stopped; rm -rf "$profile"; exit' TERM
until set -- $(cat "$profile/DevToolsActivePort" 2>/dev/null) && [ $# = 2 ]; do sleep 0.05; done
echo "See https://provider.test/sessions for more"
if [ "$FORM" = http ]; then echo "http://127.0.0.1:$1"; else echo "Ready: ws://127.0.0.1:$1$2?t=${TOKEN}"; fi
wait`;

/** Bash for an agent under `local`: it notes the page's size in the first tab, and in a new one. */
export const MEASURE = `node -e '
  (async () => {
    const { cdp_ws_url } = require(process.env.BENCH_ROOT + "/harbor/kernel/connection.json");
    const browser = await require("${REPO}/node_modules/playwright-core").chromium.connectOverCDP(cdp_ws_url);
    const [context] = browser.contexts();
    for (const page of [context.pages()[0], await context.newPage()]) {
      await page.goto("data:text/html,Shop");
      console.log(await page.evaluate(() => innerWidth + "x" + innerHeight));
    }
    process.exit();
  })()' >> $PROJECT/sizes`;

export function cdpProject(tasks: Record<string, ShellTask>, files: Record<string, string> = {}) {
  const cwd = shellProject(tasks, {
    files: {
      "browser.sh": COMMAND,
      "arms/a.toml": cdpArm("bash browser.sh"),
      "arms/b.toml": cdpArm("FORM=http bash browser.sh"),
      ...files,
    },
  });
  return { cwd, started: () => linesIn(cwd, "started"), stopped: () => linesIn(cwd, "stopped") };
}

export function cdpArm(command: string, env = "PROVIDER_KEY") {
  return `agent = "scripted"\ntoolset = "none"\n[browser]\ncommand = '${command}'\nenv = ["${env}"]\n`;
}
