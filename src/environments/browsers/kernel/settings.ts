/** Browser settings: the body of `POST /browsers`. */
import { distance } from "fastest-levenshtein";
import * as z from "zod";
import type { Intended } from "../../../contracts/environment.js";
import { InputError } from "../../../util/errors.js";
import { validate } from "../../../util/validate.js";

const table = z.record(z.string(), z.unknown());
const positive = z.int().positive();

/** Loose, so that a parameter which Kernel adds later needs no release of ours. */
const settingsSchema = z
  .looseObject({
    chrome_policy: table,
    extensions: z.array(table),
    gpu: z.boolean(),
    headless: z.boolean(),
    kiosk_mode: z.boolean(),
    location: table,
    memory: z.enum(["8GiB", "16GiB"]),
    name: z.string(),
    network: table,
    profile: table,
    proxy: table,
    proxy_id: z.string(),
    region: z.string(),
    start_url: z.string(),
    stealth: z.boolean(),
    tags: z.record(z.string(), z.string()),
    telemetry: table,
    timeout_seconds: z.int().min(10).max(259_200),
    vaults: z.array(table),
    video_memory: z.string(),
    viewport: z.looseObject({ width: positive, height: positive }),
  })
  .partial();

/** Kernel takes 50, and two are ours. */
const MAX_TAGS = 48;

export function checkSettings(browser: Record<string, unknown>, source: string): void {
  const settings = validate(settingsSchema, browser, source, ["browser", "config"]);
  const faults = [
    ...Object.keys(settings).map(misspelling),
    settings.proxy && settings.proxy_id && "proxy_id cannot be set beside proxy. Keep proxy.",
    settings.gpu && settings.memory && "memory cannot be set for a GPU browser. Remove it.",
    Object.keys(settings.tags ?? {}).length > MAX_TAGS && `tags can hold ${MAX_TAGS} at most.`,
  ].filter(Boolean);
  if (faults.length === 0) return;
  throw new InputError(faults.map((fault) => `${source}: browser.config.${fault}`).join("\n"));
}

/** Kernel may ignore an unknown key, and the run would then compare two equal arms. */
function misspelling(key: string): string | undefined {
  const known = Object.keys(settingsSchema.shape);
  if (known.includes(key)) return undefined;
  const meant = known.find((name) => distance(name, key.toLowerCase()) <= (key.length > 5 ? 2 : 1));
  return meant && `${key} is not a Kernel setting. Did you mean "${meant}"?`;
}

export function reviewArms({ arms, longestSeconds }: Intended): string[] {
  const unfilmable = arms.find(({ video, browser }) => video && browser.headless);
  if (unfilmable) {
    throw new InputError(
      `${unfilmable.file}: browser.video needs a headful browser. Remove it, or browser.config.headless.`,
    );
  }
  const hasty = arms.filter(({ browser }) => Number(browser.timeout_seconds) < longestSeconds);
  return [...new Set(hasty.map(({ file }) => file))].map(
    (file) =>
      `${file}: browser.config.timeout_seconds is less than the ${longestSeconds} s that a trial may take, ` +
      "so Kernel may delete a browser in use. Without it, each gets its trial's whole allowance.",
  );
}

const USD_PER_GIB_SECOND = 0.0000166667;
const USD_PER_GPU_SECOND = 0.0008000016;

/** Kernel's list price. browser.py has the same, for runs under plain Harbor. */
export function usdPerSecond(browser: Record<string, unknown>): number {
  if (browser.gpu === true) return USD_PER_GPU_SECOND;
  if (browser.headless === true) return USD_PER_GIB_SECOND;
  return USD_PER_GIB_SECOND * (browser.memory === "16GiB" ? 16 : 8);
}
