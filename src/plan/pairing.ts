/** Which sandbox and browser a run has, and what cannot work with them. */
import type { BenchmarkFile } from "../catalog/files.js";
import type { TaskInfo } from "../contracts/draft.js";
import type { Where } from "../contracts/environment.js";
import { BROWSERS, environmentOf, SANDBOXES } from "../environments/index.js";
import type { RunRequest } from "../formats/request.js";
import { oneOf } from "../options/parse.js";
import { InputError } from "../util/errors.js";
import { plural } from "../util/format.js";
import { isLoopback, type Host } from "../util/host.js";

const SHARE_NETWORK = "set BENCH_DOCKER_NETWORK=host";

/** The benchmark's `browser` is a default, so it gives way to an `--env` that lacks it. */
export function pairingOf(
  file: Pick<BenchmarkFile, "env" | "browser"> & { file: string },
  request: Pick<RunRequest, "env" | "browser">,
): Where {
  const environment = oneOf(Object.keys(SANDBOXES))(request.env ?? file.env, "--env");
  const { defaultBrowser } = SANDBOXES[environment]!;
  const asked = request.browser ?? file.browser ?? defaultBrowser;
  const browser = oneOf(Object.keys(BROWSERS))(asked, "--browser");
  const { sandboxes } = BROWSERS[browser]!;
  if (sandboxes.includes(environment)) return { environment, browser };
  if (request.env && !request.browser) return { environment, browser: defaultBrowser };
  const [source, fix] = request.browser
    ? ["--browser", `Use --env ${sandboxes.join(" or ")}`]
    : [`${file.file}: browser`, `Set env = "${sandboxes.join('" or "')}"`];
  throw new InputError(
    `${source}: cannot be "${browser}" in the ${environment} environment. ${fix}.`,
  );
}

/** Refuses tasks that cannot work, and warns of what is unlikely to be meant. */
export function checkPairing(host: Host, selected: Where & { tasks: TaskInfo[] }): void {
  const { tasks } = selected;
  const { sandbox, browser, capabilities } = environmentOf(selected);
  const isRemote = browser.runsOn === "remote";
  const onOneNetwork = !isRemote && sandbox.sharesHostNetwork?.(host.env);
  const who = `the ${selected.browser} browser`;

  const serving = tasks.filter((task) => task.servesSite);
  const reachesTask = onOneNetwork || browser.runsOn === "sandbox" || capabilities.inBrowserVm;
  if (serving.length > 0 && !reachesTask) {
    const others = serving.length < tasks.length ? ", or choose the other tasks with --tasks" : "";
    throw new InputError(
      `--browser: ${who} cannot reach a site that is served inside a container on this machine, ` +
        `as in ${named(serving)}. Use --browser ${sandbox.defaultBrowser} or ` +
        `${isRemote ? "--env kernel" : SHARE_NETWORK}${others}.`,
    );
  }

  // Only a warning: a set-up step of the task may serve the address without saying so.
  const local = tasks.filter(({ startUrl }) => isLoopback(startUrl ?? ""));
  if (local.length === 0 || onOneNetwork || browser.runsOn === "host") return;
  host.log.warn(
    `The start URL of ${named(local)} is on this machine (${new URL(local[0]?.startUrl ?? "").host}), ` +
      `which ${isRemote ? who : "a container"} cannot reach. Let the task serve the site itself, ` +
      `or ${isRemote ? "give it a public address" : SHARE_NETWORK}.`,
  );
}

function named(tasks: TaskInfo[]): string {
  const rest = tasks.length > 1 ? ` and ${plural(tasks.length - 1, "other task")}` : "";
  return `"${tasks[0]?.id}"${rest}`;
}
