/** The gate's free steps: which sites a change touches, and whether its tool files are sound. */
import { existsSync } from "node:fs";
import { join } from "node:path";
import { hashOf, InputError, type Change, type Review } from "kernel-benchmarks";
import { loadTools, type SiteTool } from "./evaluate.js";
import { isWithin, readRegistry, REGISTRY, toolAt, type Entry } from "./registry.js";
import { isOffered, metadataSchema } from "./select.js";

/** Namespaces that hold several products, and the one the tasks cover. */
const SITE_PATHS = new Map([["google.com", "/travel/"]]);

export async function review(change: Change): Promise<Review> {
  const { baseDir, headDir, files } = change;
  const toolFiles = files.filter((file) => /^domains\/[^/]+\/[^/]+\.js$/.test(file));
  if (toolFiles.length === 0 && !files.includes(REGISTRY))
    return { sites: [], tools: [], problems: [] };

  const head = registryIn(headDir);
  if (head.problems.length > 0) return { sites: [], tools: [], problems: head.problems };
  // A fault in base's registry is not this change's, which may be the one that mends it.
  const base = registryIn(baseDir);

  const isEdited = (entry: Entry): boolean => toolFiles.includes(entry.file);
  const changedIn = (side: Entry[], other: Entry[]): Entry[] => {
    const same = new Set(other.map(fingerprint));
    return side.filter((entry) => isEdited(entry) || !same.has(fingerprint(entry)));
  };
  const inHead = changedIn(head.entries, base.entries);
  const inBase = changedIn(base.entries, head.entries);
  const covered = (entry: Entry): boolean => isWithin(entry, SITE_PATHS.get(entry.namespace));

  const toCheck = inHead.filter((entry) => isEdited(entry) || entry.status !== "broken");
  const unlisted = toolFiles.filter(
    (file) => existsSync(join(headDir, file)) && !head.entries.some((entry) => entry.file === file),
  );
  const loaded = await loadTools(headDir, toCheck);
  const changed = [...inHead, ...inBase].filter(covered);
  const unoffered = await unofferedAmong(changed, change, loaded.tools, inBase);
  const isTested = (entry: Entry): boolean => covered(entry) && !unoffered.includes(nameOf(entry));
  return {
    sites: distinct([
      ...changed.filter(isTested).map((entry) => entry.namespace),
      ...unlisted.flatMap((file) => toolAt(file)?.namespace ?? []),
    ]),
    tools: distinct(inHead.filter(isTested).map(nameOf)),
    ...(unoffered.length > 0 && { unoffered }),
    problems: [
      ...unlisted.map((file) => `${file}: is not in ${REGISTRY}. Add its entry.`),
      ...repeated(head.entries).map((name) => `${REGISTRY}: lists ${name} twice. Keep one.`),
      ...loaded.problems,
    ],
  };
}

/** The tools, of sites that have tasks, that neither base nor head would give to any of them. */
async function unofferedAmong(
  changed: Entry[],
  { baseDir, tasks }: Change,
  inHead: SiteTool[],
  inBase: Entry[],
): Promise<string[]> {
  if (changed.length === 0 || !tasks) return [];
  const metadata = (await tasks()).flatMap(
    (task) => metadataSchema.safeParse(task.metadata).data ?? [],
  );
  const known = [...inHead, ...(await loadTools(baseDir, inBase)).tools];
  const offered = changed.filter((entry) => {
    // A file that does not load may be a read-only tool's.
    const readOnly = known.find((tool) => tool.entry === entry)?.readOnly ?? true;
    return metadata.some((task) => isOffered({ entry, readOnly }, task));
  });
  const withTasks = changed.filter((entry) =>
    metadata.some((task) => task.namespace === entry.namespace),
  );
  return distinct(withTasks.map(nameOf).filter((name) => !offered.map(nameOf).includes(name)));
}

function registryIn(dir: string): { entries: Entry[]; problems: string[] } {
  try {
    return { entries: readRegistry(dir), problems: [] };
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    return { entries: [], problems: error.message.split("\n") };
  }
}

function repeated(entries: Entry[]): string[] {
  return distinct(entries.map(nameOf).filter((name, index, all) => all.indexOf(name) !== index));
}

/** All of an entry that decides what a trial gets. Notes, dates and review status do not. */
function fingerprint({ namespace, tool, file, status, url_patterns }: Entry): string {
  return hashOf([namespace, tool, file, status === "broken", url_patterns], 64);
}

function nameOf({ namespace, tool }: Entry): string {
  return `${namespace}/${tool}`;
}

function distinct(names: string[]): string[] {
  return [...new Set(names)].sort();
}
