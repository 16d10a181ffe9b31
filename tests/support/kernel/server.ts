/** A stand-in for Kernel's API on loopback, after its SDKs' types and its published limits. */
import { randomBytes } from "node:crypto";
import type { ServerResponse } from "node:http";
import { setTimeout as sleep } from "node:timers/promises";
import { type Reply, type Request, serve } from "../http.js";
import { startChromium } from "./chromium.js";
import { type Replay, replayRoute } from "./replays.js";
import { refusal, vmRoute } from "./vm-routes.js";
import { bootVm, NO_DOCKER, type Vm } from "./vm.js";

export const KERNEL_KEY = "sk_dummy-kernel-key-0123456789";

/**
 * A status or a reply refuses the call. "drop" carries it out and hangs up; "stall" carries it
 * out and never answers; "slow" carries it out a second late; "hang" does nothing at all.
 */
export type Fault = number | Reply | "drop" | "stall" | "slow" | "hang" | undefined;

export interface Browser {
  id: string;
  jwt: string;
  hypeman: boolean;
  /** The body of its create. */
  settings: { name?: string; tags?: Record<string, string>; [key: string]: unknown };
  createdAt: number;
  deleted: boolean;
  /** Open CDP connections: the only activity here that Kernel documents as such. */
  clients: number;
  /** When it is deleted, if it has no client until then. */
  expiresAt: number;
  replays: Replay[];
  /** Booted on first use. */
  vm?: Promise<Vm>;
  cdp?: ReturnType<typeof startChromium>;
}

const defaults = () => ({
  /** Browsers at once. */
  limit: 1000,
  project: "proj_1" as string | null,
  /** By path. Those left out answer 403. */
  account: {} as Record<string, unknown>,
  /** Whether SDKs are told of the direct route to a VM. */
  direct: true,
  hypeman: () => true as boolean,
  /** Whether a browser's addresses name its kind of VM. */
  namesVm: true,
  /** A spending cap has been reached. */
  capped: false,
  /** Bash that installs what a VM comes with. */
  image: NO_DOCKER,
  /** Asked about each call, such as "POST browsers", "DELETE browser" or "POST process/exec". */
  fault: (() => undefined) as (call: string, request: Request) => Fault,
});

/** Change `settings` at any time. `browsers` keeps the deleted ones too. */
export async function serveKernel(initial: Partial<ReturnType<typeof defaults>> = {}) {
  const settings = { ...defaults(), ...initial };
  const browsers: Browser[] = [];
  const active = () => browsers.filter((browser) => !browser.deleted);
  const find = (key: string) => active().find((it) => it.id === key || it.settings.name === key);

  function add(body: Browser["settings"]) {
    const [id, jwt] = [randomBytes(12).toString("hex"), randomBytes(24).toString("hex")];
    const state = { hypeman: settings.hypeman(), createdAt: Date.now(), deleted: false };
    const unused = { clients: 0, expiresAt: Infinity, replays: [] };
    const browser: Browser = { id, jwt, settings: body, ...state, ...unused };
    browsers.push(browser);
    return browser;
  }

  async function remove(browser: Browser) {
    browser.deleted = true;
    await (await browser.vm)?.stop();
  }

  function startIdling(browser: Browser) {
    browser.expiresAt = Date.now() + Number(browser.settings.timeout_seconds ?? 60) * 1000;
    return browser;
  }

  /** Deletes the browsers that have been idle too long, as if `seconds` more had gone by. */
  async function expire(seconds = 0) {
    const idle = active().filter(({ clients }) => clients === 0);
    for (const browser of idle) browser.expiresAt -= seconds * 1000;
    await Promise.all(idle.filter(({ expiresAt }) => expiresAt <= Date.now()).map(remove));
  }

  const vmOf = (browser: Browser) =>
    (browser.vm ??= bootVm(`${browser.hypeman ? "" : "mkdir /uk"}\n${settings.image}`));

  function describe({ id, jwt, hypeman, createdAt, settings: body }: Browser) {
    const kind = hypeman ? "hypeman" : "unikraft";
    const socket = `${http.url.replace("http", "ws")}/${settings.namesVm ? kind : "proxy"}/${id}`;
    return {
      ...{ headless: false, stealth: false, timeout_seconds: 60, region: "us-east", ...body },
      session_id: id,
      created_at: new Date(createdAt).toISOString(),
      cdp_ws_url: `${socket}/cdp?jwt=${jwt}`,
      webdriver_ws_url: `${socket}/webdriver?jwt=${jwt}`,
      base_url: settings.direct ? `${http.url}/vm/${id}` : undefined,
    };
  }

  function create(body: Browser["settings"]): Reply {
    const idle = Number(body.timeout_seconds ?? 60);
    if (idle < 10 || idle > 259_200) return refusal(400, "bad_request", "timeout_seconds");
    if (body.gpu && body.memory) return refusal(400, "bad_request", "memory excludes gpu");
    if (body.proxy && body.proxy_id) return refusal(400, "bad_request", "proxy excludes proxy_id");
    if (body.name && find(body.name)) return refusal(409, "conflict", "name is in use");
    if (settings.capped) return refusal(403, "forbidden", "Monthly spending cap reached");
    if (active().length >= settings.limit) return refusal(429, "org_limit_exceeded");
    return { json: describe(startIdling(add(body))) };
  }

  function list(query: URLSearchParams): Reply {
    const [limit, offset] = [Number(query.get("limit") ?? 20), Number(query.get("offset") ?? 0)];
    if (limit > 100) return refusal(400, "bad_request", "limit is 100 at most");
    const tags = [...query].filter(([key]) => key.startsWith("tags["));
    const found = active().filter((it) =>
      tags.every(([key, value]) => it.settings.tags?.[key.slice(5, -1)] === value),
    );
    const next = offset + limit < found.length ? offset + limit : 0;
    const headers = { "x-has-more": String(next > 0), "x-next-offset": String(next) };
    return { headers, json: found.slice(offset, offset + limit).map(describe) };
  }

  async function answer(call: string, key: string, request: Request): Promise<Reply> {
    if (call === "POST browsers") return create(request.json ?? {});
    if (call === "GET browsers") return list(request.url.searchParams);
    if (call === "GET auth/context") {
      const scope = { project_id: settings.project };
      return { json: { authorization: { credential_scope: scope, effective_scope: scope } } };
    }
    if (call.startsWith("GET org/")) {
      const json = settings.account[request.url.pathname];
      return json ? { json } : refusal(403, "forbidden");
    }
    const browser = find(key);
    if (!browser) return refusal(404, "not_found", "browser not found");
    if (call === "GET browser") return { json: describe(browser) };
    if (call === "DELETE browser") return remove(browser).then(() => ({ status: 204 }));
    if (call.includes(" replays")) return replayRoute(browser, call);
    const reply = await vmRoute(await vmOf(browser), call, request);
    return browser.deleted ? refusal(502, "bad_gateway") : reply;
  }

  async function handle(request: Request, response: ServerResponse): Promise<Reply | void> {
    await expire();
    const [, route, key = "", rest] =
      /^\/(browsers|vm)\/([^/]+)\/?(.*)/.exec(request.url.pathname) ?? [];
    const call = `${request.method} ${route ? rest || "browser" : request.url.pathname.slice(1)}`;
    const allowed =
      route === "vm"
        ? rest && request.url.searchParams.get("jwt") === find(key)?.jwt
        : request.headers.authorization === `Bearer ${KERNEL_KEY}`;
    if (!allowed) return refusal(401, "unauthorized", "invalid credentials");
    const fault = settings.fault(call, request);
    if (fault === 429) return { ...refusal(429, "rate_limited"), headers: { "retry-after": "1" } };
    if (typeof fault === "number") return refusal(fault, "injected");
    if (typeof fault === "object") return fault;
    if (fault === "hang") return;
    if (fault === "slow") await sleep(1000);
    const reply = await answer(call, key, request);
    if (fault === "drop") response.destroy();
    else if (fault !== "stall") return reply;
  }

  const http = await serve(handle);
  http.server.on("upgrade", async (request, socket) => {
    socket.on("error", () => socket.destroy());
    const [, id = "", jwt] = /^\/\w+\/(\w+)\/cdp\?jwt=(\w+)$/.exec(request.url!) ?? [];
    const browser = find(id);
    if (!browser || browser.jwt !== jwt)
      return void socket.end("HTTP/1.1 401 Unauthorized\r\n\r\n");
    browser.clients++;
    socket.on("close", () => --browser.clients === 0 && startIdling(browser));
    browser.cdp ??= vmOf(browser).then((vm) => startChromium(vm, browser.settings.viewport ?? {}));
    (await browser.cdp)(request, socket);
  });

  return {
    env: { KERNEL_API_KEY: KERNEL_KEY, KERNEL_BASE_URL: http.url },
    requests: http.requests,
    settings,
    browsers,
    active,
    add,
    remove,
    expire,
    /** Deletes every browser, forgets all that happened, and undoes changes to `settings`. */
    async reset() {
      await Promise.all(browsers.splice(0).map(remove));
      http.requests.length = 0;
      Object.assign(settings, defaults(), initial);
    },
    async close() {
      await Promise.all(browsers.map(remove));
      await http.close();
    },
  };
}
export type KernelStandIn = Awaited<ReturnType<typeof serveKernel>>;

/** Answers the first calls of that name with `faults`, in order. */
export function firstCalls(name: string, ...faults: Fault[]) {
  return (call: string) => (call === name ? faults.shift() : undefined);
}
