/** Where an agent, an MCP server or a site comes from: an npm package, a folder or a repository. */
import * as z from "zod";

const text = z.string().trim().min(1, "is empty. Fill it in or remove it.");

/** To spread into the schema of a table that names a source. */
export const sourceFields = {
  package: text.optional(),
  repository: text.optional(),
  ref: text.optional(),
  folder: text.optional(),
  /** Bash that runs once in the source's folder, and sees no secret. */
  build: text.optional(),
  /** Globs from the source's root. A gate is free when nothing that they match has changed. */
  paths: z.array(text).min(1, "is empty. List globs or remove it.").optional(),
};

export type Source = z.infer<z.ZodObject<typeof sourceFields>>;

/** Whether a toolset's args have these fields. In any other, `package` may not be npm's. */
export function takesSource(schema: unknown): boolean {
  return schema instanceof z.ZodObject && schema.shape.package === sourceFields.package;
}

type Fault = [key: keyof Source, message: string];

const KINDS = ["package", "repository", "folder"] as const;

/** Each key means nothing without one of those beside it. */
const NEEDS = { ref: ["repository"], build: KINDS, paths: ["repository", "folder"] } as const;

/** The keys that do not go together, each with a message that reads on from its name. */
export function sourceFaults(source: Source): Fault[] {
  const has = (key: keyof Source): boolean => source[key] !== undefined;
  const [kind, ...others] = KINDS.filter(has);
  const alone = (["ref", "build", "paths"] as const).filter(
    (key) => has(key) && !NEEDS[key].some(has),
  );
  return [
    ...others.map((key): Fault => [key, `cannot go with ${kind}. Keep one source.`]),
    ...alone.map((key): Fault => [
      key,
      `needs ${NEEDS[key].join(" or ")}. Remove it, or add that.`,
    ]),
  ];
}

/** With no `ref`, a checkout on this machine gives the commit that is checked out, and a URL `main`. */
export function defaultRef(repository: string): string {
  return repository.includes(":") ? "main" : "HEAD";
}

export function withDefaultRef<S extends Source>(source: S): S {
  if (!source.repository || source.ref) return source;
  return { ...source, ref: defaultRef(source.repository) };
}
