import type { Register } from "../context.js";

export const register: Register = (program, { host, print }) => {
  program
    .command("init")
    .description("Write a benchmark of your own: two arms, tasks and a workflow")
    .option(
      "--agent <basic|command|codex|claude-code>",
      "The agent of both arms (default: claude-code)",
    )
    .option(
      "--env <kernel|docker|local>",
      "Where trials run (default: kernel, or local for basic and command)",
    )
    .action(async (flags: { agent?: string; env?: string }) => {
      const { initProject } = await import("../../operations/init/index.js");
      print(initProject(host.cwd, flags, host.env));
    });
};
