/** Which search a command goes on with, if any. */
import { basename } from "node:path";
import type { RunRequest } from "../../formats/request.js";
import { SPLITS, type Tune } from "../../formats/tune.js";
import { nameOf, type Option } from "../../options/option.js";
import { LIMITS, REQUEST } from "../../options/request.js";
import type { Subject } from "../../plan/tune/select.js";
import { compareVersions } from "../../plan/version/compare.js";
import { LATEST } from "../../records/find.js";
import { readTune, tuneFolders } from "../../records/tunes.js";
import { InputError, isUserError } from "../../util/errors.js";
import { canonicalJson, hashOf } from "../../util/hash.js";
import type { Host } from "../../util/host.js";
import { suggest } from "../../util/suggest.js";

export type SearchRequest = Pick<Tune, "benchmark" | "arm" | "request" | "proposeHash" | "wanted">;

/** The flags that can change a result. */
function withoutLimits(request: RunRequest): [keyof RunRequest, unknown][] {
  const entries = Object.entries(request) as [keyof RunRequest, unknown][];
  return entries.filter(([key]) => !(key in LIMITS));
}

/** The same for two commands that differ only in their limits. */
export function keyOf({ benchmark, arm, request, proposeHash, wanted }: SearchRequest): string {
  return hashOf(
    [benchmark, arm, Object.fromEntries(withoutLimits(request)), proposeHash, wanted],
    16,
  );
}

/** The search that `--resume` names. The first command may be repeated with it, and not changed. */
export function namedTune(host: Host, name: string, given: Partial<SearchRequest>): Tune {
  const dirs = tuneFolders(host.cwd);
  const ids = dirs.map((dir) => basename(dir));
  const dir = dirs[name === LATEST ? 0 : ids.indexOf(basename(name))];
  if (!dir) {
    const fix = ids.length > 0 ? suggest(name, [...ids, LATEST]) : "This folder has none yet.";
    throw new InputError(`--resume: there is no search "${name}". ${fix}`);
  }
  const tune = readTune(dir);
  const pairs: [flag: string, given: unknown, kept: unknown][] = [
    ["BENCHMARK", given.benchmark, tune.benchmark],
    ["--arm", given.arm, tune.arm],
    ["--propose", given.proposeHash, tune.proposeHash],
    ["--candidates", given.wanted, tune.wanted],
    ...withoutLimits(given.request ?? {}).map(([key, value]): [string, unknown, unknown] => [
      `--${nameOf(key, REQUEST[key] as Option)}`,
      value,
      tune.request[key] ?? null,
    ]),
  ];
  const [flag] =
    pairs.find(([, is, was]) => is !== undefined && canonicalJson(is) !== canonicalJson(was)) ?? [];
  if (!flag) return tune;
  throw new InputError(
    `${flag} differs from the search ${tune.id}. Give what it was started with, or start a new one.`,
  );
}

/** A task that has moved from train to test was in the digest, and would no longer be held out. */
export function requireSameTasks(tune: Tune, { tasks }: Subject): void {
  const moved = SPLITS.find(
    (split) =>
      canonicalJson(tune.tasks[split].toSorted()) !== canonicalJson(tasks[split].toSorted()),
  );
  if (!moved) return;
  throw new InputError(
    `The ${moved} split has other tasks than when the search ${tune.id} began. Restore them, or start a new one.`,
  );
}

/** The latest search of the same command, if it is unfinished and began with what `start` has. */
export async function leftUnfinished(
  host: Host,
  asked: SearchRequest,
  subject: Subject,
  start: string,
): Promise<Tune | undefined> {
  const tunes = tuneFolders(host.cwd).flatMap((dir) => {
    try {
      return readTune(dir);
    } catch (error) {
      if (!isUserError(error)) throw error;
      host.log.warn(error.message);
      return [];
    }
  });
  const tune = tunes.find((one) => keyOf(one) === keyOf(asked));
  if (!tune || tune.isFinished) return undefined;
  if (tune.start === start) return tune;
  const [then, now] = [await subject.versionAt(tune.start), await subject.versionAt(start)];
  const { parts, testFiles } = await compareVersions(host, subject.selection, [then, now]);
  if (parts.length + testFiles.length === 0) return tune;
  host.log.warn(
    `Starting a new search, as the project has changed since the unfinished one began. ` +
      `To finish that one instead, press Ctrl-C and add --resume ${tune.id}`,
  );
  return undefined;
}
