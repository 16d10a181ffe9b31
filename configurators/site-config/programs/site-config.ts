/** Reads a task on stdin, and prints the browser settings that Kernel's registry has for its site. */
import { text } from "node:stream/consumers";
import * as z from "zod";
import { InputError } from "../../../src/util/errors.js";
import { kernelClient } from "../../../src/environments/browsers/kernel/client.js";
import { runMain } from "../../../src/programs/lib/task.js";
import { parseJson } from "../../../src/util/json.js";
import { validate } from "../../../src/util/validate.js";
import { spent } from "./lib/model.js";
import { ensureProxy } from "./lib/proxy.js";
import { lookUp, type Recommendation } from "./lib/registry.js";
import { nameSite } from "./lib/site.js";

const inputSchema = z.object({
  task: z.object({ config: z.string().default(""), instruction: z.string().trim().min(1) }),
  args: z.unknown().default({}),
});

const argsSchema = z.strictObject({
  model: z.string().trim().default("anthropic/claude-haiku-5-5"),
  steering: z.boolean().default(false),
});

interface Answer {
  browser: Record<string, unknown>;
  steering: string | null;
  provenance: Record<string, unknown>;
}

/**
 * Only the registry's own "nothing known" keeps the arm's settings. Any failure is thrown: to carry
 * on would run the control under the treatment's name.
 */
async function configure(input: unknown): Promise<Answer> {
  const { task, args } = validate(inputSchema, input, "site-config's input");
  const { model, steering } = validate(argsSchema, args, "site-config", ["configurator_args"]);
  const { env } = process;
  const kernel = await kernelClient(env);

  const site = await nameSite(task, model, env);
  if (site === null) {
    const note = "The task names no website, so the arm's own settings are kept.";
    return { browser: {}, steering: null, provenance: { status: "no_site", site, model, note } };
  }

  const { recommendation, guidance } = await lookUp(kernel, site);
  const advice = (steering && guidance?.trim()) || null;
  if (recommendation?.type !== "recommendation") {
    const why = recommendation
      ? `has no recommendation (${recommendation.code}: ${recommendation.message})`
      : "does not know this site";
    const note = `The registry ${why}, so the arm's own settings are kept.`;
    const status = recommendation ? "no_recommendation" : "unknown_site";
    return { browser: {}, steering: advice, provenance: { status, site, model, note } };
  }

  const proxy = await ensureProxy(recommendation.proxy, { kernel, model, env });
  const { match_scope, matched_target, evidence, browser } = recommendation;
  const notApplied = notAppliedOf(browser);
  const keepsStealth = notApplied.includes("stealth");
  const stealth = keepsStealth ? {} : { stealth: browser.stealth };
  return {
    browser: { ...stealth, ...displayOf(browser), proxy: proxy.setting },
    steering: advice,
    provenance: {
      status: "recommended",
      site,
      model,
      match_scope,
      matched_target,
      evidence,
      proxy: proxy.provenance,
      not_applied: notApplied,
      ...(keepsStealth && {
        note: "The recommendation cannot be applied whole, so the arm's own stealth is kept.",
      }),
    },
  };
}

/** A headless VM is too small for the task's container, and a GPU costs six times as much. */
function notAppliedOf(browser: Recommendation["browser"]): string[] {
  const refused = (["headless", "gpu"] as const).filter((key) => browser[key]);
  // The registry saw the site work without stealth only in a browser that we do not give.
  return refused.length > 0 && !browser.stealth ? [...refused, "stealth"] : refused;
}

function displayOf({ gpu, viewport }: Recommendation["browser"]): Answer["browser"] {
  const settings = { headless: false };
  if (!viewport) return settings;
  const { width, height, refresh_rate } = viewport;
  // A rate chosen for a GPU may be too high without one.
  const rate = refresh_rate && !gpu ? { refresh_rate } : {};
  return { ...settings, viewport: { width, height, ...rate } };
}

runMain(async () => {
  const input = parseJson((await text(process.stdin)).trim());
  if (input === undefined) {
    throw new InputError(
      'site-config reads JSON on stdin: {"task": {"config": "...", "instruction": "..."}, "args": {}}',
    );
  }
  const answer = await configure(input);
  console.log(JSON.stringify({ ...answer, cost_usd: spent.usd }));
});
