/** Checks, before any trial is paid for, the score that a user chose to decide a run. */
import { distance } from "fastest-levenshtein";
import type { Named } from "../catalog/catalog.js";
import type { BenchmarkFile } from "../catalog/files.js";
import { scoringOf } from "../catalog/scoring.js";
import type { Suite } from "../contracts/plugin.js";
import { SCORES } from "../formats/checks.js";
import { InputError } from "../util/errors.js";
import type { Host } from "../util/host.js";
import { suggest } from "../util/suggest.js";
import type { RunRequest } from "../formats/request.js";

/** A name this few letters from a known one is a slip, and not another reward. */
const SLIP = 2;

/** Undefined when each task keeps its default. */
export function scoreOf(
  host: Host,
  benchmark: Named<BenchmarkFile>,
  suite: Suite,
  request: Pick<RunRequest, "score">,
): string | undefined {
  const name = request.score ?? benchmark.score;
  if (name === undefined) return undefined;
  const source = request.score ? `--score ${name}` : `${benchmark.file}: score "${name}"`;
  if (name === SCORES.judge && !suite.answer) {
    throw new InputError(
      `${source}: the suite ${benchmark.suite} keeps no answer for a judge to check. Choose another score.`,
    );
  }
  const { primaryScore, columns } = scoringOf(suite, []);
  const shown = columns.flatMap((column) => ("reward" in column ? column.reward : []));
  const known = [...new Set([...Object.values(SCORES), primaryScore, ...shown])];
  if (known.includes(name)) return name;
  if (
    known.some(
      (other) => distance(other, name.toLowerCase()) <= SLIP && !name.startsWith(`${other}_`),
    )
  ) {
    throw new InputError(`${source}: there is no such score. ${suggest(name, known)}`);
  }
  // Only the verifier knows all of its rewards.
  host.log.warn(
    `${source}: the suite ${benchmark.suite} declares no such reward. ` +
      "A trial whose verifier does not write it will be ungraded.",
  );
  return name;
}
