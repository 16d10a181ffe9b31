/** Libraries that load on first use can break in the release bundle alone. */
import { expect, onTestFinished, test } from "vitest";
import { DEFAULT_SCORING } from "../../src/formats/scoring.js";
import { pair, uploadedRun } from "../support/uploaded-run.js";
import { stagedPackage } from "../support/act/package.js";
import { tool } from "../support/act/tools.js";
import { serveBraintrust } from "../support/braintrust.js";
import { aDetail } from "../support/builders.js";
import { serveKernel } from "../support/kernel/server.js";
import { serveModel } from "../support/model.js";

test.each(["anthropic/claude-haiku-5-5", "openai/gpt-6-luna"])(
  "the shipped bundle sweeps Kernel, judges with %s and publishes",
  async (judge) => {
    const answer = { reason: "It fits.", verdict: "success", contradiction: false };
    const servers = await Promise.all([serveKernel(), serveBraintrust(), serveModel(() => answer)]);
    for (const server of servers) onTestFinished(server.close);
    const [kernel, braintrust] = servers;
    kernel.add({ tags: { bench_run: "run-1" } });
    const records = pair("a", {
      calls: { total: 0, byTool: {}, pending: 0, lastReturnedAt: null },
      detail: aDetail({ notes: { claim: { text: "The red lamp" } } }),
    });
    const scoring = { ...DEFAULT_SCORING, answer: { note: "claim", field: "text" } };
    const { upload, step } = await uploadedRun(records, { scoring, environment: "kernel" });
    upload("1-1-1", records, { stopped: null });

    const { passed, log, outputs } = await step(
      { mode: "aggregate", judge: "true", "judge-model": judge },
      {
        node: await tool("node"),
        bundle: `${stagedPackage()}/dist`,
        env: Object.assign({}, ...servers.map(({ env }) => env)),
      },
    );

    expect(passed, log).toBe(true);
    expect(log).not.toContain("::warning::");
    expect(kernel.active()).toEqual([]);
    expect(braintrust.roots()).toHaveLength(2);
    expect(JSON.parse(outputs.report).arms[0].judged).toMatchObject({ success: 1, unjudged: 0 });
  },
);
