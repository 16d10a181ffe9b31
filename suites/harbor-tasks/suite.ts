import { resolve } from "node:path";
import { defineSuite, type PluginContext, shellQuote, z } from "kernel-benchmarks";
import { adapt } from "./adapt.js";
import { obstacleTo } from "./obstacles.js";
import { findTasks, type SourceTask } from "./source.js";

const args = z.strictObject({
  path: z.string().trim().min(1).default("tasks"),
  /** For tasks that set no limit: Harbor would wait for ever. */
  time_limit_seconds: z.int().positive().default(900),
  /** The reward that decides success, for tasks that write none named `reward`. */
  fallback_reward: z.string().trim().min(1).optional(),
});

const COPY_REWARD =
  "JSON.stringify({ reward: JSON.parse(fs.readFileSync(process.argv[1]))[process.argv[2]] })";

function load(context: PluginContext<z.infer<typeof args>>): Promise<SourceTask[]> {
  return context.once("tasks", async () => findTasks(resolve(context.cwd, context.args.path)));
}

export default defineSuite({
  description: "Any folder of Harbor tasks, scored by their own tests.",
  args,

  async tasks(context) {
    return (await load(context)).map((task) => {
      const { metadata, agent } = task.config;
      return {
        id: task.id,
        site: typeof metadata.site === "string" ? metadata.site : undefined,
        timeLimitSeconds: agent.timeout_sec ?? context.args.time_limit_seconds,
        skip: obstacleTo(task, context),
      };
    });
  },

  async generate(draft, context) {
    const task = (await load(context)).find(({ id }) => id === draft.info.id)!;
    adapt(draft, task);
    const { fallback_reward: key } = context.args;
    if (!key) return;
    const rewards = '"$BENCH_ROOT/logs/verifier/reward.json"';
    draft.addVerifierCheck(`node -p ${shellQuote(COPY_REWARD)} ${rewards} ${shellQuote(key)}`);
  },
});
