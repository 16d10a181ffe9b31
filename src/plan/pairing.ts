/** Which sandbox and browser a run has, and what cannot work with them. */
import { calling, type Bound } from "../catalog/bind.js";
import type { BenchmarkFile } from "../catalog/files.js";
import type { TaskInfo } from "../contracts/draft.js";
import type { Where } from "../contracts/environment.js";
import type { Toolset } from "../contracts/plugin.js";
import { networkOf } from "../environments/images.js";
import { SANDBOXES } from "../environments/index.js";
import { BROWSER_NAMES, ENVIRONMENT_NAMES } from "../formats/plan.js";
import { oneOf } from "../options/parse.js";
import { InputError } from "../util/errors.js";
import { plural } from "../util/format.js";
import type { Host } from "../util/host.js";
import { isLoopback } from "../util/loopback.js";
import type { RunRequest } from "../formats/request.js";

/** The benchmark's `browser` is a default, so it gives way to an `--env` that lacks it. */
export function pairingOf(
  file: Pick<BenchmarkFile, "env" | "browser"> & { file: string },
  request: Pick<RunRequest, "env" | "browser">,
): Where {
  const environment = oneOf([...ENVIRONMENT_NAMES])(request.env ?? file.env, "--env");
  const { browsers } = SANDBOXES[environment];
  const browser = oneOf([...BROWSER_NAMES])(
    request.browser ?? file.browser ?? browsers[0],
    "--browser",
  );
  if (browsers.includes(browser)) return { environment, browser };
  if (request.env && !request.browser) return { environment, browser: browsers[0] };
  const [source, fix] = request.browser
    ? ["--browser", "Use --env docker"]
    : [`${file.file}: browser`, 'Set env = "docker"'];
  throw new InputError(
    `${source}: cannot be "${browser}" in the ${environment} environment, whose browser is ` +
      `always "${browsers[0]}". ${fix}, which has both.`,
  );
}

export async function checkToolset(toolset: Bound<Toolset>, armFile: string): Promise<void> {
  const reason = await calling(toolset, "obstacle()", () =>
    toolset.plugin.obstacle?.(toolset.context),
  );
  if (reason) throw new InputError(`${armFile}: its toolset ${reason}.`);
}

/** Refuses tasks that cannot work, and warns of what is unlikely to be meant. */
export function checkPairing(host: Host, selected: Where & { tasks: TaskInfo[] }): void {
  refuseServedSites(selected, selected.tasks);
  const warning = unreachableStarts(selected, selected.tasks, networkOf(host.env) === "host");
  if (warning) host.log.warn(warning);
}

function refuseServedSites({ environment, browser }: Where, tasks: TaskInfo[]): void {
  const serving = tasks.filter((task) => task.servesSite);
  if (environment !== "docker" || browser !== "kernel" || serving.length === 0) return;
  const others = serving.length < tasks.length ? ", or choose the other tasks with --tasks" : "";
  throw new InputError(
    "--browser kernel: a browser in Kernel's cloud cannot reach a site that is served inside a " +
      `container on this machine, as in ${named(serving)}. ` +
      `Use --browser chromium or --env kernel${others}.`,
  );
}

/** Only a warning: a set-up step of the task may serve the address without saying so. */
function unreachableStarts(
  { environment, browser }: Where,
  tasks: TaskInfo[],
  sharesHostNetwork: boolean,
): string | undefined {
  const local = tasks.filter(({ startUrl }) => isLoopback(startUrl ?? ""));
  const reachable = browser === "chromium" && (environment === "local" || sharesHostNetwork);
  if (local.length === 0 || reachable) return undefined;
  const [who, fix] =
    browser === "kernel"
      ? ["a Kernel browser", "give it a public address"]
      : ["a container", "set BENCH_DOCKER_NETWORK=host"];
  return (
    `The start URL of ${named(local)} is on this machine (${new URL(local[0]?.startUrl ?? "").host}), ` +
    `which ${who} cannot reach. Let the task serve the site itself, or ${fix}.`
  );
}

function named(tasks: TaskInfo[]): string {
  const rest = tasks.length > 1 ? ` and ${plural(tasks.length - 1, "other task")}` : "";
  return `"${tasks[0]?.id}"${rest}`;
}
