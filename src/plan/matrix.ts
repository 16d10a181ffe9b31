/** A run's arms and the pairs that it compares: each arm once for every combination of varied values. */
import { layOver } from "../catalog/arm-layers.js";
import { openCatalog, type Named } from "../catalog/catalog.js";
import { armFile, type ArmFile, type BenchmarkFile } from "../catalog/files.js";
import type { Plan, PlannedArm } from "../formats/plan.js";
import type { RunRequest } from "../formats/request.js";
import { InputError } from "../util/errors.js";
import { canonicalJson, isTable, leavesOf } from "../util/hash.js";
import type { Host } from "../util/host.js";
import { suggest } from "../util/suggest.js";
import { validate } from "../util/validate.js";
import { valueOf } from "./overrides.js";

/** All the arms of a block run side by side, and a report compares them in pairs. */
const MAX_ARMS = 64;
const MAX_LABEL_LENGTH = 30;

/** Arm keys that hold text, even where it reads as a number, as a version does. */
const TEXT_KEY =
  /^(?:agent|model|agent_version|instruction|base_url|api_key_env|toolset|browser\.configurator|tools\.describe\..+)$/;

type Arm = Named<ArmFile>;

interface Axis {
  /** An arm key, with dots between the levels. */
  key: string;
  /** Empty text leaves the key unset. */
  values: unknown[];
}

export interface Matrix {
  arms: (Named<ArmFile> & Pick<PlannedArm, "origin">)[];
  comparisons: Plan["comparisons"];
}

export function matrixOf(
  host: Host,
  benchmark: Named<BenchmarkFile>,
  request: RunRequest,
): Matrix & { isVaried: boolean } {
  const catalog = openCatalog(host);
  const source = request.arms ? "--arms" : benchmark.file;
  const names = request.arms ?? benchmark.arms;
  const twice = names.find((name, index) => names.indexOf(name) !== index);
  if (twice) throw new InputError(`${source}: arms lists "${twice}" twice. Remove one.`);
  const arms = names.map((name) => catalog.arm(name, source));
  const where = request.vary ? "--vary" : `${benchmark.file}: vary`;
  const axes = request.vary ? axesOfFlags(request.vary, arms) : axesOfTable(benchmark.vary, where);
  const written = arms.map((arm) => ({ ...arm, origin: { arm: arm.name, varied: {} } }));
  const matrix = vary({ arms: written, comparisons: pairsOf(benchmark, arms) }, axes, where);
  return { ...matrix, isVaried: axes.length > 0 };
}

/** One value, and the comma after it. Commas inside quotes belong to the value. */
const VALUE = /\s*("(?:[^"\\]|\\.)*"|'[^']*'|[^,]*?)\s*,/gsy;

/** From `--vary KEY=A,B`. A value that holds a comma is quoted, or all are given as a TOML list. */
function axesOfFlags(flags: Record<string, string>, arms: ArmFile[]): Axis[] {
  return Object.entries(flags).map(([key, text]) => {
    const list = valueOf(text, undefined);
    if (Array.isArray(list)) return { key, values: list };
    const items = [...`${text},`.matchAll(VALUE)].map(([, item]) => item!);
    // Commas with and without a space after them, among sentences, are not all meant to separate.
    const bare = items.filter((item) => /^[^"']\S*\s/.test(item));
    if (bare.some((item) => text.includes(`${item}, `)) && /,[^\s"']/.test(text)) {
      throw new InputError(
        `--vary: every comma in ${key} would start another value. Put each value in quotes, ` +
          `as in --vary '${key}="Look, then act.","Go fast."'.`,
      );
    }
    const present = arms
      .map((arm) => key.split(".").reduce<unknown>((at, part) => (at as never)?.[part], arm))
      .find((value) => value !== undefined);
    // Beside 1.10, which no number keeps as typed, 1.9 is a version too.
    const hasVersion = items.some(
      (item) => /^[\d.]+$/.test(item) && valueOf(item, present) === item,
    );
    const replaced = TEXT_KEY.test(key) || hasVersion ? "" : present;
    return { key, values: items.map((item) => item && valueOf(item, replaced)) };
  });
}

/** From a benchmark's `[vary]`, where TOML has made a table of each dotted key. */
function axesOfTable(table: Record<string, unknown>, source: string, path = ""): Axis[] {
  return Object.entries(table).flatMap(([name, values]) => {
    const key = path + name;
    if (isTable(values)) return axesOfTable(values, source, `${key}.`);
    if (Array.isArray(values)) return { key, values };
    throw new InputError(`${source}: ${key} must be a list of values, such as ["a", "b"].`);
  });
}

/** Each pair of the result differs in one thing: one varied key, or what set the given pair apart. */
function vary(matrix: Matrix, axes: Axis[], source: string): Matrix {
  const size = axes.reduce((count, { values }) => count * values.length, matrix.arms.length);
  if (axes.length > 0 && size > MAX_ARMS) {
    throw new InputError(
      `${source}: makes ${size} arms, over the limit of ${MAX_ARMS}. Vary less.`,
    );
  }
  const varied = axes.reduce((sofar, axis) => alongAxis(sofar, axis, source), matrix);
  const names = varied.arms.map(({ name }) => name);
  const unfit = names.find((name, index) => name.length > 120 || names.indexOf(name) !== index);
  if (unfit === undefined) return varied;
  throw new InputError(`${source}: the name "${unfit}" is too long or made twice. Rename an arm.`);
}

function alongAxis({ arms, comparisons }: Matrix, axis: Axis, source: string): Matrix {
  checkAxis(axis, source);
  const labels = labelsOf(axis);
  const [first, ...others] = labels;
  const variants = arms.flatMap(({ name, file, origin, ...settings }) =>
    axis.values.map((value, index) => {
      const change = axis.key
        .split(".")
        .reduceRight<unknown>(
          (inner, part) => ({ [part]: inner }),
          value === "" ? undefined : value,
        );
      const table = layOver(settings, change as Record<string, unknown>);
      const where = `${file} with ${source}`;
      const checked = validate(armFile, JSON.parse(JSON.stringify(table)), where);
      const varied = { ...origin.varied, [axis.key]: value };
      const variant = { name: `${name}-${labels[index]}`, origin: { ...origin, varied } };
      return { ...checked, ...variant, file: where };
    }),
  );
  return {
    arms: variants,
    comparisons: [
      ...comparisons.flatMap(({ baseline, treatment }) =>
        labels.map((label) => ({
          baseline: `${baseline}-${label}`,
          treatment: `${treatment}-${label}`,
        })),
      ),
      ...arms.flatMap(({ name }) =>
        others.map((label) => ({ baseline: `${name}-${first}`, treatment: `${name}-${label}` })),
      ),
    ],
  };
}

function checkAxis({ key, values }: Axis, source: string): void {
  const fault = (text: string): Error => new InputError(`${source}: ${key} ${text}.`);
  if (key === "extends" || key === "description") throw fault("is no setting. Vary another key");
  if (values.every((value) => value === "")) throw fault("has no value. Give it two or more");
  if (new Set(values.map(canonicalJson)).size < values.length) {
    throw fault("has the same value twice. Remove one");
  }
}

/** The end of each variant's name: the value where that is telling and short, else its number. */
function labelsOf({ key, values }: Axis): string[] {
  const slug = (text: string): string =>
    text.replace(/[^\w.]+/g, "-").replace(/^[-.]+|[-.]+$/g, "");
  const noun = slug(key.split(".").at(-1)!);
  const labels = values.map((value) => {
    if (value === "") return `no-${noun}`;
    return slug(typeof value === "string" ? value : `${noun}-${canonicalJson(value)}`);
  });
  const fit = labels.every((label) => label && label.length <= MAX_LABEL_LENGTH);
  const distinct = new Set(labels.map((label) => label.toLowerCase())).size === labels.length;
  return fit && distinct ? labels : values.map((_, index) => `${noun}-${index + 1}`);
}

/**
 * The benchmark's own pairs. Without any, the first arm is every baseline, except among arms that
 * extend others: those that differ in one thing are paired.
 */
function pairsOf(file: Named<BenchmarkFile>, arms: Arm[]): Plan["comparisons"] {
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
