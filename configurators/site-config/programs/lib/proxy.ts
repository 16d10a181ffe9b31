/**
 * One Kernel proxy per recipe, over tasks, runs and machines. Kernel's create is not idempotent and
 * its names are not unique, so the name is a hash of the recipe and is looked up first.
 */
import { mkdirSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import type Kernel from "@onkernel/sdk";
import { lock } from "proper-lockfile";
import { messageOf, PreflightError } from "../../../../src/util/errors.js";
import { explained, statusOf } from "../../../../src/environments/browsers/kernel/client.js";
import { hashOf, order } from "../../../../src/util/hash.js";
import type { Env } from "../../../../src/util/host.js";
import { bodyIn, type ProxyBody, translate } from "./recipe.js";
import { refusedByPlan } from "./registry.js";

interface Services {
  kernel: Kernel;
  model: string;
  env: Env;
}

interface Proxy {
  id: string;
  type: string;
  name?: string;
  status?: string;
}

export interface ProxyChoice {
  /** The `proxy` of `POST /browsers`. */
  setting: { id: string } | { mode: string };
  /** Never the recipe, which may hold a login. */
  provenance: Record<string, unknown>;
}

export async function ensureProxy(
  recipe: Record<string, unknown>,
  services: Services,
): Promise<ProxyChoice> {
  const { mode } = recipe;
  if (mode === "direct" || mode === "default") return { setting: { mode }, provenance: { mode } };
  // The registry may label one recipe differently for each site.
  const body = bodyIn(recipe);
  const name = `bench-${hashOf(body ? { ...body, name: undefined } : recipe, 16)}`;
  const { id, type, status } =
    (await find(services.kernel, name)) ??
    (await locked(services.env, name, async () => {
      return (await find(services.kernel, name)) ?? (await create(name, recipe, services));
    }));
  if (status === "unavailable") {
    // Only a new one can be. Left there, every run would add another.
    await services.kernel.delete(`/proxies/${encodeURIComponent(id)}`).catch(() => {});
    throw new PreflightError(
      `Kernel created the recommended ${type} proxy, but reports it unavailable. ` +
        "Try again later, or leave this task out.",
    );
  }
  return { setting: { id }, provenance: { mode: "managed", name, type, status } };
}

/** Two machines can both create one at the same moment. From then on, all choose the same twin. */
async function find(kernel: Kernel, name: string): Promise<Proxy | undefined> {
  const proxies = await kernel
    .get<Proxy[]>("/proxies", { query: { name, limit: 100 } })
    .catch((error) => {
      const doing = "list Kernel's proxies";
      throw refusedByPlan(error, doing) ?? explained(error, doing);
    });
  return proxies
    .filter((proxy) => proxy.name === name && proxy.status !== "unavailable")
    .sort((a, b) => order(a.id, b.id))[0];
}

async function create(
  name: string,
  recipe: Record<string, unknown>,
  services: Services,
): Promise<Proxy> {
  const body = bodyIn(recipe);
  const asGiven = body && (await post(services.kernel, name, body));
  if (typeof asGiven === "object") return asGiven;
  const translated = await post(services.kernel, name, await translate(recipe, asGiven, services));
  if (typeof translated === "object") return translated;
  throw new PreflightError(`Kernel refused the recommended proxy, even translated: ${translated}`);
}

/** The new proxy, or why Kernel holds the body invalid. */
async function post(kernel: Kernel, name: string, body: ProxyBody): Promise<Proxy | string> {
  try {
    return await kernel.post<Proxy>("/proxies", { body: { ...body, name } });
  } catch (error) {
    const doing = "create the recommended proxy";
    const refused = refusedByPlan(error, doing);
    if (refused) throw refused;
    if (statusOf(error) === 400 || statusOf(error) === 422) return messageOf(error);
    // The proxy may exist though its answer was lost.
    const made = await find(kernel, name);
    if (made) return made;
    throw explained(error, doing);
  }
}

async function locked<T>(env: Env, name: string, work: () => Promise<T>): Promise<T> {
  const dir = join(env.BENCH_CACHE_DIR || tmpdir(), "site-config-locks");
  mkdirSync(dir, { recursive: true });
  const retries = { retries: 3000, factor: 1, minTimeout: 100 };
  const release = await lock(join(dir, name), { realpath: false, stale: 60_000, retries });
  try {
    return await work();
  } finally {
    await release();
  }
}
