/** A run that is still going: how far it is, what works now, and what came in last. */
import type { VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import type { ArmSummary } from "../../../analysis/compare/arms.js";
import type { TrialId } from "../../../analysis/compare/facts.js";
import { plural, seconds } from "../../../util/format.js";
import type { Live } from "../data.js";
import { Badge, Note, OUTCOME_NAMES, type Children } from "./ui.js";
import { TaskLink } from "./words.js";

function Elapsed({ since }: { since: string }): VNode {
  const [now, setNow] = useState(Date.now);
  useEffect(() => {
    const timer = setInterval(() => setNow(Date.now()), 1000);
    return () => clearInterval(timer);
  }, []);
  return <>{Math.max(0, Math.floor((now - Date.parse(since)) / 1000))} s</>;
}

const keyOf = ({ arm, task, attempt }: TrialId): string => JSON.stringify([arm, task, attempt]);

function Line({ trial, children }: { trial: TrialId } & Children): VNode {
  return (
    <li>
      <span>
        <TaskLink task={trial.task} attempt={trial.attempt} />{" "}
        <small>
          {trial.arm}, attempt {trial.attempt}
        </small>
      </span>
      <span class="badges">{children}</span>
    </li>
  );
}

export function Progress({ live, arms }: { live: Live; arms: ArmSummary[] }): VNode {
  const total = arms.reduce((count, arm) => count + arm.trials, 0);
  const done = arms.reduce((count, arm) => count - arm.notRun, total);
  return (
    <section class="card live" aria-label="Progress">
      <div class="badges" role="status">
        <Badge kind="working">Running</Badge>
        <b>
          {done} of {plural(total, "trial")} finished
        </b>
      </div>
      <progress max={total} value={done} aria-label="Trials finished" />
      <div class="halves">
        <div>
          <h3>Still working</h3>
          <ul aria-label="Still working">
            {live.working.map((trial) => (
              <Line key={keyOf(trial)} trial={trial}>
                <small>
                  <Elapsed since={trial.startedAt} />
                </small>
              </Line>
            ))}
          </ul>
          <Note>{live.working.length === 0 && "No trial is running at this moment."}</Note>
        </div>
        <div>
          <h3>Latest results</h3>
          <ul aria-label="Latest results">
            {live.finished.map((trial) => (
              <Line key={keyOf(trial)} trial={trial}>
                <small>{seconds(trial.agentSeconds)}</small>
                <Badge kind={trial.outcome}>{OUTCOME_NAMES[trial.outcome]}</Badge>
              </Line>
            ))}
          </ul>
          <Note>{live.finished.length === 0 && "None yet."}</Note>
        </div>
      </div>
    </section>
  );
}
