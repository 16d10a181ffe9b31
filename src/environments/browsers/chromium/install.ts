/** The browser of the `local` environment. */
import { existsSync } from "node:fs";
import { join } from "node:path";
import { messageOf, PreflightError } from "../../../util/errors.js";
import { cachedFolder, ensureCached } from "../../../util/cache.js";
import type { Env, Host } from "../../../util/host.js";
import { childEnv, runProgram } from "../../../util/process.js";
import { findOnPath } from "../../../util/toolchain.js";

/** Chrome comes first: on Ubuntu it alone is sure of the AppArmor profile that its sandbox needs. */
const NAMES = ["google-chrome", "google-chrome-stable", "chromium", "chromium-browser"];
const MAC_APPS = ["Chromium", "Google Chrome"].map(
  (name) => `/Applications/${name}.app/Contents/MacOS/${name}`,
);
const PLAYWRIGHT = "playwright-core@1.64.1";

export function findChromium(env: Env): string | undefined {
  if (env.BENCH_CHROMIUM) {
    const chosen = findOnPath(env, env.BENCH_CHROMIUM);
    if (chosen) return chosen;
    throw new PreflightError(
      `BENCH_CHROMIUM is "${env.BENCH_CHROMIUM}", which is not a program. Correct or unset it.`,
    );
  }
  const downloaded = cachedFolder(env, "chromium");
  return (
    findOnPath(env, ...NAMES) ??
    MAC_APPS.find(existsSync) ??
    (downloaded && `${downloaded}/browser`)
  );
}

/** Finds Chromium, else installs it: from apt as root, or Playwright's build into the cache. */
export async function ensureChromium(host: Host): Promise<string> {
  const found = findChromium(host.env);
  if (found) return found;
  host.log.info("Installing Chromium (first use only)");
  try {
    return (await fromApt(host)) ?? (await fromPlaywright(host));
  } catch (error) {
    throw new PreflightError(
      "Cannot install Chromium. Install it or Chrome, or set BENCH_CHROMIUM to its path.\n" +
        messageOf(error),
    );
  }
}

async function fromApt(host: Host): Promise<string | undefined> {
  if (process.getuid?.() !== 0 || !findOnPath(host.env, "apt-get")) return undefined;
  const env = { ...childEnv(host.env), DEBIAN_FRONTEND: "noninteractive" };
  const script = "apt-get update -qq && apt-get install -yqq --no-install-recommends chromium";
  return runProgram("sh", ["-c", script], { env }).then(
    () => findChromium(host.env),
    () => undefined,
  );
}

async function fromPlaywright(host: Host): Promise<string> {
  const script = `
    npm install --prefix . --loglevel=error ${PLAYWRIGHT}
    node_modules/.bin/playwright-core install --no-shell chromium
    ln -s "$(node -p 'require("playwright-core").chromium.executablePath()')" browser`;
  const dir = await ensureCached(host.env, "chromium", async (cwd) => {
    const env = { ...childEnv(host.env), PLAYWRIGHT_BROWSERS_PATH: join(cwd, "browsers") };
    await runProgram("sh", ["-ec", script], { cwd, env });
  });
  return `${dir}/browser`;
}
