name: Kernel Benchmarks
description: Run AI agents on real websites under several arms, and learn what changed the outcome.
branding:
  icon: bar-chart-2
  color: purple

runs:
  using: node24
  main: dist/action.js
  post: dist/action-post.js

# "npm run docs" writes the inputs from src/options/.
inputs:
  benchmark:
    description: Name of the benchmark
  arms:
    description: "Arms to run (default: the benchmark's)"
  tasks:
    description: "Tasks to run, by id or by glob with * and ? (default: all)"
  split:
    description: "Runs only the tasks of these splits, or of all (default: the benchmark's)"
  sample:
    description: "Runs N of the tasks: a seeded sample, spread over sites"
  failed:
    description: Runs only the tasks that an arm failed in this run (an id, latest or a folder; in a workflow, an id, a folder or a workflow run's address)
  attempts:
    description: "Attempts per task and arm (default: the benchmark's, or 1)"
  vary:
    description: "Runs each arm once per value of an arm key (default: the benchmark's); one KEY=A,B per line"
  toolset-ref:
    description: Git ref of the browser MCP server, in every arm that builds one
  suite-arg:
    description: Sets one of the suite's args; one KEY=VALUE per line
  toolset-arg:
    description: Changes a toolset arg in the arms that set it; one KEY=VALUE per line
  env:
    description: "Where trials run (default: the benchmark's)"
  browser:
    description: "The browser, such as chromium, kernel or cdp (default: the benchmark's, or the environment's own)"
  screenshots:
    description: "Takes a screenshot after each browser tool call (default: the benchmark's, or true)"
  base-image:
    description: "Debian-based image that supplies Node to tasks (default: node:22-bookworm-slim)"
  score:
    description: "The score that decides: checked, claimed, judge or a reward key (default: the benchmark's, or each task's)"
  concurrency:
    description: "Trials at once per arm, in each shard (default: the benchmark's, or with Chromium one trial for every two cores, or 1)"
  max-browsers:
    description: "Browsers at once over the whole run (default: concurrency × arms, and in a workflow × shards)"
  deadline:
    description: "Minutes for each shard (default: 330 in the Action, none in the CLI)"
  max-cost:
    description: "Starts nothing more once agents, browsers and the judge have cost this, or none (default: the benchmark's, or 25)"
  shards:
    description: "Number of shards (default: as many as the deadline needs)"
  durations:
    description: "Task id to seconds, as JSON or a JSON file, to plan by (default: the last run's times)"
  retries:
    description: "Further tries after an infra error (default: 2)"
  creates-per-minute:
    description: "Kernel browser creates per minute over the whole run (default: 10)"
  registry:
    description: "Image repository: task images are built once and pulled by trials"
  allow-local-agents:
    description: Lets a model-driven agent run in the local environment, where nothing isolates it
  judge:
    description: Has the judge grade every trial, and not only those that it decides
  judge-model:
    description: "The judge, as provider/name (default: the benchmark's, or one of the arms' provider)"
  history-branch:
    description: "Branch that keeps an entry per run, for the trend; needs contents: write"
  tracking-issue:
    description: "Keeps one issue up to date with what the trend flags; needs issues: write"
  notify:
    description: Whom the tracking issue mentions in the comment on each new finding
  fail-on:
    description: With regression, fails the run while the history flags a fall
  min-success:
    description: Fails the run when an arm's rate of success is below this, from 0 to 1
  arm:
    description: The arm that a gate runs at both commits
  base-ref:
    description: The ref without the change; in a workflow, it and head-ref stand in for a pull request
  head-ref:
    description: "The ref with the change (default in the CLI: the working tree)"
  ref-arg:
    description: "The arg whose repository has the two commits, or . for the project's own (default: the project's, if the arm builds from it)"
  margin:
    description: "A slowdown under this many percent does not fail a gate (default: 10 from five tasks up, else 0)"
  replay:
    description: "Replays base's tool calls under base and head: true or false (default: on all tasks but those signed in to a live site)"
  pull-request:
    description: Under workflow_dispatch, the number of a fork's pull request to gate
  approved-commit:
    description: The full id of that pull request's last commit, which the maintainer has read
  allow-inconclusive:
    description: Lets a gate with inconclusive trials through, with a neutral check
  check-name:
    description: "Name of the gate's check (default: Benchmark gate)"
  variables:
    description: Further environment variables that are not secret; one NAME=VALUE per line
  working-directory:
    description: "The folder that holds benchmarks/ and arms/ (default: the repository's root)"
  retention-days:
    description: "Days that the run's artifacts are kept (default: the repository's setting)"
  secrets:
    description: Further secrets, such as a toolset's own, each of which is masked; one NAME=VALUE per line
  github-token:
    description: Token for fetching refs and earlier runs, the history branch, the tracking issue and the gate's check and comment; no trial gets it
    default: ${{ github.token }}
  matrix:
    description: Tells the jobs of a matrix apart, so that a re-run goes on with its own run; leave it unset
    default: ${{ toJSON(matrix) }}
  mode:
    description: all (the default) runs a benchmark in this one step; check tests its tasks, as bench check does; plan, run, replan and aggregate are the stages of a sharded run; gate-review, gate-plan, run, gate-wave and gate-verdict are those of a gate
  run-id:
    description: The output of mode plan, for the stages after it
  wave:
    description: "For mode run: 1 (the default) after plan, 2 after replan, or that of gate-wave; for gate-wave: the wave to plan, 2 to 5"
  shard:
    description: "For mode run: one of the numbers in the output shards"
  merge-commit:
    description: "For mode gate-review: the pull request's merge commit; the workspace must be at its first parent"
  scope:
    description: The output of mode gate-review, for the stages after it

outputs:
  run-id:
    description: The run's id
  verdict:
    description: The report's opening sentences, a line per pair of arms; from a gate, pass, fail or inconclusive; from mode check, how many tasks are faulty
  complete:
    description: Whether every planned trial was graded, as true or false
  regressed:
    description: Whether the history flags a fall or an arm is below min-success, as true or false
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
