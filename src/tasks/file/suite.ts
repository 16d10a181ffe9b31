/** All that suites of TOML tasks share: they differ only in where their files are. */
import * as z from "zod";
import type { TaskInfo } from "../../contracts/draft.js";
import type { PluginContext, Suite } from "../../contracts/plugin.js";
import { SCORES } from "../../formats/checks.js";
import type { Column } from "../../formats/scoring.js";
import type { StorageState } from "../../formats/storage-state.js";
import { classifyUnchecked } from "../checks/add.js";
import { expectedTools } from "../checks/calls.js";
import { type Expectation, UNCHECKED_FILE } from "../checks/files.js";
import { addCheckFiles } from "./check-files.js";
import { generateTask } from "./generate.js";
import { loadTasks } from "./load.js";
import type { TomlTask } from "./task.js";
import { FINALIZE_ANSWER, FINALIZE_FILE } from "../outcomes.js";
import { addSecrets } from "./secrets.js";
import { readStorageState } from "../sign-in/add.js";
import { withholdSite, siteFiles } from "../site/files.js";

export interface CommonArgs {
  path?: string;
  split?: string;
  profiles?: Record<string, string>;
}

/** From the name that a task gives its profile to the name of a Kernel profile. */
export const profilesArg = z.record(z.string(), z.string().trim().min(1)).default({});

interface Options<Args> {
  /** The task file or folder. */
  path(context: PluginContext<Args>): string;
  /** Reads that path, if it is not in our own format. */
  read?(path: string, context: PluginContext<Args>): TomlTask[];
  /** What the reward `reward` repeats in a task that has `expect`. */
  score?: Expectation["score"];
  /** Shown before the cost. */
  extraColumns?: Column[];
}

export function taskFileSuite<Args extends CommonArgs>({
  path,
  read = loadTasks,
  score = "checked",
  extraColumns = [],
}: Options<Args>): Omit<Suite<Args>, "description"> {
  const load = (context: PluginContext<Args>): Promise<TomlTask[]> =>
    context.once("tasks", async () => read(path(context), context));
  return {
    selfReported: true,
    notes: [FINALIZE_FILE, UNCHECKED_FILE],
    classify: classifyUnchecked,
    answer: FINALIZE_ANSWER,
    columns: [...COLUMNS, ...extraColumns, { title: "Cost", figure: "cost" }],

    split: ({ split }) => split,

    async tasks(context) {
      const tasks = await load(context);
      return tasks.map((task) => infoOf(task, context));
    },

    async generate(draft, context) {
      const tasks = await load(context);
      const written = tasks.find(({ id }) => id === draft.info.id)!;
      const task = { ...written, serve: draft.version?.serve ?? written.serve };
      draft.withheld = await context.once("withheld", async () => withheldBy(tasks));
      generateTask(draft, task, score, context.date, await storageStateOf(task, context));
      addSecrets(draft, task, context);
      await addCheckFiles(draft, written, context);
      for (const [path, source] of Object.entries(await siteFiles(task, context, draft))) {
        draft.addTaskFile(`site/${path}`, source);
      }
      if (context.capabilities.isolated) withholdSite(draft, task);
      // Nothing is saved back, so that every trial starts from the same state.
      if (task.profile) {
        draft.browser.profile = {
          name: context.args.profiles?.[task.profile],
          save_changes: false,
        };
      }
    },
  };
}

const COLUMNS: Column[] = [
  { title: "Configuration", figure: "configuration" },
  { title: "Success", figure: "success" },
  { title: "Made a claim", reward: "finalized" },
  { title: "Claimed success", reward: "outcome_success" },
  { title: "Claimed failure", reward: "outcome_failed", mishap: true },
  { title: "Website error", reward: "outcome_website_error", mishap: true },
  { title: "Kernel error", reward: "outcome_kernel_error", mishap: true },
  { title: "Infra", figure: "infra" },
  { title: "Retries", figure: "retries" },
  { title: "Ungraded", figure: "ungraded" },
  { checks: true },
  { title: "Median agent time", figure: "medianAgentTime" },
  { title: "Median calls", figure: "medianCalls" },
];

function withheldBy(tasks: TomlTask[]): string[] {
  const paths = tasks.flatMap(({ file, checkFiles, storageState }) => [
    file,
    checkFiles,
    storageState,
  ]);
  return [...new Set(paths.filter((path) => path !== undefined))];
}

async function storageStateOf(
  { storageState: path, serve }: TomlTask,
  { once }: PluginContext<unknown>,
): Promise<StorageState | undefined> {
  if (path === undefined) return undefined;
  const isServed = serve !== undefined;
  return once(`state ${isServed} ${path}`, async () => readStorageState(path, isServed));
}

function infoOf(task: TomlTask, context: PluginContext<CommonArgs>): TaskInfo {
  const { id, site, split, timeLimitSeconds, profile } = task;
  const { profiles = {} } = context.args;
  const info = {
    id,
    site,
    split,
    timeLimitSeconds,
    testFiles: withheldBy([task]),
    ...(task.expect && { score: SCORES.checked }),
    ...(task.expect?.calls && { expectedTools: expectedTools(task.expect.calls) }),
    ...(task.skip && { skip: task.skip }),
    ...(task.facts.length > 0 && { hasFacts: true }),
    ...(task.serve ? { servesSite: true, serve: task.serve } : { startUrl: task.startUrl }),
  };
  if (profile && !context.capabilities.profiles) {
    return { ...info, skip: "needs a Kernel profile, which this browser cannot load" };
  }
  if (profile && !Object.hasOwn(profiles, profile)) {
    return { ...info, skip: `needs a Kernel profile: name it in suite_args.profiles.${profile}` };
  }
  return info;
}
