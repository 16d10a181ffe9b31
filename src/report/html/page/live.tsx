/** A run that is still going: how far it is, what works now, and what came in last. */
import type { ComponentChildren, VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import type { ArmSummary } from "../../../analysis/compare/arms.js";
import type { TrialId } from "../../../analysis/compare/facts.js";
import { plural, seconds, trialName } from "../../../util/format.js";
import type { Live } from "../data.js";
import { Badge, Note } from "./ui.js";
import { TaskLink } from "./words.js";

function Elapsed({ since }: { since: string }): VNode {
  const [now, setNow] = useState(Date.now);
  useEffect(() => {
    const timer = setInterval(() => setNow(Date.now()), 1000);
    return () => clearInterval(timer);
  }, []);
  return <small>{Math.max(0, Math.floor((now - Date.parse(since)) / 1000))} s</small>;
}

interface TrialsProps<T> {
  title: string;
  all: T[];
  state(trial: T): ComponentChildren;
  /** Said when there are none. */
  none: string;
}

function Trials<T extends TrialId>({ title, all, state, none }: TrialsProps<T>): VNode {
  const line = (trial: T): VNode => (
    <li key={trialName(trial)}>
      <span>
        <TaskLink {...trial} /> <small>{`${trial.arm}, attempt ${trial.attempt}`}</small>
      </span>
      <span class="row">{state(trial)}</span>
    </li>
  );
  return (
    <div>
      <h3>{title}</h3>
      <ul aria-label={title}>{all.map(line)}</ul>
      <Note>{all.length === 0 && none}</Note>
    </div>
  );
}

export function Progress({ live, arms }: { live: Live; arms: ArmSummary[] }): VNode {
  const total = arms.reduce((count, arm) => count + arm.trials, 0);
  const done = arms.reduce((count, arm) => count - arm.notRun, total);
  return (
    <section class="card live" aria-label="Progress">
      <div class="row" role="status">
        <Badge kind="working" />
        <b>{`${done} of ${plural(total, "trial")} finished`}</b>
      </div>
      <progress max={total} value={done} aria-label="Trials finished" />
      <div class="halves">
        <Trials
          title="Still working"
          all={live.working}
          state={({ startedAt }) => <Elapsed since={startedAt} />}
          none="No trial is running at this moment."
        />
        <Trials
          title="Latest results"
          all={live.finished}
          state={(one) => [
            <small>{seconds(one.agentSeconds)}</small>,
            <Badge kind={one.outcome} />,
          ]}
          none="None yet."
        />
      </div>
    </section>
  );
}
