/** Reads a checkout of the tools repository. It may be a pull request's, so nothing in it is trusted. */
import { existsSync, realpathSync } from "node:fs";
import { join } from "node:path";
import { InputError, readText, validate, z } from "kernel-benchmarks";

export const REGISTRY = "registry.json";

const registrySchema = z.object({
  spec_version: z.literal(1, "must be 1, the only version this release reads."),
  tools: z.array(
    z.looseObject({
      namespace: z.string(),
      tool: z.string(),
      file: z.string(),
      status: z.string(),
      url_patterns: z.array(z.string()),
    }),
  ),
});
export type Entry = z.infer<typeof registrySchema>["tools"][number];

/** The namespace and tool that a path stands for, when it is where a tool file belongs. */
export function toolAt(path: string): { namespace: string; tool: string } | undefined {
  const [, namespace, tool] = /^domains\/(\w[\w.-]{0,127})\/(\w[\w.-]*)\.js$/.exec(path) ?? [];
  return namespace && tool ? { namespace, tool } : undefined;
}

export function readRegistry(root: string): Entry[] {
  const text = readInside(root, REGISTRY);
  try {
    return validate(registrySchema, JSON.parse(text), REGISTRY).tools;
  } catch (error) {
    throw error instanceof SyntaxError ? new InputError(`${REGISTRY}: is not valid JSON.`) : error;
  }
}

export function readToolFile(root: string, { namespace, tool, file }: Entry): string {
  const place = toolAt(file);
  if (place?.namespace !== namespace || place.tool !== tool) {
    throw new InputError(
      `${REGISTRY}: the file of ${namespace}/${tool} must be domains/<namespace>/<tool>.js, not "${file}".`,
    );
  }
  return readInside(root, file);
}

/** Whether the tool is for the part of its site that `pathFilter` names, such as "/travel/". */
export function isWithin(entry: Entry, pathFilter: string | undefined): boolean {
  return !pathFilter || entry.url_patterns.some((pattern) => pattern.includes(pathFilter));
}

function readInside(root: string, file: string): string {
  const path = join(realpathSync(root), file);
  if (!existsSync(path)) throw new InputError(`${file}: is missing.`);
  if (realpathSync(path) !== path) {
    throw new InputError(`${file}: is a link, or lies behind one. Commit the file itself.`);
  }
  return readText(path);
}
