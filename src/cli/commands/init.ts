import type { Register } from "../context.js";

export const register: Register = (program, { host, print }) => {
  program
    .command("init")
    .description("Write a benchmark for your own MCP server: two arms, tasks and a workflow")
    .action(async () => {
      const { initProject } = await import("../../operations/init/index.js");
      print(initProject(host.cwd));
    });
};
