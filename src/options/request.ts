/** The rows of the table of options that make up a `RunRequest`. */
import type { Options, Place } from "./option.js";
import {
  amount,
  costCap,
  distinctPairs,
  pairs,
  parseBoolean,
  parseList,
  taskList,
  wholeNumber,
  word,
} from "./parse.js";

export const DEFAULT_BASE_IMAGE = "node:22-bookworm-slim";
export const DEFAULT_RETRIES = 2;
export const DEFAULT_MAX_COST_USD = 25;
/** The rate of Kernel's smallest plan. */
export const DEFAULT_CREATES_PER_MINUTE = 10;
export const DEFAULT_DEADLINE_MINUTES = 330;
export const MAX_SHARDS = 256;

/** Everything that plans a run. */
const PLANNING: Place[] = ["bench doctor", "bench plan", "bench run", "mode plan"];
/** Everything that selects arms and tasks. */
const SELECTING: Place[] = ["bench list", "bench prepare", ...PLANNING];
const CHECKING: Place[] = ["bench check", "mode check"];
export const GATING: Place[] = ["bench gate", "mode gate-review", "mode gate-plan"];

const lowerCase = (text: string): string => text.toLowerCase();

/** What runs. These can change a result. */
export const SELECTION = {
  arms: {
    value: "a,b",
    parse: parseList,
    description: "Arms to run (default: the benchmark's)",
    where: [...SELECTING, ...CHECKING],
  },
  tasks: {
    value: "id,id|all",
    parse: taskList,
    description: "Tasks to run, by id or by glob with * and ? (default: all)",
    where: [...SELECTING, ...GATING, ...CHECKING, "bench tune"],
  },
  split: {
    value: "A,B",
    parse: parseList,
    description: "Runs only the tasks of these splits, or of all (default: the benchmark's)",
    where: [...SELECTING, ...CHECKING, ...GATING],
    gate: {
      description:
        "Runs only the tasks of these splits, or of all (default: validation, if any task is in it)",
    },
  },
  sample: {
    value: "N",
    parse: wholeNumber(1, 1_000_000),
    description: "Runs N of the tasks: a seeded sample, spread over sites",
    where: [...SELECTING, ...CHECKING],
  },
  failed: {
    value: "RUN",
    description:
      "Runs only the tasks that an arm failed in this run (an id, latest or a folder; in a workflow, an id, a folder or a workflow run's address)",
    where: SELECTING,
  },
  attempts: {
    value: "N",
    parse: wholeNumber(1, 10_000),
    description: "Attempts per task and arm (default: the benchmark's, or 1)",
    where: [...SELECTING, ...GATING],
    gate: {
      description: "Attempts per task in the first wave (default: 4, which is also the minimum)",
    },
  },
  vary: {
    value: "KEY=A,B",
    parse: distinctPairs,
    description: "Runs each arm once per value of an arm key (default: the benchmark's)",
    repeatable: true,
    where: SELECTING,
  },
  toolsetRef: {
    value: "REF",
    parse: word,
    description: "Git ref of the browser MCP server, in every arm that builds one",
    where: [...SELECTING, "bench replay"],
  },
  suiteArgs: {
    name: "suite-arg",
    value: "KEY=VALUE",
    parse: pairs,
    description: "Sets one of the suite's args",
    repeatable: true,
    where: [...SELECTING, ...GATING, ...CHECKING, "bench tune"],
  },
  toolsetArgs: {
    name: "toolset-arg",
    value: "KEY=VALUE",
    parse: pairs,
    description: "Changes a toolset arg in the arms that set it",
    repeatable: true,
    where: [...SELECTING, ...GATING, "bench replay", "bench tune"],
  },
  env: {
    value: "kernel|docker|local",
    parse: lowerCase,
    description: "Where trials run (default: the benchmark's)",
    where: [...SELECTING, ...GATING, ...CHECKING, "bench tune"],
  },
  browser: {
    value: "NAME",
    parse: lowerCase,
    description:
      "The browser, such as chromium, kernel or cdp (default: the benchmark's, or the environment's own)",
    where: [...SELECTING, ...GATING, ...CHECKING, "bench tune"],
  },
  screenshots: {
    value: "true|false",
    parse: parseBoolean,
    description:
      "Takes a screenshot after each browser tool call (default: the benchmark's, or true)",
    where: [...SELECTING, ...CHECKING, "bench tune"],
  },
  baseImage: {
    value: "IMAGE",
    parse: word,
    description: `Debian-based image that supplies Node to tasks (default: ${DEFAULT_BASE_IMAGE})`,
    where: [...SELECTING, ...GATING, ...CHECKING, "bench tune"],
  },
} satisfies Options;

/** How much runs at once, for how long and at what cost. A resumed run may change these. */
export const LIMITS = {
  concurrency: {
    value: "N",
    parse: wholeNumber(1, 1000),
    description:
      "Trials at once per arm, in each shard (default: the benchmark's, or with Chromium one trial for every two cores, or 1)",
    where: ["bench prepare", ...PLANNING, ...GATING, ...CHECKING, "bench tune"],
  },
  maxBrowsers: {
    value: "N",
    parse: wholeNumber(1, 100_000),
    description:
      "Browsers at once over the whole run (default: concurrency × arms, and in a workflow × shards)",
    where: [...PLANNING, ...GATING, "bench tune"],
  },
  deadlineMinutes: {
    name: "deadline",
    value: "MINUTES",
    parse: amount,
    description: `Minutes for each shard (default: ${DEFAULT_DEADLINE_MINUTES} in the Action, none in the CLI)`,
    where: [...PLANNING, ...GATING],
  },
  maxCostUsd: {
    name: "max-cost",
    value: "USD",
    parse: costCap,
    description: `Starts nothing more once agents, browsers and the judge have cost this, or none (default: the benchmark's, or ${DEFAULT_MAX_COST_USD})`,
    where: [...PLANNING, ...GATING, "bench check", "bench tune", "bench judge", "bench replay"],
  },
  shards: {
    value: "N",
    parse: wholeNumber(1, MAX_SHARDS),
    description: "Number of shards (default: as many as the deadline needs)",
    where: [...PLANNING, ...GATING],
  },
  durations: {
    value: "FILE",
    description:
      "Task id to seconds, as JSON or a JSON file, to plan by (default: the last run's times)",
    where: [...PLANNING, ...GATING],
  },
  retries: {
    value: "N",
    parse: wholeNumber(0, 10),
    description: `Further tries after an infra error (default: ${DEFAULT_RETRIES})`,
    where: [...PLANNING, ...GATING, ...CHECKING, "bench tune"],
  },
  createsPerMinute: {
    value: "N",
    parse: amount,
    description: `Kernel browser creates per minute over the whole run (default: ${DEFAULT_CREATES_PER_MINUTE})`,
    where: [...PLANNING, ...GATING, ...CHECKING, "bench tune"],
  },
  registry: {
    value: "REPOSITORY",
    parse: word,
    description: "Image repository: task images are built once and pulled by trials",
    where: PLANNING,
  },
  allowLocalAgents: {
    description:
      "Lets a model-driven agent run in the local environment, where nothing isolates it",
    where: [...PLANNING, ...GATING, "bench tune"],
  },
} satisfies Options;

export const REQUEST = {
  ...SELECTION,
  // It changes how records are read, and no record.
  score: {
    value: "NAME",
    description:
      "The score that decides: checked, claimed, judge or a reward key (default: the benchmark's, or each task's)",
    where: [...PLANNING, ...GATING, "mode aggregate", "bench tune"],
  },
  ...LIMITS,
} satisfies Options;
