/** Credentials that someone wrote into settings, such as an arm's, in place of a variable's name. */
import type { Plan } from "../../formats/plan.js";
import { isTable } from "../../util/hash.js";
import { findFields } from "./fields.js";
import { isIdentifier } from "./rule.js";
import { MASK } from "./placeholders.js";
import { findKeys } from "./shapes.js";
import { Scanner } from "./scanner.js";
import { searchFor } from "./values.js";
import { findVendorKeys } from "./vendors.js";

/** Under a name such as `api_key`, a shorter value is mostly a stand-in, as for a local server. */
const MIN_NAMED_LENGTH = 16;
const VARIABLE = /\$\{?[A-Za-z_]/;
const IN_QUERY = /[?&#][\w.-]+=$/;

export function holdsCredential(settings: unknown): boolean {
  return JSON.stringify(withoutCredentials(settings)) !== JSON.stringify(settings);
}

/** Planning refuses credentials, but a plan of version 1 may hold some, and needs them to resume. */
export function shareablePlan(plan: Plan): Plan {
  const { benchmark, arms, settings } = plan;
  return {
    ...plan,
    benchmark: { ...benchmark, suiteArgs: withoutCredentials(benchmark.suiteArgs) },
    arms: arms.map((arm) => ({ ...withoutCredentials(arm), name: arm.name })),
    settings: withoutCredentials(settings),
    request: withoutCredentials(plan.request),
  };
}

function withoutCredentials<T>(settings: T, key = ""): T {
  if (typeof settings === "string") return maskSetting(key, settings) as T;
  if (Array.isArray(settings)) return settings.map((item) => withoutCredentials(item, key)) as T;
  if (!isTable(settings) || settings instanceof Date) return settings;
  const members = Object.entries(settings).map(([name, v]) => [name, withoutCredentials(v, name)]);
  return Object.fromEntries(members) as T;
}

function maskSetting(key: string, value: string): string {
  const lead = `${key}=`;
  const scanner = new Scanner(searchFor([]), {
    strict: false,
    rules: [
      findVendorKeys,
      (text, scan) => {
        const mask = (start: number, end: number): void => {
          if (!VARIABLE.test(text.slice(start, end))) scan.mask(start, end);
        };
        findKeys(text, { ...scan, mask, echo: () => {} });
        const maskNamed = (start: number, end: number): void => {
          const found = text.slice(start, end);
          const isLong = found.length >= MIN_NAMED_LENGTH && isIdentifier(found);
          if (isLong || IN_QUERY.test(text.slice(0, start))) mask(start, end);
        };
        findFields(text, { ...scan, mask: maskNamed, echo: () => {} });
      },
    ],
  });
  scanner.read(lead + value);
  const masked = scanner.mask(lead + value);
  return masked.startsWith(lead) ? masked.slice(lead.length) : MASK;
}
