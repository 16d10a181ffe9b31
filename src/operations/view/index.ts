/** `bench view`: serves the viewer to this machine alone. No address is ever taken for a file's path. */
import { randomBytes, timingSafeEqual } from "node:crypto";
import { once } from "node:events";
import { createServer, type IncomingMessage, type OutgoingHttpHeaders } from "node:http";
import type { AddressInfo } from "node:net";
import { basename } from "node:path";
import { PICTURE_TYPE } from "../../formats/pictures.js";
import { runFolderOf } from "../../records/find.js";
import { tuneFolders } from "../../records/tunes.js";
import { serialise, servedViewer } from "../../report/html/file.js";
import { InputError, messageOf } from "../../util/errors.js";
import { hashOf } from "../../util/hash.js";
import type { Host } from "../../util/host.js";
import type { Resource } from "./run-source.js";
import { Site } from "./site.js";

const LOOPBACK = "127.0.0.1";
/** Any other name may be a website's own, pointed here. Any port will do, as a tunnel changes it. */
const OWN_NAMES = /^(127\.0\.0\.1|localhost|\[::1\])(:\d+)?$/i;

/** No other site may frame a page, or load a picture. */
const HEADERS = {
  "Content-Security-Policy": "frame-ancestors 'none'",
  "Cross-Origin-Resource-Policy": "same-origin",
  "X-Content-Type-Options": "nosniff",
  "Referrer-Policy": "no-referrer",
  "Cache-Control": "no-cache",
};

/**
 * The key, if any; a page's folder; then nothing, its data, or one of its pictures. In the path, the
 * key reaches every relative link. A cookie would also be sent to other users' ports on this machine.
 */
const ROUTE =
  /^\/(?:key-(?<key>[0-9a-f]{32})\/)?(?:(?<history>history)\/|runs\/(?<run>[^/]+)\/(?:vs\/(?<other>[^/]+)\/)?)?(?:(?<data>data)|pictures\/(?<record>[^/]+)\/(?<file>[^/]+))?$/;

type Answer = [status: number, headers: OutgoingHttpHeaders, body?: string | Buffer];

function text(status: number, message: string, headers: OutgoingHttpHeaders = {}): Answer {
  return [status, { "Content-Type": "text/plain; charset=utf-8", ...headers }, message];
}

function json({ version, read }: Resource, request: IncomingMessage): Answer {
  // Another start of `bench view` may be another release, with other data for the same files.
  const headers = { ETag: `"${hashOf([process.pid, version])}"` };
  if (request.headers["if-none-match"] === headers.ETag) return [304, headers];
  return [200, { ...headers, "Content-Type": "application/json" }, serialise(read())];
}

function answer(site: Site, key: string, request: IncomingMessage): Answer {
  if (!OWN_NAMES.test(request.headers.host ?? "")) {
    return text(403, `"bench view" answers only to ${LOOPBACK} and localhost.`);
  }
  if (request.method !== "GET" && request.method !== "HEAD") {
    return text(405, '"bench view" only reads.', { Allow: "GET, HEAD" });
  }
  const missing = text(404, "There is no such page or run. The list of runs is at /.");
  const url = URL.parse(request.url ?? "", `http://${LOOPBACK}`);
  const route = url && ROUTE.exec(url.pathname)?.groups;
  if (!route) return missing;
  const hasKey = Boolean(route.key) && timingSafeEqual(Buffer.from(route.key!), Buffer.from(key));
  if (!hasKey && site.isPrivate()) {
    return text(
      403,
      'Other users may not read these runs. Open the address that "bench view" printed.',
    );
  }
  const names = [route.run, route.other].flatMap((name) => (name ? decodeURIComponent(name) : []));
  const source = names.length > 0 ? site.run(names) : null;
  if (source === undefined) return missing;
  if (route.file) {
    const picture = source?.picture(decodeURIComponent(route.record!), route.file, hasKey);
    return picture ? [200, { "Content-Type": PICTURE_TYPE }, picture] : missing;
  }
  if (!route.data) return [200, { "Content-Type": "text/html; charset=utf-8" }, servedViewer()];
  const resource =
    source?.data(url.searchParams, hasKey) ?? (route.history ? site.history() : site.runs());
  return json(resource, request);
}

/** `url` is of the run that was named, or else of the list of runs. It holds the key to private pictures. */
export async function serveViewer(
  host: Host,
  { run, port = 0 }: { run?: string; port?: number },
): Promise<{ url: string; close(): void }> {
  const tune = tuneFolders(host.cwd).find((one) => basename(one) === basename(run ?? ""));
  const dir = run === undefined ? undefined : (tune ?? runFolderOf(host, run));
  const site = new Site(host, dir);
  const key = randomBytes(16).toString("hex");
  const server = createServer((request, response) => {
    const send = ([status, headers, body]: Answer): void =>
      void response.writeHead(status, { ...HEADERS, ...headers }).end(body);
    try {
      send(answer(site, key, request));
    } catch (error) {
      // A run that cannot be read shows why on its own page, and the others are still served.
      send(text(error instanceof URIError ? 400 : 500, messageOf(error)));
    }
  });
  await once(server.listen(port, LOOPBACK), "listening").catch((error: unknown) => {
    throw new InputError(
      `--port ${port}: cannot be used (${messageOf(error)}). Give another, or leave it out for a free one.`,
    );
  });
  const path = dir ? `/runs/${encodeURIComponent(basename(dir))}/` : "/";
  return {
    url: `http://${LOOPBACK}:${(server.address() as AddressInfo).port}/key-${key}${path}`,
    close: () => server.close().closeAllConnections(),
  };
}
