/** Brings an exported or downloaded run into runs/, where it can go on. */
import { existsSync } from "node:fs";
import { join } from "node:path";
import type { Plan } from "../formats/plan.js";
import { readPlan, loadRun, writeOutcome, writeRecord } from "../records/store.js";
import { sharePictures } from "../records/attachments.js";
import { runLayout } from "../records/layout.js";
import { MASK } from "../records/redact/placeholders.js";
import { triesOf } from "../records/run.js";
import { InputError } from "../util/errors.js";
import { shown, writeJson } from "../util/files.js";
import { canonicalJson, hashOf } from "../util/hash.js";
import type { Host } from "../util/host.js";
import { lockRun } from "../records/lock.js";

/** `dir` is left as it is. A copy of the run that is here already gains what it lacks. */
export async function adoptRun(host: Host, dir: string, plan: Plan): Promise<void> {
  const home = runLayout(host.cwd, plan.runId);
  if (dir === home.dir) return;
  if (!existsSync(home.plan)) {
    refuseUnrunnable(dir, plan);
    writeJson(home.plan, plan);
  }
  const unlock = await lockRun(host, plan.runId);
  try {
    const own = readPlan(home.plan);
    if (own.id !== plan.id) {
      throw new InputError(
        `${shown(home.dir)} holds another run than ${shown(dir)}, under the same id. Move it away.`,
      );
    }
    const known = new Set(own.waves.map(canonicalJson));
    const added = plan.waves.filter((wave) => !known.has(canonicalJson(wave)));
    if (added.length > 0) writeJson(home.plan, { ...own, waves: [...own.waves, ...added] });

    const run = loadRun(dir, plan);
    const records = join(home.records, `from-${hashOf(dir)}`);
    for (const outcome of run.outcomes) writeOutcome(records, outcome);
    for (const { id } of run.trials.flatMap(triesOf)) {
      const record = run.record(id);
      if (!record) continue;
      writeRecord(records, record);
      sharePictures(run.pictures(id, record.detail), home.dir);
    }
    if (run.judgements && !existsSync(home.judgements)) writeJson(home.judgements, run.judgements);
    for (const { source, reason } of run.problems) {
      host.log.warn(`Going on without ${shown(join(dir, source))}, which ${reason}`);
    }
    host.log.info(`Copied ${shown(dir)} to ${shown(home.dir)}, where the run goes on.`);
  } finally {
    await unlock();
  }
}

function refuseUnrunnable(dir: string, { runId, benchmark, arms, tasks, settings }: Plan): void {
  // They come from elsewhere, and are about to name folders here.
  const names = [runId, ...arms.map(({ name }) => name), ...tasks.map(({ id }) => id)];
  const odd = names.find((name) => /[/\\]|^\.*$/.test(name));
  if (odd !== undefined) {
    throw new InputError(`${shown(dir)}: its plan has "${odd}" as a name. Export the run again.`);
  }
  const browsers = Object.values(settings).flatMap((byTask) =>
    Object.values(byTask).map(({ browser }) => browser),
  );
  if (JSON.stringify([benchmark.suiteArgs, arms, browsers]).includes(MASK)) {
    throw new InputError(
      `${shown(dir)}: a credential in its settings was masked, so it cannot go on from this ` +
        "copy. Resume it where it was run.",
    );
  }
}
