import { expect, test } from "vitest";
import type { TrialRecord } from "../../../src/formats/record.js";
import { anArm, aPlan, aRecord, aRun } from "../../support/builders.js";
import { wordedReport } from "../../support/report.js";

const offering = (name: string, via: "mcp" | "page"): Partial<TrialRecord> => ({
  offeredTools: { [name]: { via, definitionChars: null } },
});
const WATCHED = { pageTools: { reregistrations: 0, unobserved: null } };
const OF_PAGE = { ...WATCHED, ...offering("site/add", "page") };

/** The task `call` expects a call of `add`, and the task `look` does not. */
function reportOf(equipped: string[], a: Partial<TrialRecord>, b: Partial<TrialRecord>) {
  const records = ["call", "look"].flatMap((task) => [
    aRecord({ arm: "a", task, ...a }),
    aRecord({ arm: "b", task, ...b }),
  ]);
  const arms = ["a", "b"].map((arm) => anArm(arm, equipped.includes(arm) ? { webmcp: true } : {}));
  const plan = aPlan(records, { arms });
  plan.tasks[0]!.expectedTools = ["add"];
  const { comparisons, warnings } = wordedReport(aRun(records, { plan }));
  return [comparisons[0]!.pairedTasks, ...warnings.map(({ kind, items }) => `${kind} ${items}`)];
}

test("a task that expects a page's tool is not compared with an arm that lacks it", () => {
  const leftOut = [1, "page_tools_lacking call: not offered to a"];
  expect(reportOf(["b"], {}, OF_PAGE)).toEqual(leftOut);
  expect(reportOf([], {}, OF_PAGE)).toEqual(leftOut);
});

test("it is compared when an arm lost the tool, or the tool is a server's", () => {
  expect(reportOf(["a", "b"], OF_PAGE, WATCHED)).toEqual([2]);
  expect(reportOf(["b"], offering("add", "mcp"), OF_PAGE)).toEqual([2]);
});

test("arms were the same only where it is known that no page offered a tool", () => {
  expect(reportOf(["b"], {}, WATCHED)).toContain("no_page_tools a and b");
  const blind = { pageTools: { reregistrations: 0, unobserved: "No such domain." } };
  expect(reportOf(["b"], {}, blind)).not.toContain("no_page_tools a and b");
});
