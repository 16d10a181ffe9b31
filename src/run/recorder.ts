/** Turns a run's raw trial directories into stored records. */
import { idleRules } from "../formats/tool-rules.js";
import type { Suite } from "../contracts/plugin.js";
import { messageOf } from "../util/errors.js";
import { readTrial } from "../harbor/output/read-trial.js";
import { openTrialDir } from "../harbor/output/trial-dir.js";
import type { Plan } from "../formats/plan.js";
import { secretsIn } from "../records/redact/index.js";
import type { TrialRecord } from "../formats/record.js";
import { pictureFinder, sharePictures } from "../records/attachments.js";
import { writeRecord } from "../records/store.js";
import type { Host } from "../util/host.js";
import type { RunLayout } from "../records/layout.js";

/** Stores the record of one try. */
export type Recorder = (arm: string, trialDir: string) => TrialRecord;

export function createRecorder(host: Host, plan: Plan, layout: RunLayout, suite: Suite): Recorder {
  const options = {
    scoring: plan.scoring,
    secrets: secretsIn(host.env, plan.secretNames),
    strict: plan.redaction === "strict",
    sharesVideo: plan.screenshots === "shared",
    privatePaths: suite.privatePaths,
    classify: suite.classify?.bind(suite),
  };

  const warned = new Set<string>();
  const warnOnce = (warning: string | null | undefined): void => {
    if (!warning || warned.has(warning)) return;
    warned.add(warning);
    host.log.warn(warning);
  };

  // The report has the last word, as a later page may yet offer the tool.
  const unchecked = new Map(plan.arms.map(({ name, tools }) => [name, tools]));
  const checkToolRules = (arm: string, record: TrialRecord): void => {
    const rules = unchecked.get(arm);
    if (!rules || record.status !== "graded") return;
    unchecked.delete(arm);
    const idle = idleRules(rules, [record]).join(", ");
    if (idle) host.log.warn(`Arm ${arm}: ${idle} matched no tool in its first trial.`);
  };

  const picturesOf = pictureFinder(layout.dir, plan);
  return (arm, trialDir) => {
    const record = readTrial(trialDir, { ...options, arm });
    writeRecord(layout.records, record);
    warnOnce(openTrialDir(trialDir).browser?.warning);
    warnOnce(record.detail.video?.problem);
    checkToolRules(arm, record);
    try {
      sharePictures(picturesOf(record, record.detail), layout.dir);
    } catch (error) {
      host.log.warn(`Cannot store the screenshots of ${record.id}: ${messageOf(error)}`);
    }
    return record;
  };
}
