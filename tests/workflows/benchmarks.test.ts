import { expect, test } from "vitest";
import { ownWorkflows, runWorkflow } from "../support/act/index.js";
import { commitFiles, scratch } from "../support/scratch.js";

test.each<{ workflow: string; inputs: Record<string, string>; planned: RegExp }>([
  {
    workflow: "xwebmcp-repl.yml",
    inputs: { split: "train", attempts: "1", xwebmcp_ref: "next", kernel_mcp_server_ref: "v2" },
    planned: /Trials +140 \(28 tasks/,
  },
  {
    workflow: "kernel-mcp-clawbench.yml",
    inputs: { tasks: "all", concurrency: "10" },
    planned: /Trials +387 \(129 tasks/,
  },
])(
  "$workflow plans what was typed, and names the secrets it lacks",
  async ({ planned, ...rest }) => {
    const repo = scratch();
    commitFiles(repo, ownWorkflows());
    const { passed, jobs, log } = await runWorkflow({ repo, ...rest });
    expect(log).toMatch(planned);
    expect(jobs.plan?.log).toMatch(/::error::.*KERNEL_API_KEY.*OPENAI_API_KEY/);
    expect([passed, jobs["first-wave"]]).toEqual([false, undefined]);
  },
);
