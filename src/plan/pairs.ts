/** Which arms a run compares. */
import type { Named } from "../catalog/catalog.js";
import type { ArmFile, BenchmarkFile } from "../catalog/files.js";
import type { Plan } from "../formats/plan.js";
import { InputError } from "../util/errors.js";
import { canonicalJson, leavesOf } from "../util/hash.js";
import { suggest } from "../util/suggest.js";

type Arm = Named<ArmFile>;

/**
 * The benchmark's own pairs. Without any, the first arm is every baseline, except among arms that
 * extend others: those that differ in one thing are paired.
 */
export function pairsOf(file: Named<BenchmarkFile>, arms: Arm[]): Plan["comparisons"] {
  const selected = arms.map(({ name }) => name);
  const pairs = namedPairs(file).filter((pair) => pair.every((name) => selected.includes(name)));
  if (pairs.length > 0) return pairs.map(([baseline, treatment]) => ({ baseline, treatment }));
  const isFamily = arms.some((arm) => arm.extends !== undefined);
  return arms.slice(1).flatMap((arm, index) => {
    const baselines = isFamily ? neighbours(arm, arms.slice(0, index + 1)) : [];
    return (baselines.length > 0 ? baselines : arms.slice(0, 1)).map(({ name }) => ({
      baseline: name,
      treatment: arm.name,
    }));
  });
}

function namedPairs(file: Named<BenchmarkFile>): [string, string][] {
  const named = file.comparisons ?? [];
  for (const [baseline, treatment] of named) {
    const unknown = [baseline, treatment].find((name) => !file.arms.includes(name));
    if (unknown) {
      const fault = `comparisons names "${unknown}", which is not in arms`;
      throw new InputError(`${file.file}: ${fault}. ${suggest(unknown, file.arms)}`);
    }
    if (baseline === treatment) {
      throw new InputError(
        `${file.file}: comparisons pairs "${baseline}" with itself. Change one.`,
      );
    }
  }
  return named;
}

/** For each thing, the first of `earlier` that differs from the arm in that alone. */
function neighbours(arm: Arm, earlier: Arm[]): Arm[] {
  const byThing = new Map<string, Arm>();
  for (const other of earlier) {
    const [thing, ...more] = differences(arm, other);
    if (thing && more.length === 0 && !byThing.has(thing)) byThing.set(thing, other);
  }
  return [...byThing.values()];
}

/** Another toolset has other args as a matter of course, and another agent other options. */
function differences(a: Arm, b: Arm): string[] {
  const settingsOf = ({ name, file, description, extends: _, ...settings }: Arm) =>
    new Map(leavesOf(settings).map(([key, value]) => [key, canonicalJson(value)]));
  const [left, right] = [settingsOf(a), settingsOf(b)];
  const keys = [...new Set([...left.keys(), ...right.keys()])].filter(
    (key) => left.get(key) !== right.get(key),
  );
  return keys.filter((key) => !keys.some((other) => key.startsWith(`${other}_`)));
}
