/** `bench doctor`: runs every check it can, so that one pass shows all that is wrong. */
import { PARTS } from "../environments/index.js";
import { findHarbor, harborVersion } from "../harbor/driver/install.js";
import { createPlan } from "../plan/create.js";
import { durationsFor } from "../plan/durations.js";
import type { RunRequest } from "../formats/request.js";
import { previewPlan, reviewRun } from "../plan/preview.js";
import { select, type Selection } from "../plan/select.js";
import { createRedactor, secretsIn } from "../records/redact/index.js";
import { ON_FIRST_USE } from "../util/cache.js";
import { messageOf } from "../util/errors.js";
import { plural } from "../util/format.js";
import { git } from "../util/git.js";
import { requireCredentials } from "../plan/credentials.js";
import { judgeCredentials, trialsToJudge } from "../plan/judge.js";
import type { Host } from "../util/host.js";
import { checkLive } from "../driver/live-check.js";
import { preflightOptionsOf, CREDENTIALS, preflightChecks } from "../driver/preflight.js";

/** Prints what it finds, and says whether it passed. */
type RunCheck = (
  subject: string,
  run: () => string | undefined | Promise<string | undefined>,
) => Promise<boolean>;

export async function runDoctor(
  host: Host,
  { benchmark, live }: { benchmark?: string; live?: boolean },
  request: RunRequest,
  print: (line: string, check: { status: string; subject: string; text: string }) => void,
): Promise<boolean> {
  const selection = benchmark ? await select(host, benchmark, request) : undefined;
  const redactor = createRedactor({ secrets: secretsIn(host.env) });
  const show = (mark: string, subject: string, found: string): void => {
    const text = redactor.text(found);
    const line = `${mark.padEnd(5)}${subject.padEnd(13)}${text.replaceAll("\n", `\n${" ".repeat(18)}`)}`;
    print(line, { status: mark.toLowerCase() || "step", subject, text });
  };
  let healthy = true;
  const check: RunCheck = async (subject, run) => {
    try {
      const found = await run();
      if (found) show("ok", subject, found);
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
  if (selection) await checkBenchmark(host, selection, check);
  else {
    // With no benchmark, nothing says which of these is needed.
    const needs = PARTS.flatMap((part) => part.needs ?? []);
    for (const need of needs.sort((a, b) => a.subject.localeCompare(b.subject))) {
      await check(need.subject, async () => {
        const { isMet, text } = await need.check(host.env);
        return isMet ? text : void show("note", need.subject, text);
      });
    }
  }
  if (live && healthy) {
    const subject = { selection, baseImage: request.baseImage };
    await check("Live check", () => checkLive(host, subject, (step) => show("", "", step)));
  }
  return healthy;
}

/** The steps of `planRun`, but for those that cost money or store anything. */
async function checkBenchmark(host: Host, selection: Selection, check: RunCheck): Promise<void> {
  const { benchmark, tasks, arms, request } = selection;
  const preview = previewPlan(selection, durationsFor(host, selection, request.durations));
  reviewRun(host, selection, preview);
  await check(
    "Benchmark",
    () => `${benchmark.name}: ${plural(tasks.length, "task")}, ${plural(arms.length, "arm")}`,
  );
  let hasCredentials = true;
  for (const step of preflightChecks(host, selection, preflightOptionsOf(selection, preview))) {
    if (step.needsCredentials && !hasCredentials) continue;
    const passed = await check(step.subject, () => step.run());
    if (step.subject === CREDENTIALS) hasCredentials = passed;
  }
  if (!hasCredentials) return;
  await check("Judge", () => {
    if (trialsToJudge(selection) === 0) return undefined;
    requireCredentials(host, judgeCredentials(selection.judge));
    return selection.judge!.model;
  });
  await check("Tasks", async () => {
    // A configurator may call a model.
    const unconfigured = arms.map((arm) => ({ ...arm, configurator: null }));
    await createPlan(host, { ...selection, arms: unconfigured }, preview);
    return "each can be prepared under every arm";
  });
}
