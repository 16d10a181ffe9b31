/** A fresh browser from Kernel's API for each trial. browser.py creates and deletes it. */
import type { Browser } from "../../../contracts/environment.js";
import { limit, preflight } from "./preflight.js";
import { checkSettings, reviewArms, usdPerSecond } from "./settings.js";
import { sweepBrowsers } from "./sweep.js";

const WITHOUT_KERNEL =
  "With no Kernel key, --env docker --browser chromium runs trials in containers on this machine.";

export const kernelBrowser: Browser = {
  capabilities: { kernelApi: true, profiles: true, video: true },
  sandboxes: ["docker", "kernel"],
  runsOn: "remote",
  alternative: WITHOUT_KERNEL,
  credentials: [
    { name: "KERNEL_API_KEY", purpose: "Kernel browsers" },
    { name: "KERNEL_BASE_URL", purpose: "another address of Kernel's API", optional: true },
  ],
  needs: {
    subject: "Kernel",
    check: async (env) =>
      env.KERNEL_API_KEY?.trim()
        ? { isMet: true, text: "KERNEL_API_KEY is set" }
        : { isMet: false, text: `KERNEL_API_KEY is not set.\n${WITHOUT_KERNEL}` },
  },
  usdPerSecond,
  checkSettings,
  review: reviewArms,
  limit,
  preflight,
  open:
    async (_host, { plan, wave, runId, shard }) =>
    (trial) => ({
      run_id: runId,
      shard,
      creates_per_minute: plan.limits.createsPerMinute / wave.maxParallel,
      allowance_seconds: Math.ceil(trial.allowanceSeconds),
      video: trial.arm.video ?? false,
    }),
  sweep: sweepBrowsers,
};
