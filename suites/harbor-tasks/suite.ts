import { resolve } from "node:path";
import { defineSuite, type PluginContext, shellQuote, type TaskInfo, z } from "kernel-benchmarks";
import { adapt } from "./adapt.js";
import { findTasks } from "./find.js";
import { obstacleTo } from "./obstacles.js";
import { readTask, type SourceTask } from "./source.js";

const args = z.strictObject({
  path: z.string().trim().min(1).default("tasks"),
  /** For tasks that set no limit: Harbor would wait for ever. */
  time_limit_seconds: z.int().positive().default(900),
  /** The reward that decides success, for tasks that write none named `reward`. */
  fallback_reward: z.string().trim().min(1).optional(),
});
type Context = PluginContext<z.infer<typeof args>>;

const COPY_REWARD =
  "JSON.stringify({ reward: JSON.parse(fs.readFileSync(process.argv[1]))[process.argv[2]] })";

function folders(context: Context): Promise<Map<string, string>> {
  return context.once("folders", async () => findTasks(resolve(context.cwd, context.args.path)));
}

function load(context: Context, dir: string): Promise<SourceTask> {
  return context.once(dir, () => readTask(dir));
}

export default defineSuite({
  description: "Any folder of Harbor tasks, scored by their own tests.",
  args,
  foreignTasks: true,

  async tasks(context) {
    const infos: TaskInfo[] = [];
    for (const [id, dir] of await folders(context)) {
      const info: TaskInfo = { id, timeLimitSeconds: context.args.time_limit_seconds };
      try {
        const task = await load(context, dir);
        const { metadata, agent } = task.config;
        if (typeof metadata.site === "string") info.site = metadata.site;
        info.timeLimitSeconds = agent.timeout_sec ?? info.timeLimitSeconds;
        info.skip = obstacleTo(task, context);
      } catch (error) {
        info.skip = (error as Error).message.split("\n", 1).join("");
      }
      infos.push(info);
    }
    return infos;
  },

  async generate(draft, context) {
    const dir = (await folders(context)).get(draft.info.id)!;
    adapt(draft, await load(context, dir), context.capabilities);
    const { fallback_reward: key } = context.args;
    if (!key) return;
    const rewards = '"$BENCH_ROOT/logs/verifier/reward.json"';
    draft.addVerifierCheck(`node -p ${shellQuote(COPY_REWARD)} ${rewards} ${shellQuote(key)}`);
  },
});
