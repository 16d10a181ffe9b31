/** Which of a site's tools a task gets. */
import { checkout, InputError, suggest, validate, z } from "kernel-benchmarks";
import type { PluginContext, TaskDraft } from "kernel-benchmarks";
import { composeSource, type Batch } from "./batch.js";
import { loadTools } from "./evaluate.js";
import { isWithin, readRegistry, type Entry } from "./registry.js";

export const metadataSchema = z.object({
  namespace: z.string(),
  actions: z.array(z.string()).default([]),
  tool_path_filter: z.string().optional(),
});

/** Whether a task with this metadata gets the tool. */
export function isOffered(
  { entry, readOnly }: { entry: Entry; readOnly: boolean },
  { namespace, actions, tool_path_filter: pathFilter }: z.infer<typeof metadataSchema>,
): boolean {
  if (entry.namespace !== namespace || entry.status === "broken") return false;
  return actions.includes(entry.tool) || (readOnly && isWithin(entry, pathFilter));
}

/** The site's read-only tools and the task's actions, less those marked broken. */
export async function batchFor(
  task: TaskDraft,
  context: PluginContext<{ xwebmcp_repository: string; xwebmcp_ref: string }>,
): Promise<Batch> {
  const { xwebmcp_repository: repository, xwebmcp_ref: ref } = context.args;
  const where = `Task ${task.info.id}, with the tools of ${repository} at ${ref}`;
  const metadata = validate(metadataSchema, task.metadata, where, ["metadata"]);
  const { namespace, actions, tool_path_filter: pathFilter } = metadata;

  const { root, registry } = await context.once("registry", async () => {
    const root = await checkout(context, repository, ref);
    return { root, registry: readRegistry(root) };
  });
  const entries = registry.filter((entry) => entry.namespace === namespace);
  if (entries.length === 0) {
    const known = [...new Set(registry.map((entry) => entry.namespace))];
    throw new InputError(
      `${where}: no tool has the namespace "${namespace}". ${suggest(namespace, known)}`,
    );
  }
  const names = entries.map((entry) => entry.tool);
  const unknown = actions.find((action) => !names.includes(action));
  if (unknown !== undefined) {
    throw new InputError(
      `${where}: actions names "${unknown}", which is no tool of ${namespace}. ${suggest(unknown, names)}`,
    );
  }

  const wanted = entries.filter(
    (entry) => isWithin(entry, pathFilter) || actions.includes(entry.tool),
  );
  const { tools, problems } = await context.once(wanted.map((entry) => entry.file).join(), () => {
    const broken = wanted.filter((entry) => entry.status === "broken");
    for (const { tool } of broken)
      context.log.info(`Skipping ${namespace}/${tool}: marked broken.`);
    return loadTools(
      root,
      wanted.filter((entry) => !broken.includes(entry)),
    );
  });
  if (problems.length > 0) throw new InputError([`${where}:`, ...problems].join("\n"));

  const given = tools.filter((tool) => isOffered(tool, metadata));
  if (given.length === 0) {
    throw new InputError(
      `${where}: ${namespace} has no working read-only tool, so this arm would be its own control. ` +
        "Name a tool in the task's actions, or leave the task out.",
    );
  }
  return {
    namespace,
    tools: given.map(({ entry }) => entry.tool),
    source: composeSource(given.map(({ source }) => source)),
  };
}
