/**
 * The `local` sandbox: a scratch folder, and this machine's Chromium. It has no sweep, as a trial's
 * processes end with the bridge, however that ends.
 */
import type { Sandbox } from "../../../contracts/environment.js";
import { cacheDir } from "../../../util/paths.js";
import { ensureChromium } from "../../browsers/chromium/install.js";

export const localSandbox: Sandbox = {
  browsers: ["chromium"],
  credentials: [],
  overheadSeconds: () => 15,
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
};
