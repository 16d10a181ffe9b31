/** ClawBench's task format, and a user's own cases in it. */
import { existsSync, mkdirSync, readdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { dirname, isAbsolute, join, resolve } from "node:path";
import { InputError, readJson, validate, z } from "kernel-benchmarks";

/** The fields that we read or that keep a submission from going out. */
const caseSchema = z.looseObject({
  instruction: z.string().trim().min(1),
  /** In minutes. */
  time_limit: z.number().positive(),
  eval_schema: z.looseObject({ url_pattern: z.string().min(1), method: z.string() }),
  metadata: z.looseObject({ sites_involved: z.array(z.string()).optional() }).optional(),
  extra_info: z.array(z.looseObject({ path: z.string().optional() })).optional(),
});
export type Case = z.output<typeof caseSchema>;

export function readCase(path: string): Case {
  return validate(caseSchema, readJson(path), path);
}

/** The host of the first site, spelled one way: the cases mix bare domains and URLs. */
export function siteOf(task: Case): string | undefined {
  const site = task.metadata?.sites_involved?.[0]?.trim().toLowerCase();
  return site?.replace(/^(https?:\/\/)?(www\.)?/, "").split("/")[0] || undefined;
}

/** Every file of the cases, in base64, by its path below their folder. */
export type OwnCases = Record<string, string>;

export function readOwnCases(cwd: string, casesDir: string): OwnCases {
  const root = resolve(cwd, casesDir);
  const isFolder = statSync(root, { throwIfNoEntry: false })?.isDirectory();
  const ids = (isFolder ? readdirSync(root) : []).filter((id) =>
    existsSync(join(root, id, "task.json")),
  );
  if (ids.length === 0) {
    throw new InputError(
      `suite_args.cases_dir: ${casesDir} holds no <task id>/task.json. Check the path.`,
    );
  }
  return Object.fromEntries(ids.flatMap((id) => filesOf(root, id)));
}

function filesOf(root: string, id: string): [string, string][] {
  const path = join(root, id, "task.json");
  const task = readCase(path);
  const extras = (task.extra_info ?? []).flatMap((extra, index): [string, string][] => {
    if (!extra.path) return [];
    const file = join(root, id, extra.path);
    const inside = !isAbsolute(extra.path) && !extra.path.split("/").includes("..");
    if (!inside || !statSync(file, { throwIfNoEntry: false })?.isFile()) {
      throw new InputError(
        `${path}: extra_info[${index}].path is "${extra.path}". Name a file in the case's folder.`,
      );
    }
    return [[join(id, extra.path), readFileSync(file, "base64")]];
  });
  // Written afresh, since the adapter cannot read a byte-order mark.
  return [[join(id, "task.json"), Buffer.from(JSON.stringify(task)).toString("base64")], ...extras];
}

export function writeOwnCases(cases: OwnCases, dir: string): void {
  for (const [name, content] of Object.entries(cases)) {
    mkdirSync(dirname(join(dir, name)), { recursive: true });
    writeFileSync(join(dir, name), content, "base64");
  }
}
