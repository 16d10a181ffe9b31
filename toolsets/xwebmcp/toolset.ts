import { defaultRef, defineToolset, z } from "kernel-benchmarks";
import {
  addKernelMcp,
  checks,
  credentials,
  obstacle,
  refField,
  serverArgs,
  serverRefs,
  serverToolsets,
  withServerRef,
} from "../kernel-mcp-local/toolset.js";
import { BATCH_FILE } from "./batch.js";
import { review } from "./review.js";
import { batchFor } from "./select.js";

export default defineToolset({
  description: "The Kernel MCP server's browser REPL, with the site's tools from kernel/xwebmcp",
  args: serverArgs
    .extend({
      toolsets: serverToolsets
        .refine(
          (names) => names.includes("repl"),
          'must include "repl", where site tools are called.',
        )
        .default(["repl"]),
      xwebmcp_repository: z.string().trim().min(1).default("https://github.com/kernel/xwebmcp"),
      xwebmcp_ref: refField,
    })
    .overwrite((args) => ({
      ...withServerRef(args),
      xwebmcp_ref: args.xwebmcp_ref || defaultRef(args.xwebmcp_repository),
    })),
  checks,
  credentials,
  obstacle,
  refs: (args) => [
    ...serverRefs(args),
    { arg: "xwebmcp_ref", repository: args.xwebmcp_repository },
  ],
  review,

  async apply(task, context) {
    task.addTaskFile(BATCH_FILE, JSON.stringify(await batchFor(task, context)));
    task.addProgram("xwebmcp-register");
    await addKernelMcp(task, context, "xwebmcp-register");
  },
});
