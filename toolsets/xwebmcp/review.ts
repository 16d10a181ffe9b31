/** The gate's free steps: which sites a change touches, and whether its tool files are sound. */
import { existsSync } from "node:fs";
import { join } from "node:path";
import { hashOf, InputError, type Change, type Review } from "kernel-benchmarks";
import { loadTools } from "./evaluate.js";
import { isWithin, readRegistry, REGISTRY, toolAt, type Entry } from "./registry.js";

/** Namespaces that hold several products, and the one the tasks cover. */
const SITE_PATHS = new Map([["google.com", "/travel/"]]);

export async function review({ baseDir, headDir, files }: Change): Promise<Review> {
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
  return {
    sites: distinct([
      ...[...inHead, ...inBase].filter(covered).map((entry) => entry.namespace),
      ...unlisted.flatMap((file) => toolAt(file)?.namespace ?? []),
    ]),
    tools: distinct(inHead.filter(covered).map(nameOf)),
    problems: [
      ...unlisted.map((file) => `${file}: is not in ${REGISTRY}. Add its entry.`),
      ...repeated(head.entries).map((name) => `${REGISTRY}: lists ${name} twice. Keep one.`),
      ...(await loadTools(headDir, toCheck)).problems,
    ],
  };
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

function fingerprint(entry: Entry): string {
  return hashOf(entry, 64);
}

function nameOf({ namespace, tool }: Entry): string {
  return `${namespace}/${tool}`;
}

function distinct(names: string[]): string[] {
  return [...new Set(names)].sort();
}
