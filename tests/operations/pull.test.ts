import { existsSync, readdirSync, readFileSync } from "node:fs";
import { strToU8, zipSync } from "fflate";
import { expect, onTestFinished, test } from "vitest";
import { DEFAULT_SCORING } from "../../src/formats/scoring.js";
import { workflowRunAt } from "../../src/github/address.js";
import { pullRun } from "../../src/operations/pull.js";
import { aDetail, aWave } from "../support/builders.js";
import { bench } from "../support/cli.js";
import { serveWorkflowRun } from "../support/github-actions.js";
import { serve } from "../support/http.js";
import { serveModel } from "../support/model.js";
import { scratch, testHost } from "../support/scratch.js";
import { pair, uploadedRun } from "../support/uploaded-run.js";
import { writeRecord } from "../../src/records/store.js";
import { writeJson } from "../../src/util/files.js";

const done = { stopped: null };
const zip = (files: Record<string, unknown>) =>
  Buffer.from(
    zipSync(
      Object.fromEntries(
        Object.entries(files).map(([name, value]) => [name, strToU8(JSON.stringify(value))]),
      ),
    ),
  );

async function setUp(...args: Parameters<typeof uploadedRun>) {
  const uploaded = await uploadedRun(...args);
  const github = await serveWorkflowRun(uploaded.server.artifacts);
  const host = testHost(scratch(), github.env);
  const pull = (request = {}) => pullRun(host, { url: github.url, ...request });
  return { ...uploaded, github, host, pull };
}

test("what the last job uploaded is pulled, reported and judged; storage never sees the token", async () => {
  const answered = pair("a", {
    calls: { total: 0, byTool: {}, pending: 0, lastReturnedAt: null },
    detail: aDetail({ notes: { "claim.json": { text: "The red lamp" } } }),
  });
  const scoring = { ...DEFAULT_SCORING, answer: { note: "claim.json", field: "text" } };
  const { upload, step, github, host, pull } = await setUp(answered, { scoring });
  upload("1-1-1", answered, done);
  const { outputs } = await step({ mode: "aggregate" });
  const model = await serveModel(({ schema }) => ({
    reason: "It fits.",
    ...("verdict" in schema.properties ? { verdict: "success" } : { contradiction: false }),
  }));
  onTestFinished(model.close);
  const { cwd } = host;

  const pulled = await bench(["pull", `${github.url}/job/3?pr=1`], { cwd, env: github.env });
  expect(pulled).toMatchObject({ exitCode: 0, stdout: "runs/run-1" });
  expect(pulled.stderr).toContain("records of 2 of 2 trials");
  const stored = () => JSON.parse(readFileSync(`${cwd}/runs/run-1/report.json`, "utf8"));
  expect(stored().arms).toEqual(JSON.parse(outputs.report).arms);
  // The plan and the run's folder, which already holds the checkpoint.
  expect(github.storage.requests.map(({ headers }) => headers.authorization)).toEqual([
    undefined,
    undefined,
  ]);

  expect((await bench(["judge", pulled.stdout], { cwd, env: model.env })).exitCode).toBe(0);
  await pull();
  expect(stored().arms[1].judged).toMatchObject({ success: 1 });
});

test("every wave, attempt and page of artifacts is merged, through an outage", async () => {
  const { server, plan, upload, github, pull } = await setUp(
    ["a", "b"].flatMap((task) => pair(task)),
  );
  upload("1-1-1", pair("a"), done);
  upload("1-2-1", [pair("b")[0]], {});
  upload("1-2-2", [pair("b")[1]], done);
  const added = {
    ...aWave([[{ task: "a", attempt: 2 }]]),
    number: 2,
    createdAt: "2027-01-01T00:00:00.000Z",
  };
  server.add(
    "bench-run-1-plan-2-2",
    zip({ "plan.json": { ...plan, waves: [...plan.waves, added] } }),
  );
  upload("2-1-2", pair("a", { attempt: 2 }), done);
  for (let n = 0; n < 100; n++) server.add(`coverage-${n}`, Buffer.from("another job's"));
  github.state.outages = 2;

  const { run, whole } = await pull({ out: "ci" });
  expect(run.trials.map(({ status }) => status)).toEqual(Array(6).fill("graded"));
  expect(whole).toBe(true);
});

test("pulling again keeps the attempts that were added here meanwhile", async () => {
  const { server, plan, upload, pull } = await setUp(["a", "b"].flatMap((task) => pair(task)));
  const withWave = (block: object, createdAt: string) => ({
    ...plan,
    waves: [...plan.waves, aWave([[block]], { number: 2, createdAt })],
  });
  upload("1-1-1", pair("a"), done);
  const { dir } = await pull();
  writeJson(`${dir}/plan.json`, withWave({ task: "a", attempt: 2 }, "2026-02-01T00:00:00.000Z"));
  for (const record of pair("a", { attempt: 2 })) writeRecord(`${dir}/records`, record);

  const later = withWave({ task: "b", attempt: 1 }, "2026-03-01T00:00:00.000Z");
  server.add("bench-run-1-plan-2-1", zip({ "plan.json": later }));
  upload("2-1-1", pair("b"), done);
  const { run, whole } = await pull();
  expect([whole, run.trials.map(({ status }) => status)]).toEqual([true, Array(6).fill("graded")]);
});

test("expired, deleted and damaged artifacts are named, and the rest is kept", async () => {
  const { upload, github, host, pull } = await setUp(["a", "b", "c"].flatMap((task) => pair(task)));
  upload("1-1-1", pair("a"), done);
  upload("1-2-1", pair("b"), { ...done, part: 2 });
  upload("1-3-1", pair("c"), done).body = zip({});
  github.state.isExpired = (name) => name.includes("1-1-1");
  github.state.status = "in_progress";

  const { run, whole } = await pull();
  expect([whole, run.trials.filter(({ record }) => record).map(({ task }) => task)]).toEqual([
    false,
    ["b", "b"],
  ]);
  expect(host.lines).toEqual([
    "Artifact bench-run-1-records-1-1-1-part1 has expired.",
    "Artifact bench-run-1-records-1-2-1-part1 has expired or been deleted.",
    "Artifact bench-run-1-records-1-3-1-part1 does not match its digest.",
    "The workflow run is still going. Pull it again when it has ended.",
  ]);

  github.state.isExpired = () => true;
  await expect(pull({ out: "new" })).rejects.toThrow(
    "artifacts of run run-1 expired on 2026-04-05",
  );
  expect(existsSync(`${host.cwd}/new`)).toBe(false);
});

test("of several benchmarks, one is chosen by name, by id or by its artifact's address", async () => {
  const { server, plan, github, pull } = await setUp(pair("a"));
  const other = { ...plan, runId: "run-2", benchmark: { ...plan.benchmark, name: "nightly" } };
  const { id } = server.add("bench-run-2-plan-1-1", zip({ "plan.json": other }));

  await expect(pull()).rejects.toThrow(
    "holds 2 benchmark runs. Choose one:\n  --run run-1  (example)\n  --run run-2  (nightly)",
  );
  await expect(pull({ run: "weekly" })).rejects.toThrow(
    "--run weekly: the workflow run has no such",
  );
  for (const choice of [
    { run: "nightly" },
    { run: "run-2" },
    { url: `${github.url}/artifacts/${id}` },
  ]) {
    expect((await pull(choice)).plan.runId).toBe("run-2");
  }
  await expect(pull({ run: "run-1", out: "runs/run-2" })).rejects.toThrow(
    "something other than run run-1",
  );
});

test("an archive that names a path outside its folder is refused whole", async () => {
  const { server, host, pull } = await setUp(pair("a"));
  const outside = scratch();
  const paths = [
    `${outside}/a.json`,
    `${"../".repeat(20)}${outside.slice(1)}/b.json`,
    "x\\..\\..\\c.json",
  ];
  for (const [index, path] of paths.entries()) {
    server.add(
      `bench-run-1-records-1-1-1-part${index + 1}`,
      zip({ "trial-a.json": pair("a")[0], [path]: {} }),
    );
  }
  server.add("bench-../up-plan-1-1", zip({}));

  const { dir } = await pull();
  expect(host.lines).toEqual(paths.map(() => expect.stringContaining("could leave its folder")));
  expect([readdirSync(outside), readdirSync(`${dir}/records`)]).toEqual([[], []]);
});

test("a missing or refused token, an unknown run and an empty one each say what to do", async () => {
  const { server, github, host, pull } = await setUp(pair("a"));
  const withEnv = (env: object) =>
    pullRun({ ...host, env: { ...host.env, ...env } }, { url: github.url });
  await expect(withEnv({ GITHUB_TOKEN: " " })).rejects.toThrow("Set GITHUB_TOKEN or GH_TOKEN");
  await expect(withEnv({ GH_TOKEN: "dummy-old" })).rejects.toThrow(
    /401.*GH_TOKEN is wrong or has expired/,
  );
  await expect(pull({ url: `${github.url}8` })).rejects.toThrow(
    /run 78 of acme\/widgets.*404.*private/,
  );
  await expect(pull({ url: github.api.url })).rejects.toThrow("is not a workflow run's address");
  server.artifacts.length = 0;
  await expect(pull()).rejects.toThrow("has no artifact of a benchmark");
});

test("the token goes only to the GitHub that the settings name", async () => {
  const { github, pull } = await setUp(pair("a"));
  const stranger = await serve(() => ({ json: {} }));
  onTestFinished(stranger.close);
  await expect(pull({ url: `${stranger.url}/acme/widgets/actions/runs/7` })).rejects.toThrow(
    "nothing was sent",
  );
  expect([stranger.requests, github.api.requests]).toEqual([[], []]);

  // This only reads the address: it makes no request.
  const env = { GITHUB_TOKEN: "dummy" };
  const path = "/acme/widgets/actions/runs/7";
  expect(workflowRunAt(env, ` github.com${path}/attempts/2\n`).api).toBe("https://api.github.com");
  for (const site of [
    "https://github.com.example.invalid",
    "https://github.com@example.invalid",
    "http://github.com",
  ]) {
    expect(() => workflowRunAt(env, site + path)).toThrow("nothing was sent");
  }
  const own = { ...env, GITHUB_SERVER_URL: "https://git.example.invalid" };
  expect(() => workflowRunAt(own, own.GITHUB_SERVER_URL + path)).toThrow("Set GITHUB_API_URL");
});
