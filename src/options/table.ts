/**
 * The table of options. It gives the CLI its flags, and `npm run docs` writes the inputs of
 * action.yml and of both workflows from it. A flag that only one command has stays with that command.
 */
import { InputError } from "../util/errors.js";
import {
  nameOf,
  parseOptions,
  type Given,
  type Option,
  type Options,
  type Place,
  type Values,
} from "./option.js";
import { oneOf, parseBoolean, parseList, percentage } from "./parse.js";
import { GATING, REQUEST } from "./request.js";

/** Mode plan gets these too, so that a mistake shows before anything is spent. */
const LAST_JOB: Place[] = ["mode plan", "mode aggregate"];
const CONCLUDING: Place[] = ["bench run", "bench conclude"];
const EVERY_STEP = [
  "plan",
  "run",
  "replan",
  "aggregate",
  "gate-review",
  "gate-plan",
  "gate-wave",
  "gate-verdict",
].map((mode): Place => `mode ${mode}`);

/** What is done with a finished run, besides its report. */
const EXTRAS = {
  judge: {
    description: "Has the judge grade every trial, and not only those that it decides",
    where: [...CONCLUDING, ...LAST_JOB],
  },
  judgeModel: {
    value: "provider/name",
    description:
      "The judge, as provider/name (default: the benchmark's, or one of the arms' provider)",
    where: [...CONCLUDING, ...LAST_JOB],
  },
  publish: {
    description: "Publishes the run to Braintrust, as bench publish does",
    where: CONCLUDING,
  },
  historyBranch: {
    value: "BRANCH",
    parse: branchName,
    description: "Branch that keeps an entry per run, for the trend; needs contents: write",
    where: LAST_JOB,
  },
  trackingIssue: {
    description: "Keeps one issue up to date with what the trend flags; needs issues: write",
    where: LAST_JOB,
  },
  notify: {
    value: "@A,@B",
    parse: handles,
    description: "Whom the tracking issue mentions in the comment on each new finding",
    where: LAST_JOB,
  },
  failOn: {
    value: "regression",
    parse: oneOf(["regression"]),
    description: "With regression, fails the run while the history flags a fall",
    where: [...CONCLUDING, ...LAST_JOB],
  },
  minSuccess: {
    value: "RATE",
    parse: rate,
    description: "Fails the run when an arm's rate of success is below this, from 0 to 1",
    where: [...CONCLUDING, ...LAST_JOB],
  },
} satisfies Options;

export const GATE = {
  arm: {
    value: "NAME",
    description: "The arm that a gate runs at both commits",
    where: GATING,
    gate: { default: "codex-repl-xwebmcp" },
  },
  baseRef: {
    value: "REF",
    description:
      "The ref without the change; in a workflow, it and head-ref stand in for a pull request",
    where: ["bench gate", "mode gate-review"],
  },
  headRef: {
    value: "REF",
    description: "The ref with the change (default in the CLI: the working tree)",
    where: ["bench gate", "mode gate-review"],
  },
  refArg: {
    value: "ARG",
    description:
      "The arg whose repository has the two commits, or . for the project's own (default: the project's, if the arm builds from it)",
    where: ["bench gate", "mode gate-review"],
  },
  margin: {
    value: "PERCENT",
    parse: percentage,
    description:
      "A slowdown under this many percent does not fail a gate (default: 10 from five tasks up, else 0)",
    where: GATING,
  },
  replay: {
    value: "BOOLEAN",
    parse: parseBoolean,
    description:
      "Replays base's tool calls under base and head: true or false (default: on all tasks but those signed in to a live site)",
    where: ["bench gate", "mode gate-plan"],
  },
  pullRequest: {
    value: "N",
    description: "Under workflow_dispatch, the number of a fork's pull request to gate",
    where: ["mode gate-review", "mode gate-verdict"],
  },
  approvedCommit: {
    value: "COMMIT",
    description: "The full id of that pull request's last commit, which the maintainer has read",
    where: ["mode gate-review", "mode gate-verdict"],
  },
  allowInconclusive: {
    description: "Lets a gate with inconclusive trials through, with a neutral check",
    where: ["mode gate-verdict"],
  },
  checkName: {
    value: "NAME",
    description: "Name of the gate's check (default: Benchmark gate)",
    where: ["mode gate-review", "mode gate-verdict"],
  },
} satisfies Options;

/** What only jobs on GitHub need. */
const JOBS = {
  variables: {
    value: "NAME=VALUE",
    description: "Further environment variables that are not secret",
    repeatable: true,
    where: EVERY_STEP,
  },
  workingDirectory: {
    value: "FOLDER",
    description: "The folder that holds benchmarks/ and arms/ (default: the repository's root)",
    where: EVERY_STEP,
  },
  retentionDays: {
    value: "N",
    description: "Days that the run's artifacts are kept (default: the repository's setting)",
    where: EVERY_STEP,
  },
  setup: {
    value: "COMMAND",
    description: "Bash that each job runs in working-directory after the checkout, such as npm ci",
    where: ["_run.yml", "_gate.yml"],
    gate: {
      description:
        "Bash that each job runs in working-directory on the base commit's files, such as npm ci",
    },
  },
  environment: {
    value: "NAME",
    description: "The GitHub environment of the jobs that get secrets",
    where: ["_run.yml", "_gate.yml"],
  },
  runsOn: {
    value: "LABEL",
    description: `The label of the runners, or JSON for a list or a group, as in {"group": "large"}`,
    default: "ubuntu-latest",
    where: ["_run.yml", "_gate.yml"],
  },
  secrets: {
    value: "NAME=VALUE",
    description: "Further secrets, such as a toolset's own, each of which is masked",
    repeatable: true,
    where: ["action.yml"],
  },
  githubToken: {
    value: "TOKEN",
    description:
      "Token for fetching refs and earlier runs, the history branch, the tracking issue and the gate's check and comment; no trial gets it",
    default: "${{ github.token }}",
    where: ["action.yml"],
  },
  matrix: {
    value: "JSON",
    description:
      "Tells the jobs of a matrix apart, so that a re-run goes on with its own run; leave it unset",
    default: "${{ toJSON(matrix) }}",
    where: ["action.yml"],
  },
  mode: {
    value: "MODE",
    description:
      "all (the default) runs a benchmark in this one step; check tests its tasks, as bench check does; plan, run, replan and aggregate are the stages of a sharded run; gate-review, gate-plan, run, gate-wave and gate-verdict are those of a gate",
    where: ["action.yml"],
  },
  runId: {
    value: "ID",
    description: "The output of mode plan, for the stages after it",
    where: ["action.yml"],
  },
  wave: {
    value: "N",
    description:
      "For mode run: 1 (the default) after plan, 2 after replan, or that of gate-wave; for gate-wave: the wave to plan, 2 to 5",
    where: ["action.yml"],
  },
  shard: {
    value: "N",
    description: "For mode run: one of the numbers in the output shards",
    where: ["action.yml"],
  },
  mergeCommit: {
    value: "COMMIT",
    description:
      "For mode gate-review: the pull request's merge commit; the workspace must be at its first parent",
    where: ["action.yml"],
  },
  scope: {
    value: "JSON",
    description: "The output of mode gate-review, for the stages after it",
    where: ["action.yml"],
  },
} satisfies Options;

const TABLE: Options = {
  benchmark: {
    value: "NAME",
    description: "Name of the benchmark",
    required: true,
    where: ["mode plan", "mode aggregate", "mode gate-review", "mode gate-plan"],
    gate: { description: "The benchmark whose suite gives the tasks", default: "xwebmcp-repl" },
  },
  ...REQUEST,
  ...EXTRAS,
  ...GATE,
  ...JOBS,
};

export type NamedOption = Option & { name: string };

/** The options that are offered in any of these places, as the first of the places words them. */
export function optionsIn(places: Place[], rows = TABLE): NamedOption[] {
  const forGate = places[0] === "bench gate" || places[0] === "_gate.yml";
  return Object.entries(rows)
    .filter(([, { where }]) => where.some((place) => places.includes(place)))
    .map(([key, option]) => ({
      ...option,
      ...(forGate && option.gate),
      name: nameOf(key, option),
    }));
}

export type Extras = Values<typeof EXTRAS>;

export function parseExtras(given: Given): Extras {
  const extras = parseOptions(EXTRAS, given);
  const needs = (name: string, other: string): InputError =>
    new InputError(
      `${given.spell(name)}: has no effect alone. Set ${given.spell(other)} too, or remove it.`,
    );
  if (extras.trackingIssue && !extras.historyBranch)
    throw needs("tracking-issue", "history-branch");
  if (extras.notify && !extras.trackingIssue) throw needs("notify", "tracking-issue");
  return extras;
}

function branchName(text: string, source: string): string {
  if (/^\w+([./-]\w+)*$/.test(text)) return text;
  throw new InputError(`${source}: cannot be "${text}". Use a name like bench-history.`);
}

/** GitHub's names for people and teams, each with its @. */
function handles(text: string, source: string): string[] {
  return parseList(text, source).map((name) => {
    if (/^@?[a-z\d][\w-]*(\/[\w.-]+)?$/i.test(name)) return name.replace(/^@?/, "@");
    throw new InputError(`${source}: cannot mention "${name}". Write @person or @org/team.`);
  });
}

function rate(text: string, source: string): number {
  if (/^(\d+\.?\d*|\.\d+)$/.test(text) && Number(text) <= 1) return Number(text);
  throw new InputError(`${source}: must be a number from 0 to 1, such as 0.8, not "${text}".`);
}
