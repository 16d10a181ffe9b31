import { resolve } from "node:path";
import { defineSuite, taskFileSuite, profilesArg, z } from "kernel-benchmarks";

const args = z.strictObject({
  path: z.string().trim().min(1).default("tasks"),
  split: z.string().trim().toLowerCase().default("all"),
  profiles: profilesArg,
});

export default defineSuite({
  description:
    "Your own tasks, in TOML or a JSON list, scored by their checks or the agent's claim.",
  args,
  ...taskFileSuite<z.infer<typeof args>>({ path: ({ cwd, args }) => resolve(cwd, args.path) }),
});
