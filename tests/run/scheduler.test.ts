import { afterEach, beforeEach, describe, expect, it, vi } from "vitest";
import { runSchedule } from "../../src/run/scheduler.js";
import { aRecord } from "../support/builders.js";

beforeEach(() => void vi.useFakeTimers({ now: 0 }));
afterEach(() => void vi.useRealTimers());

const infra = (kind = "environment", fields = {}) => ({
  status: "infra",
  error: { type: "Error", message: "It broke", kind },
  ...fields,
});

/** Runs one block per task under arms a and b. `outcome` gives a try's seconds and record. */
async function schedule(tasks: string[], outcome: (trial) => object, settings = {}) {
  const { deadline = Infinity, worst = 100, ...rest } = settings;
  const starts: string[] = [];
  const done = runSchedule({
    blocks: tasks.map((task) => ({
      task,
      attempt: 1,
      arms: ["a", "b"],
      worstMs: worst * 1000,
      startBy: (deadline - worst) * 1000,
    })),
    slots: 2,
    retries: 2,
    retryDelayMs: 5000,
    budgetUsd: null,
    spentUsd: 0,
    signal: new AbortController().signal,
    async run(trial) {
      starts.push(`${trial.task}/${trial.arm}@${Date.now() / 1000}`);
      const { seconds = 10, ...fields } = outcome(trial);
      await new Promise((resolve) => setTimeout(resolve, seconds * 1000));
      return aRecord({ arm: trial.arm, task: trial.task, ...fields });
    },
    onEnd() {},
    ...rest,
  });
  const [tally] = await Promise.all([done, vi.runAllTimersAsync()]);
  return { starts, ...tally };
}

it("starts trials in block order as slots come free, not waiting for a block's slowest arm", async () => {
  const { starts, stopped } = await schedule(["x", "y"], ({ task, arm }) => ({
    seconds: task + arm === "xa" ? 90 : 10,
  }));
  expect(starts).toEqual(["x/a@0", "x/b@0", "y/a@10", "y/b@20"]);
  expect(stopped).toBeNull();
});

describe("retries", () => {
  it("retries only the infra error, with growing pauses and a bound, and keeps its cost", async () => {
    const { starts, spentUsd } = await schedule(["x"], ({ arm }) =>
      arm === "a" ? infra("provider", { costUsd: 1 }) : { costUsd: 1 },
    );
    expect(starts).toEqual(["x/a@0", "x/b@0", "x/a@15", "x/a@45"]);
    expect(spentUsd).toBe(4);
  });

  it("never retries a low score, a timeout or a missing score", async () => {
    const results = { x: { score: 0 }, y: { score: 0, timedOut: true }, z: { status: "ungraded" } };
    expect((await schedule(["x", "y", "z"], ({ task }) => results[task])).starts).toHaveLength(6);
  });

  it("lends the slot to others during the pause, and then puts the retry first", async () => {
    const { starts } = await schedule(["x", "y", "z"], ({ task, arm, retry }) =>
      task + arm === "xa" && retry === 0 ? infra("setup", { seconds: 1 }) : {},
    );
    expect(starts.slice(2, 5)).toEqual(["y/a@1", "y/b@10", "x/a@11"]);
  });
});

describe("repeated faults", () => {
  const tasks = Array.from({ length: 20 }, (_, index) => `t${index}`);

  it("stops on one arm's dead key, though the other arm keeps passing", async () => {
    const { starts, stopped } = await schedule(tasks, ({ arm }) =>
      arm === "b" ? infra("auth") : {},
    );
    expect(stopped).toMatchObject({
      reason: "infra",
      message: expect.stringMatching(/3 auth errors in a row under b.*It broke/),
    });
    expect(starts.length).toBeLessThan(9);
  });

  it.each([
    ["AgentAuthenticationError", "auth", 1],
    ["TrialConfigError", "environment", 1],
    ["ApiOverloadedError", "provider", 3],
  ])("gives %s (%s) %i tries", async (type, kind, tries) => {
    const failed = infra(kind, { error: { type, kind, message: "" } });
    const { starts } = await schedule(["x"], ({ arm }) => (arm === "b" ? failed : {}));
    expect(starts.filter((start) => start.startsWith("x/b"))).toHaveLength(tries);
  });

  it("stops when set-up fails everywhere, but not for one broken task", async () => {
    expect((await schedule(tasks, () => infra("setup"))).stopped?.reason).toBe("infra");
    const oneBroken = await schedule(["bad", "bad", "bad", "bad", ...tasks], ({ task }) =>
      task === "bad" ? infra("setup") : {},
    );
    expect(oneBroken.stopped).toBeNull();
    expect(oneBroken.starts).toHaveLength(4 * 2 * 3 + 40);
  });
});

describe("the deadline", () => {
  it("starts no block that could end after it", async () => {
    const { starts, stopped } = await schedule(["x", "y", "z"], () => ({ seconds: 60 }), {
      deadline: 200,
    });
    expect(starts).toEqual(["x/a@0", "x/b@0", "y/a@60", "y/b@60"]);
    expect(stopped?.reason).toBe("deadline");
  });

  it("does not begin a block whose second arm might find no slot in time", async () => {
    const { starts } = await schedule(
      ["x", "y"],
      ({ arm }) => ({ seconds: arm === "a" ? 10 : 95 }),
      { deadline: 150 },
    );
    expect(starts).toEqual(["x/a@0", "x/b@0"]);
  });
});

describe("the budget", () => {
  it("stops new blocks, finishes those begun, and reports the overshoot", async () => {
    const cost = { costUsd: 1, browser: { seconds: 10, costUsd: 0.5 } };
    const tally = await schedule(["x", "y", "z"], () => cost, { budgetUsd: 4 });
    expect(tally).toMatchObject({
      starts: { length: 4 },
      spentUsd: 6,
      overshootUsd: 2,
      stopped: { reason: "budget" },
    });
  });

  it("counts the estimate for its judge, and reports only what is known", async () => {
    const judgeCost = () => ({ spentUsd: 1, assumedUsd: 3 });
    const tally = await schedule(["x"], () => ({}), { budgetUsd: 4, judgeCost });
    expect(tally).toMatchObject({ starts: [], spentUsd: 1, stopped: { reason: "budget" } });
  });

  it("counts unknown costs rather than taking them for zero", async () => {
    expect(
      (await schedule(["x"], () => ({ costUsd: null }), { budgetUsd: 4 })).unknownCostTrials,
    ).toBe(2);
  });
});

it("starts nothing after a cancel, not even a retry", async () => {
  const cancel = new AbortController();
  setTimeout(() => cancel.abort(), 12_000);
  const { starts, stopped } = await schedule(["x", "y", "z"], () => infra(), {
    signal: cancel.signal,
  });
  expect(starts).toEqual(["x/a@0", "x/b@0", "y/a@10", "y/b@10"]);
  expect(stopped?.reason).toBe("cancelled");
});

it("lets running trials end, and starts no more, when a record cannot be stored", async () => {
  const ended: string[] = [];
  const failing = ({ arm }) => {
    if (arm === "a") throw new Error("Disk full");
    return {};
  };
  await expect(
    schedule(["x", "y"], failing, { onEnd: ({ id }) => ended.push(id) }),
  ).rejects.toThrow("Disk full");
  expect(ended).toEqual(["x__b-1"]);
});

it("rides out a short outage that fails every running trial at once", async () => {
  const tasks = Array.from({ length: 10 }, (_, index) => `t${index}`);
  const outage = ({ retry }) => (retry === 0 ? infra("provider") : {});
  const { starts, stopped } = await schedule(tasks, outage, { slots: 20 });
  expect([starts.length, stopped]).toEqual([40, null]);
});
