/** `bench tune`: a digest, candidates, rounds that leave one of them, and its comparison on the test split. */
import { existsSync } from "node:fs";
import { join } from "node:path";
import { budgetOf } from "../../analysis/tune/budget.js";
import { pastRounds, tuneResult, type TuneResult } from "../../analysis/tune/result.js";
import { LEAST_TEST_ATTEMPTS, nextRound } from "../../analysis/tune/rule.js";
import type { RunRequest } from "../../formats/request.js";
import { START, TUNE, type Tune } from "../../formats/tune.js";
import { newRunId } from "../../plan/create.js";
import { limitsOf } from "../../plan/settings.js";
import { selectSubject, type Subject } from "../../plan/tune/select.js";
import { commitWorkingTree } from "../../plan/version/working-tree.js";
import { runFolder, runLayout } from "../../records/layout.js";
import { withLock } from "../../records/lock.js";
import { digestFile, patchFile, readTune, stateFile, writeTune } from "../../records/tunes.js";
import { renderDigest } from "../../report/digest.js";
import { renderPage } from "../../report/html/file.js";
import { tunePage } from "../../report/html/tune.js";
import { InputError } from "../../util/errors.js";
import { writeAtomic, writeJson } from "../../util/files.js";
import { dollars } from "../../util/format.js";
import { hashOf } from "../../util/hash.js";
import type { Host } from "../../util/host.js";
import { cacheDir } from "../../util/paths.js";
import { keyOf, leftUnfinished, namedTune, requireSameTasks, type SearchRequest } from "./find.js";
import { propose, proposeSeconds, dryRun } from "./propose.js";
import { Pause, playRound, roundsOf, type Search } from "./round.js";

const DEFAULT_CANDIDATES = 8;

export interface TuneCommand extends Pick<Search, "reporter"> {
  request: RunRequest;
  benchmark?: string;
  arm?: string;
  propose?: string;
  candidates?: number;
  resume?: string;
  restart?: boolean;
}

/** The whole of the search. It skips each step that an earlier process has done. */
async function continueSearch(search: Search, command: string | undefined): Promise<void> {
  const { host, dir, tune, capUsd, save } = search;
  if (tune.rounds[0]?.state !== "done") await playRound(search, { kind: "digest", arms: [START] });
  const digested = roundsOf(search)[0]!.run!;
  writeAtomic(digestFile(dir), renderDigest(digested));
  host.maskVariables?.(digested.plan!.secretNames);

  const { leftUsd, reserveUsd, testAttempts } = budgetOf(tune, roundsOf(search), [], capUsd);
  if (tune.candidates.length < tune.wanted && leftUsd < reserveUsd) {
    throw new Pause(
      `The test needs about ${dollars(reserveUsd)} for ${testAttempts} attempts, and the cap has ` +
        `${dollars(Math.max(0, leftUsd))} left. Raise --max-cost to go on.`,
    );
  }
  while (tune.candidates.length < tune.wanted) {
    tune.candidates.push(await propose(search, command!, digested.plan!.secretNames));
    save();
  }

  const entrants = tune.candidates.filter(({ fault }) => !fault).map(({ name }) => name);
  for (let next; (next = nextRound(entrants, pastRounds(roundsOf(search))));) {
    await playRound(search, next);
  }
  tune.isFinished = true;
  save();
}

function runSearch(
  host: Host,
  found: Tune,
  subject: Subject,
  { propose: command, reporter }: TuneCommand,
): Promise<TuneResult> {
  const { dir } = runLayout(host.cwd, found.id);
  return withLock(dir, found.id, async (lost) => {
    // Read under the lock: whoever held it last may have gone on.
    const tune = existsSync(stateFile(dir)) ? readTune(dir) : found;
    const { request, limits } = subject.selection;
    const save = (): void => {
      lost.throwIfAborted();
      writeTune(dir, tune);
    };
    const capUsd = limits.maxCostUsd ?? Infinity;
    const search = { host, dir, tune, subject, capUsd, reporter, save };
    if (!tune.isFinished) {
      requireSameTasks(tune, subject);
      // A cap that was raised holds for later resumes too.
      tune.request = { ...tune.request, maxCostUsd: request.maxCostUsd };
      save();
      await continueSearch(search, command).catch((error: unknown) => {
        if (!(error instanceof Pause)) throw error;
        host.log.warn(error.message);
      });
    }
    const result = tuneResult(tune, roundsOf(search), (name) => patchFile(dir, name));
    writeJson(runFolder(dir).json, result);
    writeAtomic(runFolder(dir).html, renderPage(tunePage(result)));
    host.log.info(`\nReport to explore: ${runFolder(dir).html}\n`);
    return result;
  });
}

async function resumeTune(host: Host, name: string, command: TuneCommand): Promise<TuneResult> {
  const { benchmark, arm, request, propose: text, candidates: wanted, restart } = command;
  if (restart) throw new InputError("--restart: does not go with --resume. Leave one out.");
  const proposeHash = text && hashOf(text, 16);
  const tune = namedTune(host, name, { benchmark, arm, request, proposeHash, wanted });
  if (!text && tune.candidates.length < tune.wanted) {
    throw new InputError(
      `--propose: is missing, and the search ${tune.id} has candidates left to make. Give the same command again.`,
    );
  }
  const subject = await selectSubject(host, { ...tune, request: { ...tune.request, ...request } });
  host.log.info(`Resuming the search ${tune.id}.`);
  return runSearch(host, tune, subject, command);
}

function searchRequestOf({
  benchmark,
  arm,
  propose: text,
  candidates,
  request,
}: TuneCommand): SearchRequest {
  if (!benchmark || !arm || !text) {
    const missing = !benchmark ? "BENCHMARK" : !arm ? "--arm" : "--propose";
    throw new InputError(
      `${missing}: is missing. Write: bench tune BENCHMARK --arm NAME --propose COMMAND`,
    );
  }
  if (request.attempts !== undefined && request.attempts < LEAST_TEST_ATTEMPTS) {
    throw new InputError(
      `--attempts: the test needs ${LEAST_TEST_ATTEMPTS} or more. Raise it, or leave it out.`,
    );
  }
  const wanted = candidates ?? DEFAULT_CANDIDATES;
  // Throws if the widest round could not run side by side.
  limitsOf(request, Math.max(2, wanted), { concurrency: 1 });
  return { benchmark, arm, request, proposeHash: hashOf(text, 16), wanted };
}

/** The same command goes on with the search that it left unfinished, unless `restart` is set. */
export async function runTune(host: Host, command: TuneCommand): Promise<TuneResult> {
  proposeSeconds(host);
  if (command.resume) return resumeTune(host, command.resume, command);
  const asked = searchRequestOf(command);
  const subject = await selectSubject(host, asked);
  const start = await commitWorkingTree(host, host.cwd);
  // Held from before the search exists, so that the same command started twice pays once.
  const claim = join(cacheDir(host.env), "tunes", hashOf([host.cwd, keyOf(asked)]));
  return withLock(claim, "of this search", async () => {
    const earlier = command.restart ? undefined : await leftUnfinished(host, asked, subject, start);
    if (earlier) {
      host.log.info(`Resuming the search ${earlier.id}. To start afresh, add --restart.`);
      return runSearch(host, earlier, subject, command);
    }
    await dryRun(host, subject, await subject.versionAt(start));
    const tune: Tune = {
      ...TUNE,
      id: `${newRunId()}-tune`,
      createdAt: new Date().toISOString(),
      ...asked,
      // The consent to unconfined agents is given anew each time.
      request: { ...asked.request, allowLocalAgents: undefined },
      start,
      tasks: subject.tasks,
      candidates: [],
      rounds: [],
      isFinished: false,
    };
    host.log.info(`Search     ${tune.id}`);
    for (const { id, reason } of subject.selection.skipped) {
      host.log.info(`Skipped    ${id}: ${reason}`);
    }
    return runSearch(host, tune, subject, command);
  });
}
