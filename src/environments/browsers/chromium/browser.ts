/** A fresh headless Chromium for each trial: a process, or a container beside the task's. */
import * as z from "zod";
import { SandboxError, type Browser, type ShardScope } from "../../../contracts/environment.js";
import { ON_FIRST_USE } from "../../../util/cache.js";
import { messageOf } from "../../../util/errors.js";
import type { Host } from "../../../util/host.js";
import { validate } from "../../../util/validate.js";
import { imageOfDockerfile } from "../../sandboxes/docker/images.js";
import { ensureChromium, findChromium } from "./install.js";

const pixels = z.int().min(1).max(16_384);
/** Kernel's `refresh_rate` is let through, so that one arm serves both browsers. */
const viewport = z.strictObject({ width: pixels, height: pixels, refresh_rate: z.number() });
const settingsSchema = z.object({ viewport: viewport.partial(), webmcp: z.boolean() }).partial();

const LAYER = `RUN command -v chromium || { apt-get update \\
 && apt-get install -y --no-install-recommends ca-certificates chromium fonts-liberation \\
 && rm -rf /var/lib/apt/lists/*; }`;

export const chromiumBrowser: Browser = {
  capabilities: {},
  sandboxes: ["docker", "local"],
  runsOn: "sandbox",
  settings: Object.keys(settingsSchema.shape),
  credentials: [],
  needs: {
    subject: "Chromium",
    check: async (env) => ({ isMet: true, text: findChromium(env) ?? ON_FIRST_USE }),
  },
  usdPerSecond: () => 0,
  checkSettings(settings, source) {
    validate(settingsSchema, settings, source, ["browser", "config"]);
  },
  prepare(task, { compose }) {
    // Kernel's API has no such setting: there, WebMCP is as the service has it.
    if (task.webmcp) task.browser.webmcp = true;
    if (compose) task.addProgram("upload-proxy");
  },
  preflight: async (host, _browsers, { capabilities }) =>
    capabilities.compose ? [] : [`Chromium is ${await ensureChromium(host)}`],
  async open(host, scope, { compose }) {
    const chromium = await (compose ? imageOf(host, scope) : ensureChromium(host));
    return () => ({ chromium });
  },
};

/** After a cancel there may be none, but then no trial starts. */
function imageOf(host: Host, { plan, signal }: ShardScope): Promise<string | null> {
  const dockerfile = `FROM ${plan.images.base}\n${LAYER}\n`;
  return imageOfDockerfile(host, "bench-chromium", dockerfile, signal).catch((error: unknown) => {
    if (signal.aborted) return null;
    throw new SandboxError(`The image with Chromium cannot be built. ${messageOf(error)}`);
  });
}
