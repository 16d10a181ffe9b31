/** A browser that one arm loses again and again, where another arm keeps its own, is no outage. */
import type { TrialSummary } from "../formats/record.js";
import { triesOf, type Trial } from "./run.js";

const BROWSER_CLOSED = "BrowserClosed";
/** One loss may be chance. */
const LEAST_TRIES = 2;

/** Such a trial scores 0 by every measure, whatever its verifier or a judge would say. */
export function closedItsBrowser({ error }: TrialSummary): boolean {
  return error?.type === BROWSER_CLOSED;
}

function lostWhileWorking({ error, calls }: TrialSummary): boolean {
  return error?.kind === "browser_lost" && Boolean(calls?.total);
}

/** The trials, with each of those graded as its arm's failure. Stored records stay as they are. */
export function failClosedBrowsers(trials: Trial[]): Trial[] {
  const blockOf = ({ task, attempt }: Trial): string => `${attempt} ${task}`;
  const graded = new Set(trials.filter(({ status }) => status === "graded").map(blockOf));
  return trials.map((trial) => {
    if (trial.status !== "infra" || !graded.has(blockOf(trial))) return trial;
    const tries = triesOf(trial).filter(({ error }) => error?.kind !== "cancelled");
    const last = tries.at(-1);
    if (!last || tries.length < LEAST_TRIES || !tries.every(lostWhileWorking)) return trial;
    const message = `The browser went away in all ${tries.length} tries, while another arm kept its own. ${last.error?.message}`;
    const record: TrialSummary = {
      ...last,
      status: "graded",
      score: 0,
      rewards: {},
      error: { type: BROWSER_CLOSED, message, kind: null },
    };
    const retried = triesOf(trial).filter((one) => one !== last);
    return { ...trial, status: "graded", record, retried };
  });
}
