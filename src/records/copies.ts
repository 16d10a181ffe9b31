/**
 * Merges copies of one run: an export, a download, or the folder of another machine. There is one
 * rule, which is that the result has all that either copy had.
 */
import { existsSync, mkdirSync, readdirSync, readFileSync } from "node:fs";
import { basename, join, relative } from "node:path";
import type { TaskReplay } from "../formats/gate.js";
import type { Judgements } from "../formats/judgements.js";
import type { Plan } from "../formats/plan.js";
import { InputError } from "../util/errors.js";
import { shown, writeAtomic, writeJson } from "../util/files.js";
import { canonicalJson, hashOf, order } from "../util/hash.js";
import { isAttachment } from "./attachments.js";
import { runFolder } from "./layout.js";
import { withLock } from "./lock.js";
import { readJudgements, readPlan } from "./store.js";
import { mergeJudgements } from "./verdicts.js";

/** Adds the run in `from` to the folder `into`, and gives the plan that is then there. */
export async function mergeRun(from: string, into: string): Promise<Plan> {
  const [source, target] = [runFolder(from), runFolder(into)];
  const other = readPlan(source.plan);
  if (from === into) return other;
  return withLock(into, other.runId, () => {
    const own = existsSync(target.plan) ? readPlan(target.plan) : other;
    if (own.id !== other.id) {
      throw new InputError(
        `${shown(into)} holds another run under the id ${other.runId}. Move it away.`,
      );
    }
    const plan = mergePlans(own, other);
    writeJson(target.plan, plan);
    mkdirSync(target.records, { recursive: true });
    for (const file of [source.records, source.attachments].flatMap(storedFiles)) {
      addFile(file, join(into, relative(from, file)));
    }
    const judgements = [target, source].flatMap((folder) => usableJudgements(folder.judgements));
    if (judgements.length > 0) writeJson(target.judgements, mergeJudgements(judgements));
    return plan;
  });
}

/** The waves and replays of both, and the limits under which the latest wave was planned. */
export function mergePlans(own: Plan, other: Plan): Plan {
  // The first wave stays first, whatever the clocks of the two machines said.
  const [first, ...later] = union(own.waves, other.waves, canonicalJson);
  const waves = [first!, ...later.sort((a, b) => order(a.createdAt, b.createdAt))];
  const { limits } = own.waves.includes(waves.at(-1)!) ? own : other;
  // A replay that could not run gives way to one that did.
  const played = ({ gate }: Plan): TaskReplay[] =>
    gate?.replays.filter(({ fault }) => !fault) ?? [];
  const replays = [played(own), played(other), own.gate?.replays, other.gate?.replays].reduce(
    (all: TaskReplay[], some = []) => union(all, some, ({ task }) => task),
    [],
  );
  return { ...own, waves, limits, gate: own.gate && { ...own.gate, replays } };
}

/** The JSON files and shared pictures below `dir`. Links are left out. */
export function storedFiles(dir: string): string[] {
  if (!existsSync(dir)) return [];
  return readdirSync(dir, { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile())
    .map(({ parentPath, name }) => join(parentPath, name))
    .filter((path) => path.endsWith(".json") || isAttachment(path));
}

function union<T>(own: T[], other: T[], keyOf: (item: T) => string): T[] {
  const known = new Set(own.map(keyOf));
  return [...own, ...other.filter((item) => !known.has(keyOf(item)))];
}

/** No record is replaced. Two that share a name are both kept, and `loadRun` takes the better. */
function addFile(file: string, path: string): void {
  const content = readFileSync(file);
  if (!existsSync(path)) return writeAtomic(path, content);
  if (isAttachment(path) || readFileSync(path).equals(content)) return;
  const name = `${basename(path, ".json")}-${hashOf(content.toString())}.json`;
  writeAtomic(join(path, "..", name), content);
}

/** A missing or damaged file costs only asking the judge again. */
function usableJudgements(file: string): Judgements[] {
  try {
    return [readJudgements(file)];
  } catch (error) {
    if (error instanceof InputError) return [];
    throw error;
  }
}
