/**
 * The `local` sandbox: a scratch folder on this machine. It has no sweep, as a trial's processes
 * end with the bridge, however that ends.
 */
import type { Sandbox } from "../../../contracts/environment.js";
import { cacheDir } from "../../../util/paths.js";

export const localSandbox: Sandbox = {
  capabilities: { isolated: false, compose: false, inBrowserVm: false },
  defaultBrowser: "chromium",
  sharesHostNetwork: () => true,
  credentials: [],
  overheadSeconds: () => 15,
  async open(host, { plan }) {
    const kwargs = {
      browser: plan.browser,
      node: process.execPath,
      cache_dir: cacheDir(host.env),
      root: host.env.BENCH_LOCAL_ROOT || null,
    };
    return () => ({ import_path: "bench_harbor.local_env:LocalEnvironment", kwargs });
  },
};
