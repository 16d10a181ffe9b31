/** Which of an arm's browser settings a run's browser takes. */
import type { Plan } from "./plan.js";

type Settings = Record<string, unknown>;
type Where = Pick<Plan, "browser">;

/** The other settings are those of Kernel's service. */
const CHROMIUM_SETTINGS = new Set(["viewport"]);

/** The keys that have no effect. */
export function ignoredSettings({ browser }: Where, settings: Settings): string[] {
  if (browser === "kernel") return [];
  return Object.keys(settings).filter((key) => !CHROMIUM_SETTINGS.has(key));
}

export function appliedSettings(where: Where, settings: Settings): Settings {
  const ignored = ignoredSettings(where, settings);
  return Object.fromEntries(Object.entries(settings).filter(([key]) => !ignored.includes(key)));
}
