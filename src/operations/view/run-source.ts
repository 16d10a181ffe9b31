/** The data behind the page of one run, of two, or of a search, read from their folders when it is asked for. */
import { compareRuns } from "../../analysis/across/model.js";
import { buildReport } from "../../analysis/compare/model.js";
import { tuneResult } from "../../analysis/tune/result.js";
import { openRound, patchFile, readTune, roundFolder } from "../../records/tunes.js";
import { tunePage } from "../../report/html/tune.js";
import { toolsOf } from "../../formats/calls.js";
import type { Picture } from "../../records/attachments.js";
import { isLocked } from "../../records/lock.js";
import { shareablePlan } from "../../records/redact/settings.js";
import type { OpenedRun, Run } from "../../records/run.js";
import { folderStamp, runStamp } from "../../records/watch.js";
import { workingTrials } from "../../records/working.js";
import type { Live, RunPage, ToolCalls, TrialView } from "../../report/html/data.js";
import { runPage, type Viewed } from "../../report/html/run-page.js";
import { CallIndex } from "../../report/html/tool-calls.js";
import { trialView } from "../../report/html/trial-view.js";
import { outcomeOf, trialModel } from "../../report/trial.js";
import { historyOf, trendOf } from "../../results/history.js";
import { order } from "../../util/hash.js";
import type { Host } from "../../util/host.js";

const LATEST_RESULTS = 6;

/** `version` is cheap to get, and changes whenever what `read` gives may. */
export interface Resource {
  version: unknown;
  read(): unknown;
}

export interface Watched {
  dir: string;
  load(): OpenedRun;
}

/** Private pictures are not redacted, so they go only to a browser that `hasKey`. */
export interface RunSource {
  /** The page, or the part of it that the query names. */
  data(query: URLSearchParams, hasKey: boolean): Resource;
  /** Only a picture that the record of that id names, and only if the file is that picture. */
  picture(recordId: string, file: string, hasKey: boolean): Buffer | undefined;
}

function open(host: Host, watched: Watched[]): Viewed {
  const [run, second] = watched.map(({ load }) => {
    const loaded = load();
    return { ...loaded, plan: shareablePlan(loaded.plan!) };
  });
  if (second) {
    const { joined, report, runs } = compareRuns([run!, second]);
    return { run: joined, report, runs };
  }
  const report = buildReport(run!);
  const trend = trendOf(host, { dir: watched[0]!.dir, plan: run!.plan }, report.score.name);
  return { run: run!, report, trend };
}

function latestResults({ trials }: Run): Live["finished"] {
  return trials
    .filter(({ record }) => record)
    .sort((a, b) => order(b.record!.finishedAt ?? "", a.record!.finishedAt ?? ""))
    .slice(0, LATEST_RESULTS)
    .map((trial) => {
      const { arm, task, attempt, record } = trial;
      return { arm, task, attempt, outcome: outcomeOf(trial), agentSeconds: record!.agentSeconds };
    });
}

function taskPart(viewed: Viewed, task: string, hasKey: boolean): TrialView[] {
  return viewed.run.trials
    .filter((trial) => trial.task === task)
    .map((trial) => {
      const urlOf = ({ file, shared }: Picture): string | undefined =>
        shared || hasKey ? `pictures/${encodeURIComponent(trial.record!.id)}/${file}` : undefined;
      const { view, pictures } = trialView(viewed, trial, urlOf);
      return { ...view, needsKey: pictures.some((picture) => !urlOf(picture)) };
    });
}

/** The tallies say which trials can hold a call of interest, so that only those are read. */
function toolPart({ run }: Viewed, tool: string): ToolCalls {
  const calls = new CallIndex();
  for (const trial of run.trials) {
    const tallies = trial.record ? toolsOf(trial.record) : {};
    if (Object.hasOwn(tallies, tool) && calls.wants(tool, trial.arm, tallies[tool]!)) {
      calls.add(trialModel(run, trial));
    }
  }
  return calls.of(tool);
}

export function runSource(host: Host, watched: Watched[]): RunSource {
  const stampNow = (): string =>
    watched.map(({ dir }) => runStamp(dir) + folderStamp(historyOf(host, dir))).join();
  let kept: { stamp: string; viewed: Viewed; page: RunPage } | undefined;
  const at = (stamp: string): NonNullable<typeof kept> => {
    if (kept?.stamp === stamp) return kept;
    const viewed = open(host, watched);
    return (kept = { stamp, viewed, page: runPage(viewed) });
  };
  return {
    data(query, hasKey) {
      // Asked before the results are, so that a run never looks ended while it lacks its last ones.
      const { dir } = watched[0]!;
      const working = watched.length === 1 && isLocked(dir) ? workingTrials(dir) : undefined;
      const stamp = stampNow();
      const [task, tool] = [query.get("task"), query.get("tool")];
      if (task !== null)
        return { version: stamp, read: () => taskPart(at(stamp).viewed, task, hasKey) };
      if (tool !== null) return { version: stamp, read: () => toolPart(at(stamp).viewed, tool) };
      const read = (): RunPage => {
        const { page, viewed } = at(stamp);
        return { ...page, live: working && { working, finished: latestResults(viewed.run) } };
      };
      return { version: [stamp, working ?? null], read };
    },
    picture(recordId, file, hasKey) {
      const { run } = (kept ?? at(stampNow())).viewed;
      return run
        .pictures(recordId)
        .find((picture) => picture.file === file && (picture.shared || hasKey))
        ?.read()?.data;
    },
  };
}

export function tuneSource(dir: string): RunSource {
  return {
    data() {
      const tune = readTune(dir);
      const read = (): unknown => {
        const rounds = tune.rounds.map((round) => openRound(dir, round));
        return tunePage(tuneResult(tune, rounds, (name) => patchFile(dir, name)));
      };
      return { version: [tune, tune.rounds.map((one) => runStamp(roundFolder(dir, one)))], read };
    },
    picture: () => undefined,
  };
}
