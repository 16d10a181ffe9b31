import { execa } from "execa";
import { onTestFinished } from "vitest";
import { BUILD } from "./cli.js";
import { serveRegistry } from "./config-registry.js";
import { type Asked, serveModel } from "./model.js";
import { REPO, scratch, testEnv } from "./scratch.js";

/** Names the first `.example` host in a task, and translates every recipe to one in Germany. */
function answer({ schema, prompt }: Asked): unknown {
  if ("url" in schema.properties) return { url: /[\w/:]+\.example\S*/.exec(prompt)?.[0] ?? null };
  const config = { country: "DE", state: null, city: null, zip: null, asn: null };
  return { type: "residential", config };
}

/** The `site-config` executable, with a model and a registry that last for one test. */
export async function siteConfig(
  known: Parameters<typeof serveRegistry>[0],
  {
    fault,
    respond = answer,
  }: { fault?: Parameters<typeof serveRegistry>[1]; respond?: typeof answer } = {},
) {
  const [registry, model] = await Promise.all([serveRegistry(known, fault), serveModel(respond)]);
  onTestFinished(async () => void (await Promise.all([registry.close(), model.close()])));
  const base = {
    ...registry.env,
    ...model.env,
    BENCH_BUNDLE_DIR: BUILD,
    BENCH_CACHE_DIR: scratch(),
  };

  const run = (input: string, env: Record<string, string> = {}) =>
    execa(`${REPO}/configurators/site-config/configure`, {
      input,
      env: testEnv({ ...base, ...env }),
      extendEnv: false,
      reject: false,
    });
  const configure = async (site: string, args: object = {}, env: Record<string, string> = {}) => {
    const task = { config: 'schema_version = "1.3"', instruction: `Buy a lamp at ${site} today.` };
    const { exitCode, stdout, stderr } = await run(JSON.stringify({ task, args }), env);
    return { exitCode, stdout, stderr, answer: exitCode === 0 ? JSON.parse(stdout) : undefined };
  };
  const creates = () =>
    registry.requests.filter(({ method, url }) => method === "POST" && url.pathname === "/proxies");
  return { registry, model, run, configure, creates };
}
