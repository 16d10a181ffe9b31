/** Google's WebMCP demos and their evals.json files: every case with no browser, and a few in trials. */
import { join, resolve } from "node:path";
import { stringify } from "smol-toml";
import { expect, test } from "vitest";
import { requiredCalls } from "../../src/tasks/checks/calls.js";
import { bench } from "../support/cli.js";
import { casesIn, made, outcomeOf } from "../support/evals.js";
import { runIn } from "../support/project.js";
import { REPO, scratch } from "../support/scratch.js";

const SAMPLES = join(resolve(REPO, process.env.BENCH_SAMPLES ?? "../shared/samples"), "webmcp");
const TRIALS_MS = 600_000;
const evals = (name: string) => join(SAMPLES, "evals", name);

const plain = ["doors", "pizza-maker"].flatMap((site) =>
  casesIn(evals(`${site}/evals.json`)).map((one) => ({ ...one, site })),
);

test("22 cases of doors and pizza have a solution, and one is skipped", () => {
  expect(plain.filter(({ skip, solution }) => !skip && solution)).toHaveLength(22);
  expect(plain.flatMap(({ skip }) => skip ?? [])).toEqual([expect.stringContaining("(Onion)")]);
});

test.each(plain)("$site $id takes its calls, and no wrong, missing or extra one", (one) => {
  const check = one.expect!.calls![0];
  const right = requiredCalls(check).map(({ tool, args }) => made(tool, args));
  const rest = right.slice(1);
  const tries = [right, [made("other"), ...rest], rest, [...right, right[0]]];
  expect(tries.map((calls) => outcomeOf(check, calls).ok)).toEqual([true, false, false, false]);
});

const BOOKINGS = {
  "case-1": {
    name: "Bob Smith",
    phone: "555 123 4567",
    time: "18:30",
    guests: "2",
    seating: "Terrace",
    requests: "It is our anniversary",
  },
  "case-2": {
    name: "Alice Wong",
    phone: "555-987-6543",
    time: "20:00",
    guests: "6",
    seating: "Private Booth",
  },
};
const SCRIPTS = {
  right: "await book();",
  wrong: 'await book({ guests: "5" });',
  missing: "",
  extra: "await book(); await book();",
};

async function scoresAtBistro(file: string, query: string, arms: string[], ...flags: string[]) {
  const armOf = (calls: string) => ({
    agent: "scripted",
    toolset: "playwright-mcp",
    browser: { webmcp: true },
    agent_kwargs: {
      script: `const booking = { ...${JSON.stringify(BOOKINGS)}[task], date: "2099-01-01" };
        const book = (more) => call("playwright", "webmcp_book_table_le_petit_bistro", { ...booking, ...more });
        ${calls}
        await call("bench", "finalize", { evidence: "Asked.", reasoning: "Scripted.", outcome: "success" });`,
    },
  });
  const suite_args = {
    path: evals(`french-bistro/${file}`),
    serve: { folder: join(SAMPLES, "sites") },
    start_url: `/french-bistro/${query}`,
  };
  const cwd = scratch({
    "benchmarks/bistro.toml": stringify({ suite: "webmcp-evals", env: "local", arms, suite_args }),
    ...Object.fromEntries(arms.map((arm) => [`arms/${arm}.toml`, stringify(armOf(SCRIPTS[arm]))])),
  });
  const { exitCode, stderr } = await bench(["run", "bistro", "--attempts=1", ...flags], { cwd });
  expect(exitCode, stderr).toBe(0);
  return runIn(cwd).trials.map(({ record }) => ({ score: record!.score, ...record!.checks[0] }));
}

test.each([
  ["evals.json", ""],
  ["evals-toolautosubmit.json", "?toolautosubmit"],
])(
  "the right calls pass the bistro's %s",
  async (file, query) => {
    const scores = await scoresAtBistro(file, query, ["right"], "--concurrency=2");
    expect(scores, JSON.stringify(scores)).toMatchObject([{ score: 1 }, { score: 1 }]);
  },
  TRIALS_MS,
);

test(
  "a wrong, a missing and an extra call each fail at the bistro",
  async () => {
    const arms = ["wrong", "missing", "extra"];
    expect(await scoresAtBistro("evals.json", "", arms, "--tasks=case-2")).toMatchObject([
      { score: 0, saw: expect.stringContaining('"guests":"5"') },
      { score: 0, saw: "no call" },
      { score: 0, saw: expect.stringContaining(", then book_table") },
    ]);
  },
  TRIALS_MS,
);
