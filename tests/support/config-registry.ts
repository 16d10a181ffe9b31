/** A stand-in for Kernel's config registry and proxies. */
import { setTimeout as sleep } from "node:timers/promises";
import { type Reply, type Request, serve } from "./http.js";

const KEY = "dummy-registry-key";

const CONFIG_KEYS: Record<string, string[]> = {
  isp: ["country"],
  mobile: ["country", "state", "city"],
  residential: ["country", "state", "city", "zip", "asn", "os"],
  custom: ["host", "port", "username", "password", "ca_bundle"],
};

export function aRecommendation(proxy: object, browser: object = {}) {
  const viewport = { width: 1440, height: 900, refresh_rate: 25 };
  return {
    type: "recommendation",
    browser: { stealth: true, headless: false, gpu: false, viewport, ...browser },
    proxy,
    evidence: { success_rate: 0.9, sample_size: 10, last_observed_at: "2026-01-05T10:00:00Z" },
    match_scope: "domain",
    matched_target: "shop.example",
  };
}

/**
 * `known` holds what the registry says of each host. `fault` may answer for it; call `proceed` first
 * to act and then lose the answer.
 */
export async function serveRegistry(
  known: Record<string, { recommendation?: object; guidance?: string }>,
  fault?: (route: string, proceed: () => Promise<Reply>) => Reply | void | Promise<Reply | void>,
) {
  const proxies: { id: string; name: string; type: string; status: string; config?: object }[] = [];
  const invalid = (message: string) => ({ status: 400, json: { code: "bad_request", message } });

  const act = async (route: string, { url, json }: Request): Promise<Reply> => {
    if (route === "POST /config-registry/lookup") {
      if (!/^https?:\/\//.test(json.url)) return invalid("url must be a public HTTP(S) URL");
      const { host, href } = new URL(json.url);
      const { recommendation = null, guidance = null } = known[host] ?? {};
      const target = { domain: host, host, normalized: href };
      return { json: { target, recommendation, guidance, working_configurations: [] } };
    }
    if (route === "GET /proxies") {
      const name = url.searchParams.get("name");
      return { json: proxies.filter((proxy) => name === null || proxy.name === name) };
    }
    const doomed = proxies.findIndex(({ id }) => route === `DELETE /proxies/${id}`);
    if (doomed >= 0) {
      proxies.splice(doomed, 1);
      return { status: 204 };
    }
    if (route !== "POST /proxies") return { status: 404 };
    const keys = CONFIG_KEYS[json.type];
    if (!keys) return invalid(`unknown type ${json.type}`);
    const stray = Object.entries(json.config ?? {}).find(([k, v]) => !keys.includes(k) || !v);
    if (stray) return invalid(`invalid config.${stray[0]}`);
    // Slow, so that callers who do not take turns would each create one.
    await sleep(300);
    proxies.push({ ...json, id: `proxy_${proxies.length + 1}`, status: "available" });
    return { status: 201, json: proxies.at(-1) };
  };

  const server = await serve(async (request) => {
    if (request.headers.authorization !== `Bearer ${KEY}`) {
      return { status: 401, json: { code: "unauthorized", message: "Invalid key" } };
    }
    const route = `${request.method} ${request.url.pathname}`;
    const proceed = () => act(route, request);
    return (await fault?.(route, proceed)) ?? proceed();
  });
  return { ...server, proxies, env: { KERNEL_API_KEY: KEY, KERNEL_BASE_URL: server.url } };
}
