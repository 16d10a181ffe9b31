/** The `kernel` environment: each trial in Docker, inside the VM of a fresh Kernel browser. */
import type { Environment } from "../../../contracts/environment.js";
import { imageName, pushImages } from "./images.js";
import { preflight } from "../../browsers/kernel/preflight.js";
import { checkSettings, usdPerSecond } from "../../browsers/kernel/settings.js";
import { sweepBrowsers } from "../../browsers/kernel/sweep.js";

export const kernelEnvironment: Environment = {
  credentials: [
    { name: "KERNEL_API_KEY", purpose: "Kernel browsers" },
    { name: "KERNEL_BASE_URL", purpose: "another address of Kernel's API", optional: true },
    { name: "BENCH_REGISTRY_AUTH", purpose: "a private image registry", optional: true },
  ],
  // Generous guesses, not limits: Harbor and the watchdog hold those.
  overheadSeconds: ({ images }) => (images.registry ? 240 : 600),
  usdPerSecond,
  checkSettings,
  preflight,

  async beforeRun(host, { images }, taskDirs) {
    if (images.registry) await pushImages(host, images.registry, taskDirs);
  },

  async open(_host, { plan, wave, runId, shard, taskDirs }) {
    const { registry } = plan.images;
    const images = new Map(taskDirs.map((dir) => [dir, registry && imageName(registry, dir)]));
    return (taskDir) => ({
      import_path: "bench_harbor.kernel_env:KernelBrowserEnvironment",
      kwargs: {
        run_id: runId,
        shard,
        creates_per_minute: plan.limits.createsPerMinute / wave.maxParallel,
        image: images.get(taskDir) ?? null,
      },
    });
  },

  sweep: sweepBrowsers,
};
