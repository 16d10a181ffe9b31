/** Real trials whose browser or verifier is paid for, and reports no cost. */
import { expect, it } from "vitest";
import { spentOn } from "../../src/records/run.js";
import { openRunFolder, writeRecord } from "../../src/records/store.js";
import { aCall, aDetail, aRecord } from "../support/builders.js";
import { cdpArm, cdpProject } from "../support/cdp-browser.js";
import { bench } from "../support/cli.js";
import { runIn } from "../support/project.js";

it("stops at the cap when a browser and a verifier take keys, and shows no cost for either", async () => {
  const { cwd } = cdpProject(
    { one: {} },
    {
      "arms/a.toml": cdpArm("bash browser.sh").replace('"none"', '"judged"'),
      "toolsets/judged/toolset.ts": `export default {
        description: "Gives the verifier a key",
        apply: (task) => task.passEnv("JUDGE_API_KEY", { to: "verifier" }),
      };`,
    },
  );
  const flags = ["--browser=cdp", "--arms=a", "--attempts=3", "--concurrency=1", "--max-cost=0.15"];
  const env = { PROVIDER_KEY: "key-of-provider", JUDGE_API_KEY: "key-of-judge" };
  const { exitCode, stderr } = await bench(["run", "shell", ...flags], { cwd, env });
  expect(stderr).toContain("tries of unknown cost count as $0.20");
  expect(exitCode).toBe(3);
  const run = runIn(cwd);
  expect(run.trials.map(({ status }) => status)).toEqual(["graded", "not_run", "not_run"]);
  expect(run.trials[0].record.browser.costUsd).toBeNull();
  expect([spentOn(run), run.outcomes[0].spentUsd]).toEqual([0.2, 0]);
});

it("retries a replay only while its paid browser is under the cap", async () => {
  const { cwd, started } = cdpProject({ one: { setup: "exit 1" } });
  const env = { PROVIDER_KEY: "key-of-provider", BENCH_RETRY_SECONDS: "0.01" };
  const saved = await bench(["plan", "shell", "--browser=cdp", "--arms=a", "--save"], { cwd, env });
  const { dir, plan } = openRunFolder(`${cwd}/runs/${saved.stdout.trim()}`);
  const detail = aDetail({ calls: [aCall()] });
  writeRecord(`${dir}/records`, aRecord({ arm: "a", task: "one", planId: plan.id, detail }));
  const { exitCode, stderr } = await bench(["replay", "latest", "one", "--max-cost=0.05"], {
    cwd,
    env,
  });
  expect(stderr).toContain("The cost cap was reached");
  expect([exitCode, started().length]).toEqual([3, 1]);
});
