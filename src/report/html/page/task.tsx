/** The window of the task that the address names, with the arms side by side. */
import type { VNode } from "preact";
import { useMemo } from "preact/hooks";
import { trialName } from "../../../util/format.js";
import { dataAddress, type Live, type RunPage, type TaskRow, type TrialView } from "../data.js";
import { go, Link, toTask, useView } from "./address.js";
import { ACROSS, chosenGroup, listed, trialGroups, type TrialGroup } from "./selection.js";
import { useData } from "./source.js";
import { PictureWindow } from "./steps.js";
import { Reason, Trial } from "./trial.js";
import { Fold, Menu, Note, STATES, Window } from "./ui.js";

function choice({ name, trials }: TrialGroup): [string, string] {
  const outcomes = trials.map(
    ({ outcome, timedOut }) =>
      `${STATES[outcome].sign} ${STATES[timedOut ? "timeout" : outcome].name}`,
  );
  return [name, `${name === ACROSS ? "Across attempts" : name}: ${outcomes.join(", ")}`];
}

function Goal({ trials }: { trials: TrialView[] }): VNode {
  const { goal, facts = [] } = trials.find((trial) => trial.goal) ?? {};
  const [first, ...rest] = goal?.trim().split(/\n\s*\n/) ?? [];
  return (
    <div>
      {first && <p class="goal">{first}</p>}
      {rest.length > 0 && (
        <Fold summary="The rest of the task">
          <pre tabIndex={0}>{rest.join("\n\n")}</pre>
        </Fold>
      )}
      <Note>{facts.length > 0 && `The answer must hold: ${facts.join("; ")}`}</Note>
    </div>
  );
}

/** Every arm's outcome at a glance. Each leads to that arm alone, at the window's full width. */
function ArmChoice({ trials, only }: { trials: TrialView[]; only?: TrialView }): VNode {
  return (
    <nav class="row chips" aria-label="Arms shown">
      <Link class="button" to={{ arm: "", step: "" }} aria-current={!only}>
        All arms
      </Link>
      {trials.map(({ arm, outcome }) => (
        <Link
          class="button"
          to={{ arm, step: "" }}
          aria-current={arm === only?.arm}
          aria-label={`${arm}: ${STATES[outcome].name}`}
        >
          <b class={outcome}>{STATES[outcome].sign}</b> {arm}
        </Link>
      ))}
    </nav>
  );
}

function Trials(props: { task: TaskRow; trials: TrialView[]; live?: Live }): VNode | null {
  const { task, trials, live } = props;
  const view = useView();
  const groups = useMemo(() => trialGroups(task, trials), [task, trials]);
  const group = chosenGroup(task, groups, view);
  if (!group) return null;
  const only = group.trials.find((trial) => trial.arm === view.arm);
  const shown = only ? [only] : group.trials;
  const longest = shown
    .flatMap((trial) => trial.timeline)
    .reduce((end, { to }) => Math.max(end, to), 1);
  const nameOf = ({ arm, attempt }: TrialView): string =>
    group.name === ACROSS ? `${arm}, attempt ${attempt}` : arm;
  const working = new Set(live?.working.map(trialName));
  const explained = shown.filter(({ outcome }) => outcome !== "success" && outcome !== "not_run");
  const isTrimmedAway =
    only && view.step && !only.steps.some(({ step }) => String(step) === view.step);
  return (
    <>
      <div class="row about">
        <Goal trials={trials} />
        <div class="row filters">
          {groups.length > 1 && (
            <Menu
              label="Attempt"
              value={group.name}
              choices={new Map(groups.map(choice))}
              onChoice={(attempt) => go({ attempt, step: "" })}
            />
          )}
          {task.arms.length > 1 && <ArmChoice trials={group.trials} only={only} />}
        </div>
      </div>
      <Note>
        {view.attempt && view.attempt !== group.name && `This task has no attempt ${view.attempt}.`}
      </Note>
      <Note>{isTrimmedAway && `This page does not hold step ${view.step} of the trial.`}</Note>
      <div class="why">
        {explained.map((trial) => (
          <Reason trial={trial} name={nameOf(trial)} />
        ))}
      </div>
      <div class="columns">
        {shown.map((trial) => (
          <Trial
            key={`${trial.attempt} ${trial.arm}`}
            trial={trial}
            name={nameOf(trial)}
            longest={longest}
            isWorking={working.has(trialName(trial))}
          />
        ))}
      </div>
      {shown.map((trial) => (
        <PictureWindow trial={trial} />
      ))}
    </>
  );
}

export function TaskWindow({ page, id }: { page: RunPage; id: string }): VNode {
  const { data, problem } = useData<TrialView[]>(dataAddress({ task: id }));
  const task = page.tasks.find((one) => one.id === id);
  const ids = listed(page.tasks, useView()).map((one) => one.id);
  const at = ids.indexOf(id);
  const around = {
    previous: ids[at - 1],
    next: ids[at + 1],
    go: (to: string) => go(toTask(to), true),
  };
  return (
    <Window name="task" title={id} around={at < 0 ? undefined : around}>
      {!task && <p>This report has no task of that name.</p>}
      <Note>{problem}</Note>
      {task && data && <Trials key={id} task={task} trials={data} live={page.live} />}
    </Window>
  );
}
