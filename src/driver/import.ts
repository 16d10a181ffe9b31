/** Brings copies of a run into runs/, where it can go on. The copies are left as they are. */
import { existsSync } from "node:fs";
import type { Plan } from "../formats/plan.js";
import { mergeRun } from "../records/copies.js";
import { runFolderOf } from "../records/find.js";
import { runFolder, runLayout } from "../records/layout.js";
import { MASK } from "../records/redact/placeholders.js";
import { readPlan } from "../records/store.js";
import { InputError } from "../util/errors.js";
import { shown } from "../util/files.js";
import type { Host } from "../util/host.js";

/** Gives the plan that is then in runs/. `check` may refuse the run before anything is copied. */
export async function importRun(
  host: Host,
  names: string[],
  check?: (plan: Plan) => unknown,
): Promise<Plan> {
  const copies = names.map((name) => {
    const dir = runFolderOf(host, name);
    return { name, dir, plan: readPlan(runFolder(dir).plan) };
  });
  const first = copies[0]!;
  const other = copies.find((copy) => copy.plan.id !== first.plan.id);
  if (other) {
    throw new InputError(`${first.name} and ${other.name} are different runs. Name copies of one.`);
  }
  await check?.(first.plan);
  const home = runLayout(host.cwd, first.plan.runId);
  refuseOddNames(first.dir, first.plan);
  if (!existsSync(home.plan)) refuseMasked(first.dir, first.plan);
  for (const { dir } of copies.filter((copy) => copy.dir !== home.dir)) {
    await mergeRun(dir, home.dir);
    host.log.info(`Copied ${shown(dir)} to ${shown(home.dir)}, where the run goes on.`);
  }
  return readPlan(home.plan);
}

/** The names may come from elsewhere, and are about to name folders here. */
function refuseOddNames(dir: string, { runId, arms, tasks }: Plan): void {
  const names = [runId, ...arms.map(({ name }) => name), ...tasks.map(({ id }) => id)];
  const odd = names.find((name) => /[/\\]|^\.*$/.test(name));
  if (odd === undefined) return;
  throw new InputError(`${shown(dir)}: its plan has "${odd}" as a name. Export the run again.`);
}

function refuseMasked(dir: string, { benchmark, arms, settings }: Plan): void {
  const browsers = Object.values(settings).flatMap((byTask) =>
    Object.values(byTask).map(({ browser }) => browser),
  );
  if (!JSON.stringify([benchmark.suiteArgs, arms, browsers]).includes(MASK)) return;
  throw new InputError(
    `${shown(dir)}: a credential in its settings was masked, so it cannot go on from this ` +
      "copy. Resume it where it was run.",
  );
}
