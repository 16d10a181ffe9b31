import { join } from "node:path";
import { defineSuite, taskFileSuite, profilesArg, z } from "kernel-benchmarks";

const args = z.strictObject({
  split: z.enum(["train", "validation", "test", "all"]).default("test"),
  profiles: profilesArg,
});

export default defineSuite({
  description: "56 signed-out tasks on 14 sites that have xwebmcp tools.",
  args,
  gateArgs: { split: "validation" },
  // toml-tasks writes the same rewards but claims none: these columns include all of its own.
  signatureReward: "finalized",
  ...taskFileSuite<z.infer<typeof args>>({
    path: ({ dir }) => join(dir, "tasks"),
    // The published figures count claims, and these checks alone cannot tell a right answer.
    score: "claimed",
    extraColumns: [{ title: "WebMCP adoption", reward: "webmcp_invoked" }],
  }),
});
