/** Stored runs whose tasks the judge decides. */
import type { Plan } from "../../src/formats/plan.js";
import type { TrialDetail, TrialRecord } from "../../src/formats/record.js";
import { DEFAULT_SCORING, type Scoring } from "../../src/formats/scoring.js";
import { writeRecord } from "../../src/records/store.js";
import { FINALIZE_ANSWER } from "../../src/tasks/outcomes.js";
import { writeJson } from "../../src/util/files.js";
import { aCall, aDetail, aPlan, aRecord } from "./builders.js";

/** The agent claimed success with this answer, and a tool had said "Lamp $12". */
export function answered(
  answer: string,
  fields: Partial<TrialRecord> = {},
  more: Partial<TrialDetail> = {},
) {
  const notes = { "finalize.json": { answer, reasoning: "I am sure.", outcome: "success" } };
  const calls = [aCall({ result: "Lamp $12" })];
  const detail = aDetail({ facts: ["Its price"], calls, notes, ...more });
  return aRecord({ rewards: { reward: 1, claimed: 1 }, detail, ...fields });
}

/** Stores the run as runs/run-1 under `cwd`, and gives that folder. */
export function storeJudged(
  cwd: string,
  records: TrialRecord[],
  scoring: Partial<Scoring> = {},
  fields: Partial<Plan> = {},
) {
  const dir = `${cwd}/runs/run-1`;
  const forJudge = [...new Set(records.map(({ task }) => task))];
  const own = { ...DEFAULT_SCORING, selfReported: true, answer: FINALIZE_ANSWER, forJudge };
  writeJson(`${dir}/plan.json`, aPlan(records, { scoring: { ...own, ...scoring }, ...fields }));
  for (const record of records) writeRecord(`${dir}/records`, record);
  return dir;
}
