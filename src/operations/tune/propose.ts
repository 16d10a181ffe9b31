/** Makes one candidate. Whatever goes wrong with it costs that candidate alone. */
import { closeSync, cpSync, mkdtempSync, openSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { execa } from "execa";
import { linesOf, quotedTasks } from "../../analysis/tune/quotes.js";
import { preflight } from "../../driver/preflight.js";
import { untilSignal } from "../../driver/process.js";
import { expectedBy } from "../../driver/replay.js";
import type { Plan } from "../../formats/plan.js";
import type { Candidate } from "../../formats/tune.js";
import { createPlan } from "../../plan/create.js";
import { previewPlan } from "../../plan/preview.js";
import { openScratch } from "../../plan/tune/scratch.js";
import type { Subject } from "../../plan/tune/select.js";
import { compareVersions } from "../../plan/version/compare.js";
import type { Version } from "../../plan/version/index.js";
import { createPreparer } from "../../prepare/preparer.js";
import { createRedactor, secretsIn } from "../../records/redact/index.js";
import { digestFile, patchFile } from "../../records/tunes.js";
import { InputError, isUserError } from "../../util/errors.js";
import { writeAtomic } from "../../util/files.js";
import { some } from "../../util/format.js";
import { git } from "../../util/git.js";
import { secondsSetting, silent, type Host } from "../../util/host.js";
import { killGroup } from "../../util/process.js";
import { withoutStack } from "../../util/text.js";
import { Pause, type Search } from "./round.js";

const DEFAULT_PROPOSE_SECONDS = 1800;
const QUOTED_LINES = 15;
/** They would lead a proposer, or the git that it runs, back to the real project. */
const WAYS_BACK = /^(GIT_(DIR|WORK_TREE|INDEX_FILE)|OLDPWD|INIT_CWD|npm_config_local_prefix)$/;

export function proposeSeconds({ env }: Host): number {
  return secondsSetting(env, "BENCH_PROPOSE_SECONDS", DEFAULT_PROPOSE_SECONDS);
}

/** Plans a version on the tasks of every split, and stores nothing. A configurator would cost money. */
export async function dryRun(host: Host, { selection }: Subject, of: Version): Promise<Plan> {
  const planned = { ...selection, arms: [{ ...of.arm, configurator: null }], attempts: 1 };
  const quiet = silent(host);
  const { allowLocalAgents } = selection.request;
  await preflight(quiet, planned, { browsers: 1, allowLocalAgents });
  return createPlan(quiet, planned, previewPlan(planned));
}

/** Gives why it failed, if it did. Its output goes to a file, as a pipe would wait for its children. */
function runProposer(
  host: Host,
  command: string,
  { cwd, log, variables }: { cwd: string; log: string; variables: Record<string, string> },
): Promise<string | undefined> {
  const inherited = Object.entries(host.env).filter(([name]) => !WAYS_BACK.test(name));
  const limit = proposeSeconds(host);
  return untilSignal(host.log, async (cancelSignal) => {
    const file = openSync(log, "w", 0o600);
    const child = execa("bash", ["-c", command], {
      cwd,
      env: { ...Object.fromEntries(inherited), PWD: cwd, ...variables },
      extendEnv: false,
      // The library's types list only the first few descriptors.
      stdio: ["ignore", file as 3, file as 3],
      detached: true,
      timeout: limit * 1000,
      cancelSignal,
      reject: false,
    });
    const { failed, timedOut, exitCode, signal } = await child;
    closeSync(file);
    killGroup(child.pid);
    if (cancelSignal.aborted) throw new Pause("The search was cancelled.");
    if (!failed) return undefined;
    const how = timedOut
      ? `took over ${limit} s, which BENCH_PROPOSE_SECONDS can raise`
      : `ended with ${signal ?? `exit code ${exitCode}`}`;
    const said = withoutStack(readFileSync(log, "utf8")).trim().split("\n");
    return `The command ${how}. ${said.slice(-QUOTED_LINES).join("\n")}`.trim();
  });
}

async function trainAnswers({ host, subject, tune }: Search): Promise<Map<string, string[]>> {
  const preparer = await createPreparer(host, subject.selection);
  const answers = new Map<string, string[]>();
  for (const id of tune.tasks.train) {
    const task = await preparer.generate(id);
    answers.set(id, [...expectedBy(task), ...task.facts]);
  }
  return answers;
}

/** The free checks. A fault that the starting version has too is the machine's, and is thrown. */
async function checkCandidate(search: Search, commit: string): Promise<Partial<Candidate>> {
  const { host, subject, tune } = search;
  const start = await subject.versionAt(tune.start);
  try {
    const version = await subject.versionAt(commit);
    const differences = await compareVersions(host, subject.selection, [start, version]);
    const { parts, files, hash, obstacles } = differences;
    if (obstacles.length > 0) throw new InputError(obstacles.join(" "));
    if (parts.length === 0) {
      return { fault: { kind: "unchanged", message: `It changed only ${some(files)}.` } };
    }
    const twin = tune.candidates.find((earlier) => earlier.hash === hash);
    if (twin) return { fault: { kind: "duplicate", message: `It is the same as ${twin.name}.` } };
    await dryRun(host, subject, version);
    return { hash };
  } catch (error) {
    if (!isUserError(error)) throw error;
    await dryRun(host, subject, start);
    return { fault: { kind: "invalid", message: error.message } };
  }
}

async function make(
  search: Search,
  { command, name, number }: { command: string; name: string; number: number },
  { temporary, secrets }: { temporary: string; secrets: string[] },
): Promise<Partial<Candidate>> {
  const { host, dir, subject, tune } = search;
  const scratch = await openScratch(host, subject, tune.start, temporary);
  // A copy, so that its path does not lead to the runs of the other splits.
  const digest = join(temporary, "digest.md");
  cpSync(digestFile(dir), digest);
  const failure = await runProposer(host, command, {
    cwd: join(scratch.top, subject.project.prefix),
    log: join(temporary, "output"),
    variables: {
      BENCH_DIGEST: digest,
      BENCH_CANDIDATE: String(number),
      GIT_CEILING_DIRECTORIES: temporary,
    },
  });
  if (failure) return { fault: { kind: "proposer_failed", message: failure } };

  const made = await scratch.commit().catch((error: unknown) => {
    if (isUserError(error)) return error;
    throw error;
  });
  if (made instanceof Error) return { fault: { kind: "invalid", message: made.message } };
  if (!made) return { fault: { kind: "unchanged", message: "" } };
  const file = join(temporary, "patch");
  const diff = ["diff-tree", "--patch", "--binary", `--output=${file}`, tune.start, made.commit];
  await git(host, diff, subject.project.repository);
  const patch = readFileSync(file);
  const added = linesOf(patch.toString(), "+");
  if (secrets.some((secret) => added.includes(secret))) {
    const message = "It holds the value of a secret variable, so its patch was not kept.";
    return { fault: { kind: "invalid", message } };
  }
  writeAtomic(patchFile(dir, name), patch);
  const quotes = quotedTasks(patch.toString(), await trainAnswers(search));
  return { ...made, quotes, ...(await checkCandidate(search, made.commit)) };
}

/** `secretNames` are the variables that the trials use. */
export async function propose(
  search: Search,
  command: string,
  secretNames: string[],
): Promise<Candidate> {
  const { host, tune } = search;
  const number = tune.candidates.length + 1;
  const name = `candidate-${number}`;
  host.log.info(`Proposing ${name} of ${tune.wanted}.`);
  const secrets = secretsIn(host.env, secretNames);
  const temporary = mkdtempSync(join(tmpdir(), "bench-propose-"));
  try {
    const { fault, ...made } = await make(
      search,
      { command, name, number },
      { temporary, secrets },
    );
    const message = fault && createRedactor({ secrets }).text(fault.message);
    if (fault) host.log.warn(`${name} is left out. ${message || "It changed nothing."}`);
    const empty = { name, commit: null, hash: null, files: [], quotes: [] };
    return { ...empty, ...made, fault: fault ? { kind: fault.kind, message: message! } : null };
  } finally {
    rmSync(temporary, { recursive: true, force: true });
  }
}
