/** ClawBench's real interceptor and verifier, under real Harbor and Chromium, on a shop of ours. */
import { readdirSync, readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { aCase, rowOf } from "../../support/clawbench.js";
import { JUDGE_KEY, serveJudge } from "../../support/clawbench-judge.js";
import { bench, BUILD } from "../../support/cli.js";
import { serve } from "../../support/http.js";
import { inNamespace } from "../../support/namespace.js";
import { MAIL, servePurelyMail } from "../../support/purelymail.js";
import { REPO, scratch, testEnv } from "../../support/scratch.js";

const FORM = `<form method="post" action="/order"><input name="colour"><button>Order</button></form>`;

function catalog(plan: object) {
  const agent = JSON.stringify(`${REPO}/tests/drills/clawbench/agent.cjs`);
  return scratch({
    "benchmarks/lamps.toml": `suite = "clawbench"\narms = ["shopper"]\nenv = "local"
      [suite_args]\ncases_dir = "cases"\nagent_commands = ["scripted-agent"]`,
    "arms/shopper.toml": `agent = "scripted"\ntoolset = "shopper"`,
    "toolsets/shopper/toolset.ts": `import { defineToolset } from "kernel-benchmarks";
      export default defineToolset({
        description: "An agent that drives the browser itself.",
        apply: (task) => task.addExecutable("scripted-agent", { copy: ${agent} }),
      });`,
    "cases/lamp/task.json": aCase({ extra_info: [{ path: "plan.json" }] }),
    "cases/lamp/plan.json": JSON.stringify(plan),
  });
}

async function trial(
  plan: { order?: string; breakInterceptor?: true },
  { judgeDown = false, before = "" } = {},
) {
  const shop = await serve(() => ({ headers: { "content-type": "text/html" }, body: FORM }));
  const mail = await servePurelyMail();
  const judge = await serveJudge(({ request }) =>
    judgeDown && request.includes("/order") ? 503 : request.includes("green"),
  );
  onTestFinished(async () => void (await Promise.all([shop, mail, judge].map((s) => s.close()))));
  const playwright = createRequire(import.meta.url).resolve("playwright-core");
  const cwd = catalog({ ...plan, shop: shop.url, playwright });
  const env = testEnv({ ...mail.env, ...judge.env, BENCH_LOCAL_ROOT: "/" });

  const command = [process.execPath, `${BUILD}/bench.js`, "run", "lamps", "--retries", "0"];
  const run = await inNamespace(command, { env, cwd, before, keep: [env.BENCH_CACHE_DIR] });
  const seen = shop.requests.filter(({ url }) => url.pathname === "/seen").map(({ json }) => json);
  expect(run.exitCode, run.stderr).toBeOneOf([0, 3]);
  expect(shop.requests.map(({ url }) => url.pathname)).not.toContain("/order");
  expect(mail.users.size).toBe(0);

  const id = readdirSync(join(cwd, "runs")).find((name) => name !== "history")!;
  const records = join(cwd, "runs", id, "records");
  const [record] = readdirSync(records, { recursive: true, encoding: "utf8" })
    .filter((name) => /lamp.*\.json$/.test(name))
    .map((name) => JSON.parse(readFileSync(join(records, name), "utf8")));
  const report = await bench(["report", id, "--format", "markdown"], { cwd });
  const agent = Object.assign({}, ...seen);
  return { exitCode: run.exitCode, row: rowOf(report.stdout), record, agent, mail };
}

test("a right submission is blocked, stops the agent and scores", async () => {
  const { exitCode, row, record, agent, mail } = await trial({ order: "green" });
  expect(row).toMatchObject({ Lenient: "1/1", Strict: "1/1", Intercepted: "1/1" });
  expect(record).toMatchObject({ site: "lamps.example", timedOut: false, error: null });
  expect(record.detail.notes["clawbench-result.json"].reason.lenient).toBe("Read.");
  expect(exitCode).toBe(0);

  const { userName, password } = mail.requests.findLast(({ json }) => json.password)!.json;
  expect(agent).toMatchObject({
    stopped: true,
    cwd: "/",
    login: { email: `${userName}@${MAIL.domain}`, password },
    files: [
      "alex_green_personal_info.json",
      "alex_green_resume.pdf",
      "email_credentials.json",
      "plan.json",
    ],
  });
  for (const key of [MAIL.key, JUDGE_KEY]) expect(JSON.stringify(agent.env)).not.toContain(key);
  expect(JSON.stringify(record)).not.toContain(password);
});

test("a wrong submission is intercepted and fails", async () => {
  expect((await trial({ order: "red" })).row).toMatchObject({
    Lenient: "0/1",
    Strict: "0/1",
    Intercepted: "1/1",
  });
});

test("no submission fails", async () => {
  expect((await trial({})).row).toMatchObject({
    Lenient: "0/1",
    Strict: "0/1",
    Intercepted: "0/1",
  });
});

test("a judge outage leaves the trial ungraded", async () => {
  const { exitCode, row } = await trial({ order: "green" }, { judgeDown: true });
  expect(row).toMatchObject({ Ungraded: "1" });
  expect(row).not.toHaveProperty("Infra");
  expect(exitCode).toBe(3);
});

test("an interceptor that dies stops the agent, cuts the browser off and is infra", async () => {
  const { exitCode, row, record, agent } = await trial({ order: "green", breakInterceptor: true });
  expect(row).toMatchObject({ Infra: "1" });
  expect(row).not.toHaveProperty("Ungraded");
  expect(record).toMatchObject({ timedOut: false, error: { kind: "suite" } });
  expect(agent.stopped).toBe(true);
  expect(exitCode).toBe(3);
});

test("the agent never starts without an interceptor", async () => {
  // ClawBench's server cannot start when its screenshot folder is a file.
  const before = "mkdir /data && touch /data/screenshots";
  const { record, agent } = await trial({ order: "green" }, { before });
  expect(record).toMatchObject({ status: "infra", agentStartedAt: null });
  expect(record.error.message).toContain("interceptor did not become ready");
  expect(agent).toEqual({});
});
