import { bundle } from "../../scripts/bundle.js";
import { ensureChromium } from "../../src/environments/browsers/chromium/install.js";
import { ensureHarbor } from "../../src/harbor/driver/install.js";
import { cacheDir } from "../../src/util/paths.js";
import { childEnv } from "../../src/util/process.js";

/** Builds the current source into .build/ and installs Harbor and Chromium, once for all tests. */
export default async function setup() {
  await bundle("dev");
  const cache = cacheDir(process.env);
  const env = childEnv(process.env, ["BENCH_CHROMIUM", "BENCH_PYTHON"]);
  const host = { env: { ...env, BENCH_CACHE_DIR: cache }, log: console, cwd: process.cwd() };
  const [harbor, chromium] = await Promise.all([ensureHarbor(host), ensureChromium(host)]);
  process.env.BENCH_CACHE_DIR = cache;
  process.env.BENCH_CHROMIUM = chromium;
  process.env.BENCH_PYTHON = `${harbor}/bin/python`;
}
