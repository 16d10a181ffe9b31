/** `bench doctor`: runs every check it can, so that one pass shows all that is wrong. */
import { messageOf } from "../util/errors.js";
import { findChromium } from "../environments/browsers/chromium/install.js";
import { findHarbor, harborVersion } from "../harbor/driver/install.js";
import { liveCheck } from "../environments/sandboxes/kernel/live-check.js";
import { DEFAULT_BASE_IMAGE } from "../plan/flags.js";
import type { RunOptions } from "../plan/options.js";
import { select, type Selection } from "../plan/select.js";
import { createRedactor, secretsIn } from "../records/redact/index.js";
import { plural } from "../util/format.js";
import { credentialsOf, requireCredentials } from "../plan/credentials.js";
import { environmentOf } from "../environments/index.js";
import { checkAgents } from "./preflight.js";
import { git } from "../util/git.js";
import type { Host } from "../util/host.js";

const ON_FIRST_USE = "is not installed yet; the first run that needs it installs it";

/** Prints what it finds, and says whether it passed. */
type Check = (subject: string, look: () => string | Promise<string>) => Promise<boolean>;

export async function examine(
  host: Host,
  { benchmark, live }: { benchmark?: string; live?: boolean },
  options: RunOptions,
  print: (line: string) => void,
): Promise<boolean> {
  const selection = benchmark ? await select(host, benchmark, options) : undefined;
  const redactor = createRedactor({ secrets: secretsIn(host.env) });
  const show = (mark: string, subject: string, text: string): void =>
    print(
      `${mark.padEnd(5)}${subject.padEnd(13)}${redactor.text(text).replaceAll("\n", `\n${" ".repeat(18)}`)}`,
    );
  let healthy = true;
  const check: Check = async (subject, look) => {
    try {
      show("ok", subject, await look());
      return true;
    } catch (error) {
      show("FAIL", subject, messageOf(error));
      return (healthy = false);
    }
  };

  await check("Node", () => process.version);
  await check("git", () => git(host, ["--version"]));
  await check("Harbor", () => {
    const dir = findHarbor(host.env);
    return `${harborVersion()} ${dir ? `in ${dir}` : ON_FIRST_USE}`;
  });
  if (selection?.environment !== "kernel")
    await check("Chromium", () => findChromium(host.env) ?? ON_FIRST_USE);
  if (selection) await checkBenchmark(host, selection, check);
  if (live && healthy) {
    await check("Live check", async () => {
      requireCredentials(host, environmentOf("kernel").credentials);
      const images = {
        base: options.baseImage ?? DEFAULT_BASE_IMAGE,
        registry: options.registry ?? null,
      };
      await liveCheck(host, images, (step) => show("", "", step));
      return "a container ran in a Kernel browser's VM";
    });
  }
  return healthy;
}

async function checkBenchmark(host: Host, selection: Selection, check: Check): Promise<void> {
  const { benchmark, tasks, arms, environment, limits } = selection;
  await check(
    "Benchmark",
    () => `${benchmark.name}: ${plural(tasks.length, "task")}, ${plural(arms.length, "arm")}`,
  );
  const hasCredentials = await check("Credentials", async () => {
    const credentials = await credentialsOf(host, selection);
    requireCredentials(host, credentials);
    const set = [...new Set(credentials.map(({ name }) => name))].filter((name) => host.env[name]);
    return set.length > 0 ? `set: ${set.join(", ")}` : "none needed";
  });
  if (!hasCredentials) return;
  await check("Agents", async () => {
    await checkAgents(host, selection);
    return [...new Set(arms.map(({ agent }) => agent))].join(", ");
  });
  if (environment !== "kernel") return;
  await check("Kernel", async () =>
    (await environmentOf(environment).preflight(host, limits.maxBrowsers)).join("\n"),
  );
}
