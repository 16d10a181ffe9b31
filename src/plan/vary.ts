/** Makes a matrix of arms: each arm once for every combination of the varied keys' values. */
import { layOver } from "../catalog/arm-layers.js";
import type { Named } from "../catalog/catalog.js";
import { armFile, type ArmFile } from "../catalog/files.js";
import type { Plan, PlannedArm } from "../formats/plan.js";
import { InputError } from "../util/errors.js";
import { canonicalJson, isTable } from "../util/hash.js";
import { validate } from "../util/validate.js";
import { valueOf } from "./overrides.js";

/** All the arms of a block run side by side, and a report compares them in pairs. */
const MAX_ARMS = 64;
const MAX_LABEL_LENGTH = 30;

/** Arm keys that hold text, even where it reads as a number, as a version does. */
const TEXT_KEY =
  /^(?:agent|model|agent_version|instruction|base_url|api_key_env|toolset|browser\.configurator|tools\.describe\..+)$/;

export interface Axis {
  /** An arm key, with dots between the levels. */
  key: string;
  /** Empty text leaves the key unset. */
  values: unknown[];
}

export interface Matrix {
  arms: (Named<ArmFile> & Pick<PlannedArm, "origin">)[];
  comparisons: Plan["comparisons"];
}

/** One value, and the comma after it. Commas inside quotes belong to the value. */
const VALUE = /\s*("(?:[^"\\]|\\.)*"|'[^']*'|[^,]*?)\s*,/gsy;

/** From `--vary KEY=A,B`. A value that holds a comma is quoted, or all are given as a TOML list. */
export function axesOfFlags(flags: Record<string, string>, arms: ArmFile[]): Axis[] {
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
export function axesOfTable(table: Record<string, unknown>, source: string, path = ""): Axis[] {
  return Object.entries(table).flatMap(([name, values]) => {
    const key = path + name;
    if (isTable(values)) return axesOfTable(values, source, `${key}.`);
    if (Array.isArray(values)) return { key, values };
    throw new InputError(`${source}: ${key} must be a list of values, such as ["a", "b"].`);
  });
}

/** Each pair of the result differs in one thing: one varied key, or what set the given pair apart. */
export function vary(matrix: Matrix, axes: Axis[], source: string): Matrix {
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
  const pair = (baseline: string, treatment: string): Plan["comparisons"][number] => ({
    baseline,
    treatment,
  });
  return {
    arms: variants,
    comparisons: [
      ...comparisons.flatMap(({ baseline, treatment }) =>
        labels.map((label) => pair(`${baseline}-${label}`, `${treatment}-${label}`)),
      ),
      ...arms.flatMap(({ name }) =>
        others.map((label) => pair(`${name}-${first}`, `${name}-${label}`)),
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
