import { type PluginContext, z } from "kernel-benchmarks";

export const argsSchema = z.strictObject({
  /** A folder of `<task id>/task.json` in ClawBench's format, in place of the V2 tasks. */
  cases_dir: z.string().trim().min(1).optional(),
  /** The executables to stop once a request is intercepted or the interceptor dies. */
  agent_commands: z
    .array(z.string().regex(/^\w[\w.-]*$/, "must be a command's name, with no path or spaces."))
    .min(1)
    .default(["claude", "codex"]),
});

export type Args = z.output<typeof argsSchema>;
export type Context = PluginContext<Args>;
