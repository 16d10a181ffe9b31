/** The server's log and the page's both see a call of a page's tool. */
import { expect, test } from "vitest";
import { buildReport } from "../../src/analysis/compare/model.js";
import { gateResult } from "../../src/analysis/gate/result.js";
import { countCalls } from "../../src/harbor/output/tally.js";
import { renderMarkdown } from "../../src/report/run.js";
import { aCall, aDetail, aRecord, aRun } from "../support/builders.js";
import { runOf } from "../support/gate-run.js";

function calling(ok: boolean, { overCdp = 0 } = {}) {
  const own = aCall({ tool: "webmcp_add", ok });
  const page = Array(1 + overCdp).fill(aCall({ via: "page", server: "site", tool: "add", ok }));
  const offeredTools = {
    webmcp_clear: { via: "mcp", definitionChars: 80 },
    "site/clear": { via: "page", definitionChars: null },
  } as const;
  const detail = aDetail({ calls: [own, ...page] });
  return { calls: countCalls([own], page), offeredTools, detail };
}

const reportOf = (fields) =>
  buildReport(aRun([1, 2].map((attempt) => aRecord({ attempt, ...fields }))));

test("a report lists the call once", () => {
  const report = reportOf(calling(false));
  expect(report.arms[0]).toMatchObject({
    tools: [
      { name: "site/add", sameAs: "webmcp_add" },
      { name: "webmcp_add", calls: 2 },
    ],
    unusedTools: ["webmcp_clear"],
  });
  expect(renderMarkdown(report)).toContain("1 tool failed on every call");
  expect(renderMarkdown(report)).not.toContain("site/add");
});

test("a page's tool that was also called in another way keeps its row", () => {
  expect(renderMarkdown(reportOf(calling(true, { overCdp: 1 })))).toMatch(/site\/add +\| 4 /);
});

test("a gate finds one broken tool", () => {
  const { regressions, measured } = gateResult(
    runOf(
      () => calling(true),
      () => calling(false),
    ),
  );
  expect(regressions).toMatchObject([{ subject: "site/add" }]);
  expect(measured).toMatchObject({
    tools: [{ tool: "site/add" }],
    failures: [{ tool: "site/add", count: 10 }],
  });
});
