/**
 * Fails each request that a run makes to GitHub, the artifact service and Braintrust, once and in
 * turn. The steps run in this process, on stored records, so that a whole run takes a moment.
 */
import { context } from "@actions/github";
import { expect, test, vi } from "vitest";
import { Checkpoints } from "../../src/action/artifacts/checkpoints.js";
import { listArtifacts, uploadFiles } from "../../src/action/artifacts/client.js";
import { collectRun } from "../../src/action/artifacts/collect.js";
import { createAction, type Action } from "../../src/action/context.js";
import { giveVerdict } from "../../src/action/gate/verdict.js";
import { aggregate } from "../../src/action/modes/conclude.js";
import { planWave } from "../../src/action/modes/plan.js";
import { planName } from "../../src/formats/artifact-names.js";
import { OUTCOME } from "../../src/formats/outcome.js";
import { seededRandom } from "../../src/util/random.js";
import { serveArtifacts } from "../support/artifacts.js";
import { serveBraintrust } from "../support/braintrust.js";
import { aPlan } from "../support/builders.js";
import { GITHUB_TOKEN, serveGitHub } from "../support/github.js";
import { serveHistoryHost } from "../support/history-host.js";
import { network, OUTAGES, type Outage } from "../support/http.js";
import { NOTHING_TO_RUN, pullRequestEvent } from "../support/pull-request.js";
import { scratch, testEnv, writeFiles } from "../support/scratch.js";
import { pair } from "../support/uploaded-run.js";

const COMMIT = "b".repeat(40);
/** Every trial fails, which opens the tracking issue. */
const records = ["a", "b"].flatMap((task) => pair(task, { score: 0 }));
const built = aPlan(records);
const plan = { ...built, benchmark: { ...built.benchmark, suite: "demo" } };
const { runId } = plan;
const outcome = {
  ...{ ...OUTCOME, runId, planId: plan.id, shard: "1-1-1", finishedAt: plan.createdAt },
  ...{ stopped: null, spentUsd: 0, overshootUsd: 0, unknownCostTrials: 0 },
};

async function uploadPlan({ host }: Action) {
  writeFiles(host.cwd, { "plan.json": JSON.stringify(plan) });
  const files = [`${host.cwd}/plan.json`];
  await uploadFiles(host, planName(runId, { wave: 1, attempt: 1 }), { root: host.cwd, files });
}

async function runShard(action: Action) {
  const { dir } = await collectRun(action, { planOnly: true });
  for (const one of records)
    writeFiles(dir, { [`records/trial-${one.id}.json`]: JSON.stringify(one) });
  writeFiles(dir, { "records/shard-1-1-1.json": JSON.stringify(outcome) });
  await new Checkpoints(action.host, plan, "1-1-1").flush();
}

/** Gives all that people and later jobs see of the run. */
async function wholeRun() {
  const servers = await Promise.all([
    serveArtifacts(),
    serveBraintrust(),
    serveHistoryHost(),
    serveGitHub(),
  ]);
  const [artifacts, braintrust, history, github] = servers;
  github.state.head = COMMIT;
  const seen = { outputs: {} as Record<string, string>, complaints: [] as string[] };
  const complain = (message: string) => void seen.complaints.push(message);

  async function job<T>(work: (action: Action) => Promise<T>, env = {}) {
    const temp = scratch({ event: JSON.stringify(pullRequestEvent(COMMIT)) });
    process.env = testEnv({
      ...{ ...artifacts.env, ...braintrust.env, ...history.env, RUNNER_TEMP: temp },
      ...{ GITHUB_REPOSITORY: "acme/widgets", GITHUB_RUN_ID: "7", BENCH_RETRY_SECONDS: "0.001" },
      ...{ GITHUB_EVENT_PATH: `${temp}/event`, GITHUB_WORKSPACE: temp },
      ...{ "INPUT_RUN-ID": runId, "INPUT_GITHUB-TOKEN": GITHUB_TOKEN, ...env },
    });
    context.apiUrl = process.env.GITHUB_API_URL!;
    const action = createAction();
    Object.assign(action.host, { cwd: scratch(), log: { info() {}, warn: complain } });
    return work({ ...action, fail: complain, output: (name, text) => (seen.outputs[name] = text) });
  }

  try {
    await job(uploadPlan);
    await job(runShard);
    await job((action) => planWave(action, 2));
    await job(aggregate, { "INPUT_HISTORY-BRANCH": "kept", "INPUT_TRACKING-ISSUE": "true" });
    const pull = { ...github.env, GITHUB_EVENT_NAME: "pull_request", INPUT_SCOPE: NOTHING_TO_RUN };
    const { verdict, shards, report, ...links } = seen.outputs;
    await job(giveVerdict, pull);
    network.outage = undefined;
    const listed = await job(({ host }) => listArtifacts(host));
    return {
      ...{ verdict, shards, report, links: Object.keys(links), complaints: seen.complaints },
      artifacts: [...new Set(listed.map(({ name }) => name.replace(/-retry\d+/, "")))],
      history: history.filesOn("kept"),
      issues: history.issues.map(({ state, comments }) => [state, comments.length]),
      checks: github.checks.map(({ conclusion }) => conclusion),
      comments: github.comments.length,
      experiments: [...braintrust.experiments.keys()],
      rows: braintrust
        .rows()
        .map(({ input, output, scores }) => JSON.stringify([input, output, scores]))
        .sort(),
    };
  } finally {
    await Promise.all(servers.map(({ close }) => close()));
  }
}

test("whichever request fails once, the same results arrive", async ({ onTestFinished }) => {
  const [env, realTimeout] = [process.env, setTimeout];
  onTestFinished(() => void ((process.env = env), vi.restoreAllMocks()));
  vi.spyOn(process.stdout, "write").mockReturnValue(true);
  // The artifact client's own pauses are of 2 to 12 s, and no setting shortens them.
  vi.spyOn(globalThis, "setTimeout").mockImplementation(((fire, ms = 0, ...rest) =>
    realTimeout(fire, ms >= 2000 && ms <= 12_000 ? 1 : ms, ...rest)) as typeof setTimeout);

  const requests: string[] = [];
  network.outage = ({ method, url }) => void requests.push(`${method} ${url.pathname}`);
  const expected = await wholeRun();
  expect(expected).toMatchObject({
    complaints: [],
    shards: "[]",
    issues: [["open", 1]],
    comments: 1,
  });
  expect(expected).toMatchObject({ checks: ["success"], experiments: { length: 2 } });
  expect(requests.join()).toMatch(/CreateArtifact.*git-receive-pack.*logs3.*check-runs/);

  const random = seededRandom(25);
  for (const index of requests.keys()) {
    const outage: Outage = OUTAGES[Math.floor(random() * OUTAGES.length)];
    let [count, failed] = [0, ""];
    network.outage = ({ method, url }) => {
      if (count++ !== index) return undefined;
      failed = `${outage} at request ${index}, ${method} ${url.pathname}`;
      return outage;
    };
    const got = await wholeRun().catch((error: Error) => error.message);
    expect(failed).not.toBe("");
    expect.soft(got, failed).toEqual(expected);
  }
});
