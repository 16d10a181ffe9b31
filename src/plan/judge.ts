/** Which tasks need a judge, and which model that is. */
import type { Named } from "../catalog/catalog.js";
import type { BenchmarkFile } from "../catalog/files.js";
import type { Credential, Suite, TaskInfo } from "../contracts/plugin.js";
import { SCORES } from "../formats/checks.js";
import type { PlannedArm } from "../formats/plan.js";
import type { JudgeModel, Scoring } from "../formats/scoring.js";
import { agentCredentials } from "../harbor/driver/keys.js";
import { DEFAULT_JUDGE_MODELS, defaultJudgeModel } from "../judge/default-model.js";
import { credentialsFor, modelCredential } from "../models/name.js";
import { InputError, messageOf } from "../util/errors.js";
import type { Host } from "../util/host.js";

/** What the estimate takes one trial's verdict and comparisons to be. */
const TOKENS_PER_TRIAL = { input: 30_000, cached: 0, output: 600 };

export interface SelectedJudge extends NonNullable<Scoring["judge"]> {
  /** The user named it. */
  isNamed: boolean;
  /** At `TOKENS_PER_TRIAL`. Null when its price is not listed. */
  usdPerTrial: number | null;
}

/** The part of a selection that says what is judged. */
interface Judged {
  tasks: { id: string }[];
  arms: Omit<PlannedArm, "refs" | "configHash">[];
  attempts: number;
  score?: string;
  forJudge?: Set<string>;
  judge?: SelectedJudge;
}

/** The tasks that have facts, or nothing that checks them. */
export function tasksForJudge(suite: Suite, tasks: TaskInfo[]): Set<string> {
  const isUnchecked = ({ score }: TaskInfo): boolean =>
    score === undefined ? suite.selfReported === true : score === SCORES.claimed;
  return new Set(tasks.filter((task) => task.hasFacts || isUnchecked(task)).map(({ id }) => id));
}

export function writtenJudge({ judge, file }: Named<BenchmarkFile>): JudgeModel | undefined {
  const { model, base_url: baseUrl, api_key_env: apiKeyEnv } = judge;
  const fault = (text: string): Error => new InputError(`${file}: judge: ${text}`);
  if (apiKeyEnv && !baseUrl) throw fault("has api_key_env but no base_url. Add one, or remove it.");
  if (baseUrl && !model) throw fault("has base_url but no model. Name one that it serves.");
  if (!model) return undefined;
  try {
    credentialsFor({ model, baseUrl });
  } catch (error) {
    throw fault(`${messageOf(error)} For another model, add its base_url.`);
  }
  return { model, baseUrl, apiKeyEnv };
}

/** A model of the provider whose key the arms use. A key that they do not use is not ours to spend. */
function judgeOfArms({ env }: Host, arms: Judged["arms"]): JudgeModel | undefined {
  const [model] = arms
    .flatMap((arm) => (arm.baseUrl ? [] : agentCredentials(arm, env)))
    .filter(({ name, optional }) => !optional || env[name]?.trim())
    .flatMap(({ name }) =>
      DEFAULT_JUDGE_MODELS.filter((one) => modelCredential(one).name === name),
    );
  return model ? { model } : undefined;
}

/** Undefined where no judge can be had. */
export async function chooseJudge(
  host: Host,
  benchmark: Named<BenchmarkFile>,
  suite: Suite,
  { arms, score }: Pick<Judged, "arms" | "score">,
): Promise<SelectedJudge | undefined> {
  const written = writtenJudge(benchmark);
  const { sample } = benchmark.judge;
  if (!suite.answer) {
    if (!written && !sample) return undefined;
    throw new InputError(
      `${benchmark.file}: judge: the suite ${benchmark.suite} keeps no answer for a judge to check. Remove it.`,
    );
  }
  const isAskedFor = score === SCORES.judge || sample !== undefined;
  const judge =
    written ??
    judgeOfArms(host, arms) ??
    (isAskedFor ? { model: defaultJudgeModel(host.env) } : undefined);
  return judge && priced({ ...judge, sample, isNamed: written !== undefined || isAskedFor });
}

export async function priced(judge: Omit<SelectedJudge, "usdPerTrial">): Promise<SelectedJudge> {
  const { priceOf } = await import("../models/price.js");
  return { ...judge, usdPerTrial: priceOf(judge, TOKENS_PER_TRIAL) };
}

function tasksWantingJudge({ tasks, score, forJudge }: Judged): number {
  if (score !== undefined) return score === SCORES.judge ? tasks.length : 0;
  return tasks.filter(({ id }) => forJudge?.has(id)).length;
}

/** How many of the selection's trials its judge will grade. */
export function trialsToJudge(selection: Judged): number {
  const { judge, tasks, arms, attempts } = selection;
  if (!judge) return 0;
  const perTask = arms.length * attempts;
  const decided = tasksWantingJudge(selection) * perTask;
  return Math.min(tasks.length * perTask, decided + (judge.sample ?? 0));
}

/** How many tasks the agent's claim would decide, in whole or in what their checks leave open. */
export function claimDecides(selection: Judged): number {
  if (selection.score === SCORES.claimed) return selection.tasks.length;
  return selection.judge ? 0 : tasksWantingJudge(selection);
}

/** They are the host's alone: no task is given them for the judge's sake. */
export function judgeCredentials(judge: JudgeModel | undefined): Credential[] {
  const purpose = `the judge ${judge?.model}`;
  return (judge ? credentialsFor(judge) : []).map(({ name }) => ({ name, purpose }));
}

/** The judge's part of a plan's scoring. `withFacts` are the tasks whose drafts have facts. */
export function judgingOf(
  selection: Judged,
  withFacts: Set<string>,
): Pick<Scoring, "judge" | "forJudge"> {
  const ids = selection.tasks.map(({ id }) => id);
  const forJudge = ids.filter((id) => withFacts.has(id) || selection.forJudge?.has(id));
  const needed = forJudge.length > 0 ? { forJudge } : {};
  if (!selection.judge) return needed;
  const { isNamed, usdPerTrial, ...judge } = selection.judge;
  const hasWork = trialsToJudge({ ...selection, forJudge: new Set(forJudge) }) > 0;
  return hasWork ? { ...needed, judge } : needed;
}
