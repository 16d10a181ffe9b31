/** The `local` environment: a scratch folder and a fresh Chromium per trial. */
import { ensureChromium } from "../../browsers/chromium/install.js";
import { cacheDir } from "../../../util/paths.js";
import type { Environment } from "../../../contracts/environment.js";

export const localEnvironment: Environment = {
  credentials: [],
  overheadSeconds: () => 15,
  usdPerSecond: () => 0,
  // Chromium takes the viewport. Other settings belong to Kernel, and do no harm here.
  checkSettings() {},
  preflight: async (host) => [`Chromium is ${await ensureChromium(host)}`],
  async open(host) {
    const kwargs = {
      chromium: await ensureChromium(host),
      node: process.execPath,
      cache_dir: cacheDir(host.env),
      root: host.env.BENCH_LOCAL_ROOT || null,
    };
    return () => ({ import_path: "bench_harbor.local_env:LocalEnvironment", kwargs });
  },
  // A trial's processes end with the bridge, however it ends, so none is ever left.
  sweep: () => Promise.resolve(0),
};
