/** The settings of a run. Each is a CLI flag and an Action input of the same name. */
export interface Flag {
  name: string;
  /** What its value looks like. A flag without one is a switch. */
  value?: string;
  description: string;
  repeatable?: boolean;
}

export const DEFAULT_BASE_IMAGE = "node:22-bookworm-slim";
export const DEFAULT_RETRIES = 2;
/** The rate of Kernel's smallest plan. */
export const DEFAULT_CREATES_PER_MINUTE = 10;

/** What runs. These can change a result. */
export const SELECTION_FLAGS: Flag[] = [
  { name: "arms", value: "a,b", description: "Arms to run (default: the benchmark's)" },
  {
    name: "tasks",
    value: "id,id|all",
    description: "Tasks to run, by id or by glob with * and ? (default: all)",
  },
  {
    name: "sample",
    value: "N",
    description: "Runs N of the tasks: a seeded sample, spread over sites",
  },
  {
    name: "failed",
    value: "RUN",
    description: "Runs only the tasks that an arm failed in this run (an id, latest or a folder)",
  },
  {
    name: "attempts",
    value: "N",
    description: "Attempts per task and arm (default: the benchmark's, or 1)",
  },
  {
    name: "vary",
    value: "KEY=A,B",
    description: "Runs each arm once per value of an arm key (default: the benchmark's)",
    repeatable: true,
  },
  {
    name: "toolset-ref",
    value: "REF",
    description: "Git ref of the browser MCP server, in every arm that builds one",
  },
  {
    name: "suite-arg",
    value: "KEY=VALUE",
    description: "Sets one of the suite's args",
    repeatable: true,
  },
  {
    name: "toolset-arg",
    value: "KEY=VALUE",
    description: "Changes a toolset arg in the arms that set it",
    repeatable: true,
  },
  {
    name: "env",
    value: "kernel|docker|local",
    description: "Where trials run (default: the benchmark's)",
  },
  {
    name: "browser",
    value: "chromium|kernel",
    description: "The browser under env docker (default: the benchmark's, or chromium)",
  },
  {
    name: "screenshots",
    value: "true|false",
    description:
      "Takes a screenshot after each browser tool call (default: the benchmark's, or true)",
  },
  {
    name: "base-image",
    value: "IMAGE",
    description: `Debian-based image that supplies Node to tasks (default: ${DEFAULT_BASE_IMAGE})`,
  },
];

/** How much runs at once, for how long and at what cost. A resumed run may change these. */
export const LIMIT_FLAGS: Flag[] = [
  {
    name: "concurrency",
    value: "N",
    description: "Trials at once per arm, in each shard (default: the benchmark's, or 1)",
  },
  {
    name: "max-browsers",
    value: "N",
    description: "Browsers at once over the whole run (default: concurrency × arms)",
  },
  {
    name: "deadline",
    value: "MINUTES",
    description: "Time for each shard (default: 330 in the Action, none in the CLI)",
  },
  {
    name: "max-cost",
    value: "USD",
    description: "Stops new blocks once agent and browser cost reach this",
  },
  {
    name: "shards",
    value: "N",
    description: "Number of shards (default: as many as the deadline needs)",
  },
  {
    name: "durations",
    value: "FILE",
    description: "JSON of task id to seconds, to plan by (default: the last run's)",
  },
  {
    name: "retries",
    value: "N",
    description: `Further tries after an infra error (default: ${DEFAULT_RETRIES})`,
  },
  {
    name: "creates-per-minute",
    value: "N",
    description: `Kernel browser creates per minute over the whole run (default: ${DEFAULT_CREATES_PER_MINUTE})`,
  },
  {
    name: "registry",
    value: "REPOSITORY",
    description: "Image repository: task images are built once and pulled by trials",
  },
  {
    name: "allow-local-agents",
    description:
      "Lets a model-driven agent run in the local environment, where nothing isolates it",
  },
];

/** It changes how records are read, and no record. */
const SCORE_FLAG: Flag = {
  name: "score",
  value: "NAME",
  description:
    "The score that decides: checked, claimed, judge or a reward key (default: the benchmark's, or each task's)",
};

export const RUN_FLAGS = [...SELECTION_FLAGS, SCORE_FLAG, ...LIMIT_FLAGS];
