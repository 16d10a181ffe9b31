/** What `bench list` shows. */
import { openCatalog } from "../catalog/catalog.js";
import type { RunRequest } from "../formats/request.js";
import { select } from "../plan/select.js";
import { isUserError } from "../util/errors.js";
import type { Host } from "../util/host.js";
import { columns } from "../util/text.js";

/** Its first field is its name. */
type Row = Record<string, string | number | null>;
/** By section. */
type Listing = Record<string, Row[]>;

function armRow(host: Host, name: string): Row {
  const { agent, agent_version, model, toolset, browser } = openCatalog(host).arm(name);
  return {
    name,
    agent,
    version: agent_version ?? null,
    model: model ?? null,
    toolset: toolset ?? null,
    configurator: browser.configurator ?? null,
  };
}

/** A file that cannot be read is left out, and `faults` has what is wrong with it. */
export function listCatalog(host: Host): { listing: Listing; faults: string[] } {
  const catalog = openCatalog(host);
  const faults = new Set<string>();
  const named = (names: string[]): Row[] => names.map((name) => ({ name }));
  const rows = (names: string[], read: (name: string) => Row): Row[] =>
    names.flatMap((name) => {
      try {
        return [read(name)];
      } catch (error) {
        if (!isUserError(error)) throw error;
        faults.add(error.message);
        return [];
      }
    });
  const listing = {
    benchmarks: rows(catalog.names("benchmark"), (name) => {
      const { suite, description } = catalog.benchmark(name);
      return { name, suite, description };
    }),
    arms: rows(catalog.names("arm"), (name) => armRow(host, name)),
    suites: named(catalog.names("suite")),
    toolsets: named(catalog.names("toolset")),
    configurators: named(catalog.names("configurator")),
  };
  return { listing, faults: [...faults] };
}

export async function listBenchmark(
  host: Host,
  name: string,
  request: RunRequest,
): Promise<Listing> {
  const { arms, tasks, skipped } = await select(host, name, request);
  return {
    arms: arms.map((arm) => armRow(host, arm.name)),
    tasks: tasks.map(({ id, site, timeLimitSeconds }) => ({
      id,
      site: site ?? null,
      timeLimitSeconds,
    })),
    skipped,
  };
}

export function renderListing(listing: Listing): string {
  const sections = Object.entries(listing).flatMap(([title, rows]) => {
    const cells = rows.map((row) =>
      Object.values(row).map((value) => (typeof value === "number" ? `${value} s` : (value ?? ""))),
    );
    const lines = columns(cells).map((line) => `  ${line}`);
    const heading = `${title.charAt(0).toUpperCase()}${title.slice(1)} (${rows.length})`;
    return rows.length > 0 ? [[heading, ...lines].join("\n")] : [];
  });
  return sections.join("\n\n");
}
