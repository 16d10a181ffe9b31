/** The window of the task that the address names, with the arms side by side. */
import type { VNode } from "preact";
import { useMemo } from "preact/hooks";
import { dataAddress, type Live, type RunPage, type TaskRow, type TrialView } from "../data.js";
import { go, Link, toTask, useView } from "./address.js";
import { ACROSS, chosenGroup, trialGroups, type TrialGroup } from "./attempts.js";
import { listed } from "./filters.js";
import { PictureWindow } from "./picture.js";
import { useData } from "./source.js";
import { Reason, Trial } from "./trial.js";
import { Fold, Menu, Note, OUTCOME_NAMES, SIGNS, Stepper, Window } from "./ui.js";

function choice({ name, trials }: TrialGroup): [string, string] {
  const outcomes = trials.map(
    ({ outcome, timedOut }) =>
      `${SIGNS[outcome]} ${timedOut ? "Timed out" : OUTCOME_NAMES[outcome]}`,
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
    <nav class="chips" aria-label="Arms shown">
      <Link class="button" to={{ arm: "", step: "" }} aria-current={!only}>
        All arms
      </Link>
      {trials.map(({ arm, outcome }) => (
        <Link
          class="button"
          to={{ arm, step: "" }}
          aria-current={arm === only?.arm}
          aria-label={`${arm}: ${OUTCOME_NAMES[outcome]}`}
        >
          <b class={outcome}>{SIGNS[outcome]}</b> {arm}
        </Link>
      ))}
    </nav>
  );
}

function Trials({
  task,
  trials,
  live,
}: {
  task: TaskRow;
  trials: TrialView[];
  live?: Live;
}): VNode | null {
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
  const isWorking = ({ arm, attempt }: TrialView): boolean =>
    Boolean(
      live?.working.some(
        (one) => one.task === task.id && one.arm === arm && one.attempt === attempt,
      ),
    );
  const explained = shown.filter(({ outcome }) => outcome !== "success" && outcome !== "not_run");
  const isTrimmedAway =
    only && view.step && !only.steps.some(({ step }) => String(step) === view.step);
  return (
    <>
      <div class="about">
        <Goal trials={trials} />
        <div class="filters">
          {groups.length > 1 && (
            <Menu
              label="Attempt"
              value={group.name}
              choices={groups.map(choice)}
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
            isWorking={isWorking(trial)}
          />
        ))}
      </div>
      <PictureWindow trials={shown} />
    </>
  );
}

export function TaskWindow({ page, id }: { page: RunPage; id: string }): VNode {
  const { data, problem } = useData<TrialView[]>(dataAddress({ task: id }));
  const task = page.tasks.find((one) => one.id === id);
  const ids = listed(page.tasks, useView()).map((one) => one.id);
  const at = ids.indexOf(id);
  const controls = at >= 0 && (
    <Stepper
      noun="task"
      around={[ids[at - 1], ids[at + 1]]}
      onStep={(next) => go(toTask(next), true)}
    />
  );
  return (
    <Window name="task" title={id} controls={controls}>
      {!task && <p>This report has no task of that name.</p>}
      <Note>{problem}</Note>
      {task && data && <Trials key={id} task={task} trials={data} live={page.live} />}
    </Window>
  );
}
