/** A run with failed calls, an infra error and a timeout, and `bench view` serving such runs. */
import { onTestFinished } from "vitest";
import type { Plan } from "../../src/formats/plan.js";
import type { CallStep, TrialRecord } from "../../src/formats/record.js";
import { countCalls } from "../../src/harbor/output/tally.js";
import { writeRecord } from "../../src/records/store.js";
import { writeJson } from "../../src/util/files.js";
import { aCall, aDetail, aPlan, aRecord, aTurn } from "./builders.js";
import { bench } from "./cli.js";

const OFFERED = { via: "mcp", definitionChars: 400 } as const;

function withCalls(...calls: CallStep[]): Partial<TrialRecord> {
  return {
    calls: countCalls(calls, null),
    offeredTools: { search: OFFERED, browser_take_screenshot: OFFERED, browser_drag: OFFERED },
    detail: aDetail({
      calls: [aTurn({ source: "system", message: "You are an agent." }), ...calls],
    }),
  };
}

const look = aCall({ tool: "browser_take_screenshot", durationMs: 40 });
const search = (attempt: number, fields: Partial<CallStep> = {}) =>
  aCall({
    tool: "search",
    arguments: `{"q":"lamp ${attempt}"}`,
    durationMs: 100 * attempt,
    ...fields,
  });

const KINDS: Record<string, (attempt: number) => Partial<TrialRecord>> = {
  "+": (attempt) => withCalls(look, search(attempt)),
  x: (attempt) => ({
    score: 0,
    ...withCalls(look, search(attempt, { ok: false, result: `No element e${attempt} was found` })),
  }),
  t: (attempt) => ({
    score: 0,
    timedOut: true,
    ...withCalls(search(attempt, { durationMs: 9000 })),
  }),
  "!": () => ({ status: "infra" }),
};

/**
 * Each task has a word for each of the arms a, b and so on, with a sign for each attempt: + for a
 * success, x for a failed call of the tool `search`, t for a timeout and ! for an infra error.
 */
export function troubledRecords(tasks: Record<string, string>): TrialRecord[] {
  return Object.entries(tasks).flatMap(([task, words]) =>
    words
      .split(" ")
      .flatMap((word, arm) =>
        [...word].map((sign, index) =>
          aRecord({ task, arm: "abcd"[arm], attempt: index + 1, ...KINDS[sign](index + 1) }),
        ),
      ),
  );
}

/** Stores a run of `planned` under `cwd`, with the records of `finished`, and gives its folder. */
export function storeRun(
  cwd: string,
  planned: TrialRecord[],
  fields: Partial<Plan> = {},
  finished = planned,
) {
  const plan = aPlan(planned, fields);
  const dir = `${cwd}/runs/${plan.runId}`;
  writeJson(`${dir}/plan.json`, plan);
  for (const one of finished)
    writeRecord(`${dir}/records`, { ...one, runId: plan.runId, planId: plan.id });
  return dir;
}

/** Starts `bench view` for this test, and gives the address that it prints. */
export async function startViewer(cwd: string, ...args: string[]) {
  const viewer = bench(["view", ...args], { cwd });
  onTestFinished(async () => {
    viewer.kill("SIGINT");
    await viewer;
  });
  const url = await new Promise<string>((resolve, reject) => {
    viewer.stdout.once("data", (text) => resolve(String(text).trim()));
    void viewer.then(({ stderr }) => reject(new Error(stderr)));
  });
  return { url, viewer };
}
