/** A user's own tasks and plugins, run under real Harbor and Chromium. */
import { readdirSync, readFileSync } from "node:fs";
import { afterAll, beforeAll, expect, it, onTestFinished } from "vitest";
import { loadRun } from "../../src/records/store.js";
import { bench } from "../support/cli.js";
import { filesOf } from "../support/manual.js";
import { serve } from "../support/http.js";
import { serveModel } from "../support/model.js";
import { suiteProject } from "../support/prepared.js";
import { scratch, writeFiles } from "../support/scratch.js";

let site: Awaited<ReturnType<typeof serve>>;
beforeAll(async () => {
  const body = "<title>Lamps</title><p>Desk lamp: $24</p>";
  site = await serve(() => ({ headers: { "content-type": "text/html" }, body }));
});
afterAll(() => site.close());

async function run(cwd: string, benchmark: string, ...flags: string[]) {
  const { exitCode, stderr } = await bench(["run", benchmark, "--env", "local", ...flags], { cwd });
  expect(exitCode, stderr).toBe(0);
  const [id] = readdirSync(`${cwd}/runs`);
  const { trials } = loadRun(`${cwd}/runs/${id}`);
  const rewards = trials.map((trial) => [`${trial.arm}/${trial.task}`, trial.record?.rewards]);
  return { id, rewards: Object.fromEntries(rewards) };
}

const arm = (toolset: string, script: string) =>
  `agent = "scripted"\ntoolset = "${toolset}"\n[agent_kwargs]\nscript = '''${script}'''\n`;

it("runs what `bench init` wrote, and the checks and the judge catch the arm that made its answer up", async () => {
  const cwd = scratch();
  await bench(["init"], { cwd });
  const edit = (path: string, from: RegExp, to: string) =>
    writeFiles(cwd, { [path]: readFileSync(`${cwd}/${path}`, "utf8").replace(from, () => to) });
  const scripted = (answer: string) => `agent = "scripted"\nagent_kwargs.script = '''
    const server = /\`(\\w+)\` MCP server to/.exec(instruction)?.[1] ?? "playwright";
    const { text } = await call(server, "browser_snapshot", {});
    await call("bench", "finalize", { evidence: ${answer}, reasoning: "Seen.", outcome: "success" });'''`;
  const agent = /^agent = [^]*^disable_web_search = true/m;
  edit("arms/playwright-baseline.toml", agent, scripted('"Desk lamp: $5"'));
  edit("arms/my-server.toml", agent, scripted("/Desk lamp: .\\d+/.exec(text)[0]"));
  edit("tasks/my-tasks.toml", /https:\/\/books.toscrape.com/, site.url);
  edit("tasks/my-tasks.toml", /^answer = .*/m, 'answer = ["Desk lamp", "24"]');
  edit(
    "tasks/my-tasks.toml",
    /^id = "cheapest-travel-book"/m,
    'id = "cheapest-travel-book"\nfacts = ["Its price"]',
  );
  const one = ["--tasks", "cheapest-travel-book", "--attempts", "1"];
  const { id, rewards } = await run(cwd, "my-benchmark", ...one);
  expect(Object.values(rewards)).toContainEqual(
    expect.objectContaining({ checked: 1, claimed: 1 }),
  );

  const model = await serveModel(({ prompt }) => {
    const seen = !prompt.includes("$5") && /<tool-result[^]*\$24/.test(prompt);
    return { reason: "Compared.", verdict: seen ? "success" : "failure", contradiction: true };
  });
  onTestFinished(model.close);
  expect((await bench(["judge", id], { cwd, env: model.env })).exitCode).toBe(0);
  const prompts = model.asked.map(({ prompt }) => prompt).join();
  expect(prompts).toContain("- Its price");
  expect(prompts).not.toMatch(/my-server|playwright-baseline|browser_snapshot|Seen\.|Recorded/);
  const report = JSON.parse((await bench(["report", id, "--format", "json"], { cwd })).stdout);
  expect(report.arms).toMatchObject([
    { success: 0, falseClaims: 1, judged: { success: 0, failure: 1 } },
    { success: 1, falseClaims: 0, judged: { success: 1, failure: 0 } },
  ]);
  expect(report.judgeAgreement).toMatchObject({ of: 2, agreed: 2 });
});

it("scores Harbor tasks by their own set-up, variables and tests", async () => {
  const image = { "environment/Dockerfile": "FROM debian:bookworm-slim\n" };
  const under = (dir: string, files: Record<string, string>) =>
    Object.entries({ ...image, ...files }).map(([path, text]) => [`tasks/${dir}/${path}`, text]);
  const files = [
    ...under("plain", {
      "task.toml": 'verifier.env = { WANTED = "${UNSET_HERE:-lamp}" }',
      "instruction.md": "Do nothing.",
      "tests/wanted.txt": "lamp",
      "tests/test.sh": `#!/bin/bash
        false
        grep -c "^$WANTED$" "$(dirname "$0")/wanted.txt" > "$BENCH_ROOT/logs/verifier/reward.txt"`,
    }),
    ...under("stepped", {
      "task.toml": 'steps = [{ name = "only" }]',
      "steps/only/instruction.md": "Do nothing.",
      "steps/only/workdir/seed.json": '{"accuracy": 1}',
      "steps/only/workdir/setup.sh": 'cp "$(dirname "$0")/seed.json" made.json',
      "steps/only/tests/test.sh": '#!/bin/sh\ncp made.json "$BENCH_ROOT/logs/verifier/reward.json"',
    }),
  ];
  const cwd = suiteProject("harbor-tasks", Object.fromEntries(files), "return;");
  const { rewards } = await run(cwd, "b", "--suite-arg", "fallback_reward=accuracy");
  expect(rewards).toEqual({ "a/plain": { reward: 1 }, "a/stepped": { accuracy: 1, reward: 1 } });
});

it("runs the examples of the reference pages", async () => {
  const cwd = scratch({
    ...filesOf("README.md", "docs/files.md", "docs/benchmarks.md", "docs/extending.md"),
    "harbor/one/task.toml": 'environment.docker_image = "debian"',
    "harbor/one/instruction.md": "Do nothing.",
    "harbor/one/tests/test.sh": "true",
    "benchmarks/titles.toml": `suite = "titles"\narms = ["reader", "idler"]
      suite_args.pages.lamps = { url = "${site.url}", title = "Lamps" }`,
    "arms/idler.toml": arm("page-source", "return;"),
    "arms/reader.toml": arm(
      "page-source",
      `const { execSync } = process.getBuiltinModule("node:child_process");
       execSync("page-source ${site.url} | sed -E 's,.*<title>(.*)</title>.*,\\\\1,' > answer.txt");`,
    ),
  });
  for (const name of ["books", "harbor"]) {
    const { exitCode, stderr } = await bench(["prepare", name, "--out", "out"], { cwd });
    expect(exitCode, stderr).toBe(0);
  }
  const task = `${cwd}/out/haiku-playwright/attic-price`;
  expect(readFileSync(`${task}/steps/run/instruction.md`, "utf8")).toContain("are on the left.");
  expect(readFileSync(`${task}/environment/kernel-config.json`, "utf8")).toContain("1280");
  expect((await run(cwd, "titles")).rewards).toEqual({
    "reader/lamps": { reward: 1, page_source_used: 1 },
    "idler/lamps": { reward: 0, page_source_used: 0 },
  });
});
