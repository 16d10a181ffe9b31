import { resolve } from "node:path";
import { defineSuite, evalsArgs, readEvals, taskFileSuite, type z } from "kernel-benchmarks";

export default defineSuite({
  description: "The cases of a WebMCP site's evals.json, scored by the calls of its tools.",
  args: evalsArgs,
  ...taskFileSuite<z.infer<typeof evalsArgs>>({
    path: ({ cwd, args }) => resolve(cwd, args.path),
    read: readEvals,
  }),
});
