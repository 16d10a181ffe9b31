import { defaultRef, defineToolset, z } from "kernel-benchmarks";
import kernelMcp, { addKernelMcp, serverArgs, withServerRef } from "../kernel-mcp-local/toolset.js";
import { BATCH_FILE } from "./batch.js";
import { review } from "./review.js";
import { batchFor } from "./select.js";

const argsSchema = serverArgs
  .extend({
    toolsets: serverArgs.shape.toolsets
      .unwrap()
      .refine(
        (names) => names.includes("repl"),
        'must include "repl", where site tools are called.',
      )
      .default(["repl"]),
    xwebmcp_repository: z.string().trim().min(1).default("https://github.com/kernel/xwebmcp"),
    xwebmcp_ref: serverArgs.shape.ref,
  })
  .overwrite((args) => ({
    ...withServerRef(args),
    xwebmcp_ref: args.xwebmcp_ref || defaultRef(args.xwebmcp_repository),
  }));

export default defineToolset<z.infer<typeof argsSchema>>({
  ...kernelMcp,
  description: "The Kernel MCP server's browser REPL, with the site's tools from kernel/xwebmcp",
  args: argsSchema,
  refs: (args) => [
    ...kernelMcp.refs!(args),
    { arg: "xwebmcp_ref", repository: args.xwebmcp_repository },
  ],
  review,

  async apply(task, context) {
    task.addTaskFile(BATCH_FILE, JSON.stringify(await batchFor(task, context)));
    task.addProgram("xwebmcp-register");
    await addKernelMcp(task, context, "xwebmcp-register");
  },
});
