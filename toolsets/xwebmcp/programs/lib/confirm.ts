/** Kernel accepts a batch even when it then fails to install the tools in the page. */
import pRetry from "p-retry";
import { withBrowser } from "../../../../src/programs/lib/cdp.js";
import { openPages } from "../../../../src/programs/lib/tab.js";
import { request } from "./api.js";

interface Listing {
  tools: { source?: { custom?: { namespace: string } | null } }[];
}

/** Throws if a page that the patterns match is open, and still lists none of the tools. */
export async function confirmListed(namespace: string, patterns: string[]): Promise<void> {
  const check = async (): Promise<void> => {
    const { tools } = await request<Listing>("webmcp/tools");
    if (tools.some(({ source }) => source?.custom?.namespace === namespace)) return;
    // Asked each time, as the page may be on its way to one that has no tools.
    const web = (await withBrowser(openPages)).filter(({ url }) => /^https?:/.test(url));
    const page = web
      .map(({ url }) => new URL(url))
      .find((url) => patterns.some((one) => matches(url, one)));
    if (page) throw new Error(`Kernel accepted them, but lists none on ${page.host}.`);
  };
  await pRetry(check, { retries: 4, minTimeout: 500, maxRetryTime: 30_000 });
}

/** A pattern is `scheme://host/path`, and a `*` stays within its part. */
function matches({ protocol, host, pathname, search }: URL, pattern: string): boolean {
  const globs = /^(.+?:)\/\/([^/]+)(\/.*)$/.exec(pattern)?.slice(1);
  const parts = [protocol, host, pathname + search];
  return globs?.every((glob, index) => regExpOf(glob).test(parts[index]!)) ?? false;
}

function regExpOf(glob: string): RegExp {
  const escaped = glob.replace(/[.?+^$()|[\]{}\\]/g, "\\$&");
  return new RegExp(`^${escaped.replaceAll("*", ".*")}$`);
}
