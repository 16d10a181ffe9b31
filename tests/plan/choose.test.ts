import fc from "fast-check";
import { join } from "node:path";
import { describe, expect, it } from "vitest";
import { chooseTasks } from "../../src/plan/choose.js";
import { matchesGlob } from "../../src/util/glob.js";
import { DEFAULT_SCORING } from "../../src/formats/scoring.js";
import { select } from "../../src/plan/select.js";
import { writeRecord } from "../../src/records/store.js";
import { writeJson } from "../../src/util/files.js";
import { aPlan, aRecord } from "../support/builders.js";
import { shellProject } from "../support/project.js";
import { testHost } from "../support/scratch.js";

const task = (id: string, fields = {}) => ({ id, timeLimitSeconds: 60, ...fields });
const idsOf = (all, wanted) =>
  chooseTasks(all, wanted, "b.toml", testHost().log).tasks.map(({ id }) => id);

describe("--tasks", () => {
  const all = [task("shop-1"), task("shop-12"), task("shop.1"), task("shop-x", { excluded: "no" })];

  it.each([
    [["shop-*"], ["shop-1", "shop-12"]],
    [["shop-?"], ["shop-1"]],
    [["shop.1"], ["shop.1"]],
    [
      ["*2", "*1*"],
      ["shop-12", "shop-1", "shop.1"],
    ],
  ])("%j", (tasks, ids) => expect(idsOf(all, { tasks })).toEqual(ids));

  it.each([
    ["bank-*", /has no task "bank-\*"/],
    ["shop-(", /has no task "shop-\("/],
    ["*x", /"shop-x" is left out: no/],
  ])("refuses %s", (glob, message) => expect(() => idsOf(all, { tasks: [glob] })).toThrow(message));

  it("matches as the plain regular expression would", () => {
    const text = (letters: string) =>
      fc.string({ unit: fc.constantFrom(...letters), minLength: 1, maxLength: 8 });
    const property = fc.property(text("a1*?"), text("a1"), (glob, id) => {
      const plain = new RegExp(`^${glob.replaceAll("?", ".").replaceAll("*", ".*")}$`);
      expect(matchesGlob(id, glob)).toBe(plain.test(id));
    });
    fc.assert(property, { seed: 3, numRuns: 1000 });
  });
});

describe("--sample", () => {
  const big = Array.from({ length: 20 }, (_, index) => task(`big-${index}`, { site: "big" }));
  const all = [
    ...big,
    task("a", { site: "a" }),
    task("b", { site: "b" }),
    task("c", { skip: "no" }),
  ];

  it("takes from every site before any gives twice, in whatever order tasks are listed", () => {
    const three = idsOf(all, { sample: 3 });
    expect(three).toEqual([expect.stringMatching(/^big-/), "a", "b"]);
    expect(idsOf(all.toReversed(), { sample: 3 })).toEqual(three.toReversed());
    expect(idsOf(all, { sample: 8 })).toEqual(expect.arrayContaining(three));
    expect(idsOf(big, { sample: 5 })).not.toEqual(big.slice(0, 5).map(({ id }) => id));
  });

  it("is no sample when it holds every task", () => {
    const chosen = (sample) => chooseTasks(all, { sample }, "b.toml", testHost().log).chosen;
    expect([chosen(21).sampleOf, chosen(22).sampleOf]).toEqual([22, null]);
  });
});

describe("--failed", () => {
  function after(records, scoring = DEFAULT_SCORING) {
    const host = testHost(shellProject({ won: {}, lost: {}, broke: {} }));
    const benchmark = { name: "shell", description: "", suite: "shell", suiteArgs: {} };
    writeJson(join(host.cwd, "runs/run-1/plan.json"), aPlan(records, { benchmark, scoring }));
    for (const record of records) writeRecord(join(host.cwd, "runs/run-1/records"), record);
    return host;
  }
  const records = [
    aRecord({ arm: "b", task: "won" }),
    aRecord({ arm: "b", task: "broke", status: "infra" }),
    aRecord({ arm: "b", task: "lost", score: 0.5 }),
    aRecord({ arm: "b", task: "gone", score: 0 }),
  ];

  it("takes graded failures alone, and the run's arms unless a benchmark is named", async () => {
    const host = after(records);
    expect(await select(host, undefined, { failed: "latest" })).toMatchObject({
      tasks: [{ id: "lost" }],
      arms: [{ name: "b" }],
      chosen: { failedIn: "run-1" },
    });
    expect(host.lines).toEqual([
      expect.stringMatching(/1 trial with an infra error.*--resume run-1/),
      expect.stringMatching(/no longer has gone/),
    ]);
    expect((await select(host, "shell", { failed: "run-1" })).arms).toHaveLength(2);
  });

  it("keeps the score by which they failed", async () => {
    const failed = aRecord({ arm: "b", task: "won", rewards: { reward: 1, claimed: 0 } });
    const host = after([failed], { ...DEFAULT_SCORING, chosen: "claimed" });
    expect((await select(host, undefined, { failed: "latest" })).score).toBe("claimed");
  });

  it("refuses to run nothing", async () => {
    const options = { failed: "run-1", tasks: ["won"] };
    await expect(select(after(records.slice(0, 2)), "shell", options)).rejects.toThrow(
      /no task failed/,
    );
    await expect(select(after(records), "shell", options)).rejects.toThrow(/none of the selected/);
  });
});
