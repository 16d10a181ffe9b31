name: Kernel Benchmarks
description: Run AI agents on real websites under several arms, and learn what changed the outcome.
branding:
  icon: bar-chart-2
  color: purple

runs:
  using: node24
  main: dist/action.js
  post: dist/action-post.js

# Defaults live in the code, so that a blank input from a dispatch form means the default too.
inputs:
  mode:
    description: all (the default) runs a benchmark in this one step; plan, run, replan and aggregate are the stages of a sharded run; gate-review, gate-plan, run, gate-wave and gate-verdict are those of a gate
  benchmark:
    description: Name of the benchmark, for modes all and plan
  arms:
    description: "Arms to run (default: the benchmark's)"
  tasks:
    description: "Tasks to run (default: all)"
  sample:
    description: "Runs N of the tasks: a seeded sample, spread over sites"
  failed:
    description: Runs only the tasks that an arm failed in this run, given as a folder in the workspace
  attempts:
    description: "Attempts per task and arm (default: the benchmark's, or 1)"
  toolset-ref:
    description: Git ref of the browser MCP server, in every arm that builds one
  vary:
    description: Runs each arm once per value of an arm key; one KEY=A,B per line
  suite-arg:
    description: Sets one of the suite's args; one KEY=VALUE per line
  toolset-arg:
    description: Changes a toolset arg in the arms that set it; one KEY=VALUE per line
  env:
    description: "Where trials run (default: the benchmark's)"
  browser:
    description: "The browser under env docker (default: the benchmark's, or chromium)"
  screenshots:
    description: "Takes a screenshot after each browser tool call (default: the benchmark's, or true)"
  base-image:
    description: "Debian-based image that supplies Node to tasks (default: node:22-bookworm-slim)"
  score:
    description: "The score that decides: checked, claimed, judge or a reward key (default: the benchmark's, or each task's)"
  concurrency:
    description: "Trials at once per arm, in each shard (default: the benchmark's, or 1)"
  max-browsers:
    description: "Browsers at once over the whole run (default: concurrency × arms)"
  deadline:
    description: "Time for each shard (default: 330 in the Action, none in the CLI)"
  max-cost:
    description: Stops new blocks once agent and browser cost reach this
  shards:
    description: "Number of shards (default: as many as the deadline needs)"
  durations:
    description: "JSON of task id to seconds, to plan by (default: the last run's)"
  retries:
    description: "Further tries after an infra error (default: 2)"
  creates-per-minute:
    description: "Kernel browser creates per minute over the whole run (default: 10)"
  registry:
    description: "Image repository: task images are built once and pulled by trials"
  allow-local-agents:
    description: Lets a model-driven agent run in the local environment, where nothing isolates it
  judge:
    description: Has a model grade the finished trials again, from their records
  judge-model:
    description: "The judge, as provider/name (default: that of bench judge)"
  history-branch:
    description: "Branch that keeps an entry per run, for the trend; needs contents: write"
  tracking-issue:
    description: "Keeps one issue up to date with what the trend flags; needs issues: write"
  variables:
    description: Further environment variables that are not secret; one NAME=VALUE per line
  secrets:
    description: Further secrets, such as a toolset's own; one NAME=VALUE per line, each value masked
  github-token:
    description: Token for the history branch, the tracking issue and the gate's check and comment; no trial gets it
    default: ${{ github.token }}
  run-id:
    description: The output of mode plan, for the stages after it
  wave:
    description: "For mode run: 1 (the default) after plan, 2 after replan, or that of gate-wave; for gate-wave: the wave to plan, 2 to 5"
  shard:
    description: "For mode run: one of the numbers in the output shards"
  arm:
    description: "For a gate: the arm to run at both commits"
  ref-arg:
    description: "For a gate: the toolset arg that holds the commit (default: the one for this repository)"
  base-ref:
    description: "For a gate: with head-ref, two refs of the toolset's repository to compare instead of a pull request"
  head-ref:
    description: "For a gate: the ref with the change; goes with base-ref"
  merge-commit:
    description: "For a gate: the pull request's merge commit; the workspace must be at its first parent"
  pull-request:
    description: "For a gate: under workflow_dispatch, the number of a fork's pull request to run"
  approved-commit:
    description: "For a gate: the full id of that pull request's last commit, which the maintainer has read"
  margin:
    description: "For a gate: a slowdown under this many percent does not fail (default: 10 from five tasks up, else 0)"
  in-waves:
    description: "For mode gate-plan: plans a short first wave, for gate-wave to follow; without it, all trials are in one wave and none is replayed"
  allow-inconclusive:
    description: "For a gate: lets inconclusive trials through, with a neutral check"
  check-name:
    description: "For a gate: name of the check (default: Benchmark gate)"
  scope:
    description: The output of mode gate-review, for the stages after it

outputs:
  run-id:
    description: The run's id
  verdict:
    description: The report's opening sentences, a line per pair of arms; from a gate, pass, fail or inconclusive
  complete:
    description: Whether every planned trial was graded, as true or false
  report:
    description: The JSON report; its field omitted names any lists left out to fit an output
  report-url:
    description: Link to the HTML report
  run-url:
    description: Link to the run's folder, which bench report, judge and publish read
  braintrust-url:
    description: Link to the Braintrust experiment, when one was published
  shards:
    description: "From plan, replan, gate-plan and gate-wave: a JSON list of shard numbers, for a matrix; [] when nothing is left"
  max-parallel:
    description: "From plan, replan, gate-plan and gate-wave: how many shards may run at once"
  timeout-minutes:
    description: "From plan, replan, gate-plan and gate-wave: a time limit for each shard's job"
  scope:
    description: "From gate-review: the two commits, the tasks to run and the failed checks, as JSON"
  proceed:
    description: "From gate-review: whether there are trials to run now, as true or false"
  gate:
    description: "From gate-verdict: the result as JSON, as bench gate prints it"
