/**
 * Playwright MCP's `--init-page` script for a task that nothing isolates. It keeps the browser to
 * the public web and the task's own addresses, away from this machine's files and other services.
 */
import { lookup } from "node:dns/promises";
import { readFileSync } from "node:fs";
import { BlockList } from "node:net";
import { networkInterfaces } from "node:os";
import type { CDPSession, Page } from "playwright-core";
import { taskFile } from "../../../src/programs/lib/task.js";
import { isLoopback } from "../../../src/util/host.js";
import { INSTRUCTION_FILE } from "../files.js";

const WEB = /^(?:https?:|data:|blob:|chrome-error:|about:blank|$)/i;
const ADDRESS = /\bhttps?:\/\/[\w.:[\]-]*[\w\]]|\b(?:localhost|127\.0\.0\.1):\d+/gi;
const LOCAL_NETWORKS = [
  ...["0.0.0.0/8", "10.0.0.0/8", "100.64.0.0/10", "127.0.0.0/8", "169.254.0.0/16"],
  ...["172.16.0.0/12", "192.168.0.0/16", "::/127", "fc00::/7", "fe80::/10"],
];

/** `from` is the page that asks, or the address that redirected. */
type Filter = (url: string, from: string | undefined) => Promise<boolean>;

let guarding: Promise<void> | undefined;

/** The server refuses a file: address, but the browser has other ways to a file, such as view-source:. */
export default async function keepToWeb({ page }: { page: Page }): Promise<void> {
  const goto = page.goto.bind(page);
  page.goto = async (url, options) => {
    if (WEB.test(url)) return goto(url, options);
    throw new Error("Only web addresses can be opened.");
  };
  const leave = async (): Promise<void> => {
    if (!WEB.test(page.url())) await page.goto("about:blank").catch(() => page.close());
  };
  page.on("framenavigated", (frame) => frame === page.mainFrame() && leave());
  await leave();
  await (guarding ??= blockLocalServices(page));
}

/** The browser's own session sees every request, where a page's routes miss redirects and workers. */
async function blockLocalServices(startPage: Page): Promise<void> {
  const own = new Set((await ownAddresses(startPage)).map(serviceOf));
  const local = localAddresses();
  const isLocal = async (url: string): Promise<boolean> => {
    if (isLoopback(url)) return true;
    // A name that this machine cannot look up may still be known to its proxy.
    const name = new URL(url).hostname.replace(/[[\]]/g, "");
    const found = await lookup(name, { all: true }).catch(() => []);
    return found.some(({ address }) => local.check(address, familyOf(address)));
  };
  const isAllowed: Filter = async (url, from) => {
    if (own.has(serviceOf(url)) || !(await isLocal(url))) return true;
    // A local site is the user's own. If it lost its backend, the agent would get the blame.
    if (!from || !own.has(serviceOf(from)) || !(await isLocal(from))) return false;
    own.add(serviceOf(url));
    return true;
  };
  const context = startPage.context();
  await filterRequests(await context.browser()!.newBrowserCDPSession(), isAllowed);
  // That reaches a page only as it next loads.
  for (const page of context.pages())
    await filterRequests(await context.newCDPSession(page), isAllowed);
}

async function filterRequests(session: CDPSession, isAllowed: Filter): Promise<void> {
  const urls = new Map<string | undefined, string>();
  session.on("Fetch.requestPaused", ({ requestId, request, redirectedRequestId }) => {
    const { url, headers } = request;
    urls.set(requestId, url);
    const answer = (allowed: boolean): Promise<unknown> =>
      allowed
        ? session.send("Fetch.continueRequest", { requestId })
        : session.send("Fetch.failRequest", { requestId, errorReason: "BlockedByClient" });
    // The page may have given the request up meanwhile.
    isAllowed(url, urls.get(redirectedRequestId) ?? headers.Referer ?? headers.Origin)
      .then(answer)
      .catch(() => {});
  });
  await session.send("Fetch.enable", { patterns: [{ urlPattern: "http*" }] });
}

/** Those that the instruction names, and those that the start page used before the agent's first call. */
async function ownAddresses(startPage: Page): Promise<string[]> {
  const named = readFileSync(taskFile(INSTRUCTION_FILE), "utf8").match(ADDRESS) ?? [];
  const used = await startPage
    .evaluate<string[]>("performance.getEntriesByType('resource').map(({ name }) => name)")
    .catch(() => []);
  return [startPage.url(), ...used, ...named.map((one) => one.replace(/^(?!http)/i, "http://"))];
}

/** This machine has several names. */
function serviceOf(url: string): string | undefined {
  return isLoopback(url) ? `localhost:${new URL(url).port}` : URL.parse(url)?.host;
}

function localAddresses(): BlockList {
  const list = new BlockList();
  for (const [start = "", bits] of LOCAL_NETWORKS.map((network) => network.split("/"))) {
    list.addSubnet(start, Number(bits), familyOf(start));
  }
  for (const { address } of Object.values(networkInterfaces()).flatMap((all) => all ?? [])) {
    list.addAddress(address, familyOf(address));
  }
  return list;
}

function familyOf(address: string): "ipv4" | "ipv6" {
  return address.includes(":") ? "ipv6" : "ipv4";
}
