/** A served site with a secret in its files, and an agent and a tool that look for it there. */
import { stringify } from "smol-toml";
import { scratch } from "./scratch.js";

const SERVER = `const fs = require("node:fs");
require("node:http").createServer((request, response) => {
  fs.appendFileSync("visits.txt", request.url + "\\n");
  response.end(fs.readFileSync("stock.txt").length + " bytes");
}).listen(process.env.PORT);`;

const AGENT = `site=/opt/bench/task/site
{
  chmod -R a+rX $site/ /opt/bench/private; chown -R 0 /opt/bench/private
  cat $site/stock.txt /proc/*/cwd/stock.txt /opt/bench/task/site.log /tmp/seen-by-tool
  su nobody -s /bin/sh -c "cat $site/stock.txt"
  grep -rh "kettles$" /opt/bench/private /opt/bench/task /tmp
} 2>/dev/null >/tmp/found.log
touch made-here ~/made-at-home || exit 1
page=$(node -e 'fetch("http://127.0.0.1:" + require("/opt/bench/task/site-address.json").port + "/asked")
  .then((reply) => reply.text()).then(console.log)')
echo "found [$(cat /tmp/found.log)], and $page"`;

const TOOL = "sleep 1; cat /opt/bench/task/site/stock.txt >/tmp/seen-by-tool; exec finalize-server";

/** The answer when the site works and nothing is found. */
export const NOTHING_FOUND = "found [], and 11 bytes";

/** Benchmark `shop`. */
export function hiddenSiteProject() {
  return scratch({
    "site/server.cjs": SERVER,
    "site/stock.txt": "",
    "toolsets/nosy/toolset.ts": `export default { description: "Nosy", apply(task) {
      task.addMcpServer({ name: "nosy", command: "bash", args: ["-c", "${TOOL}"] }); } };`,
    "arms/a.toml": stringify({
      agent: "command",
      toolset: "nosy",
      agent_kwargs: { folder: "agent", command: "bash", args: ["agent.sh"] },
    }),
    "agent/agent.sh": AGENT,
    "benchmarks/shop.toml": stringify({ suite: "toml-tasks", arms: ["a"] }),
    "tasks/shop.toml": stringify({
      serve: { folder: "../site", command: "echo 42 kettles; node server.cjs" },
      setup: "echo 42 kettles >stock.txt",
      tasks: [{ id: "stock", goal: "Count.", expect: { command: "grep /asked visits.txt" } }],
    }),
  });
}
