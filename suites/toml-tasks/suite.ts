import { resolve } from "node:path";
import { defineSuite, z } from "kernel-benchmarks";
import { finalizeSuite, profilesArg } from "./finalize-suite.js";

const args = z.strictObject({
  path: z.string().trim().min(1).default("tasks"),
  split: z.string().trim().toLowerCase().default("all"),
  profiles: profilesArg,
});

export default defineSuite({
  description: "Your own tasks, written in TOML and scored by their checks or the agent's claim.",
  args,
  ...finalizeSuite<z.infer<typeof args>>({ path: ({ cwd, args }) => resolve(cwd, args.path) }),
});
