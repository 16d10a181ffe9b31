import { defineToolset } from "kernel-benchmarks";
import { z } from "zod";

export default defineToolset({
  description: "An agent that writes one word",
  args: z.strictObject({ word: z.string() }),
  apply(task, { args }) {
    task.addExecutable("scripted-agent", `#!/bin/sh\nsleep 1\necho ${args.word} > answer.txt\n`);
  },
});
