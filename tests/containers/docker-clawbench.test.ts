/** ClawBench's real interceptor and verifier in containers, with either browser. */
import { afterAll, expect, onTestFinished, test } from "vitest";
import { serveJudge } from "../support/clawbench-judge.js";
import { aCase, rowOf } from "../support/clawbench.js";
import { bench } from "../support/cli.js";
import { startEngine } from "../support/docker.js";
import { serve } from "../support/http.js";
import { serveKernel } from "../support/kernel/server.js";
import { servePurelyMail } from "../support/purelymail.js";
import { REPO, scratch } from "../support/scratch.js";

const [docker, kernel] = await Promise.all([startEngine(), serveKernel()]);
afterAll(() => Promise.all([docker.stop(), kernel.close()]));

const FORM = `<form method="post" action="/order"><input name="colour"><button>Order</button></form>`;

test.each(["chromium", "kernel"])("an order is blocked and scored with %s", async (browser) => {
  const shop = await serve(() => ({ headers: { "content-type": "text/html" }, body: FORM }));
  const mail = await servePurelyMail();
  const judge = await serveJudge(({ request }) => request.includes("green"));
  onTestFinished(async () => void (await Promise.all([shop, mail, judge].map((s) => s.close()))));
  const playwright = "/opt/bench/tools/driver/node_modules/playwright-core";
  const cwd = scratch({
    "benchmarks/lamps.toml": `suite = "clawbench"\narms = ["shopper"]\nenv = "docker"
      suite_args = { cases_dir = "cases", agent_commands = ["scripted-agent"] }`,
    "arms/shopper.toml": `agent = "scripted"\ntoolset = "shopper"`,
    "toolsets/shopper/toolset.ts": `export default {
      description: "An agent that drives the browser itself.",
      apply(task) {
        task.install("driver", "npm install --prefix . playwright-core@1.64.1");
        task.addExecutable("scripted-agent", { copy: "${REPO}/tests/drills/clawbench/agent.cjs" });
      },
    };`,
    "cases/lamp/task.json": aCase({ extra_info: [{ path: "plan.json" }] }),
    "cases/lamp/plan.json": JSON.stringify({ order: "green", shop: shop.url, playwright }),
  });
  const env = { ...docker.env, ...kernel.env, ...mail.env, ...judge.env };
  const args = ["run", "lamps", `--browser=${browser}`, "--retries=0"];
  const { exitCode, stderr } = await bench(args, { cwd, env });
  expect(exitCode, stderr).toBe(0);

  const report = await bench(["report", "latest", "--format=markdown"], { cwd });
  expect(rowOf(report.stdout)).toMatchObject({ Strict: "1/1", Intercepted: "1/1" });
  expect(shop.requests.map(({ url }) => url.pathname)).not.toContain("/order");
  expect([mail.users.size, kernel.active(), await docker.leftovers()]).toEqual([0, [], []]);
});
