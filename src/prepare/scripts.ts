/** The two scripts that Harbor runs in a task: set-up before the agent, and the verifier after. */
import { quote } from "shlex";
import { PICTURE_SECONDS } from "../formats/pictures.js";
import { SERVERS_PID_FILE, SERVERS_READY, SET_UP_DONE_FILE } from "../formats/task-layout.js";
import { isTable } from "../util/hash.js";
import { OWN_SETUP, TASK_FILES, type TaskBuilder } from "./builder.js";
import { IMAGE_SETUP } from "./dockerfile.js";

const PREAMBLE = `#!/usr/bin/env bash
set -euo pipefail
export BENCH_ROOT="\${BENCH_ROOT:-}"
export BENCH_TOOLS="$BENCH_ROOT/opt/bench/tools" BENCH_TASK="$BENCH_ROOT/opt/bench/task"`;

/** With --unpack, a sandbox has root do this much for a user who may not change the directory. */
const UNPACK = `# Harbor put this script and our files in the working directory, which is the task's alone.
if [ "$0" -ef setup.sh ]; then
  rm setup.sh
  for own in "$BENCH_ROOT${IMAGE_SETUP}" ${TASK_FILES}/${OWN_SETUP}; do
    if [ -e "$own" ]; then mv -f "$own" setup.sh; fi
  done
fi
mkdir -p "$BENCH_TASK"
if [ -d ${TASK_FILES} ]; then cp -R ${TASK_FILES}/. "$BENCH_TASK" && rm -rf ${TASK_FILES}; fi
if [ "\${1-}" = --unpack ]; then exit; fi`;

/** What set-up may add to the time for which the browser is watched. */
const SET_UP_SECONDS = 300;

/** A task that serves a site has `as-agent`, since a tool could read its files for the agent. */
const START_SERVERS = `exec 9< <(exec $(command -v as-agent) mcp-start </dev/null 2>/dev/null)`;

const AWAIT_SERVERS = `: >"$BENCH_TASK/${SET_UP_DONE_FILE}"
said="$(cat <&9)"
[ "$said" = ${SERVERS_READY} ] || { echo "\${said:-The MCP servers did not start.}" >&2; exit 1; }`;

/** A server gets a second to release what it holds elsewhere, before the sandbox ends. */
const STOP_SERVERS = `pid="$BENCH_ROOT${SERVERS_PID_FILE}"
if [ -f "$pid" ] && kill "$(<"$pid")" 2>/dev/null; then
  for _ in {1..100}; do [ -f "$pid" ] || break; sleep 0.01; done
fi`;

/** A subshell each, so that one step's `cd` or `exit` does not reach the next. */
function subshell(script: string): string {
  return `(\n${script.trim()}\n)`;
}

export function setupScript(task: TaskBuilder): string {
  const steps = task.setupSteps.map(subshell);
  const work = task.servers.length > 0 ? [START_SERVERS, ...steps, AWAIT_SERVERS] : steps;
  // First, so that it sees a login that a set-up step types.
  const watch = `watch-browser ${task.info.timeLimitSeconds + SET_UP_SECONDS}${task.webmcp ? " --offered" : ""} </dev/null >/dev/null 2>&1 &`;
  return `${[PREAMBLE, UNPACK, watch, ...work].join("\n\n")}\n`;
}

export function verifierScript(task: TaskBuilder): string {
  const start = `# The agent could write here, so no reward that is already there counts.
mkdir -p "$BENCH_ROOT/logs/verifier"
rm -rf "$BENCH_ROOT"/logs/verifier/reward.{json,txt}

# A verifier may exit non-zero for a failed task. The checks run all the same.
set +e`;
  const verifier = subshell(`set -e\n${task.verifier?.trim()}`);
  const checks = task.checks.map((script) => `bench-reward ${quote(script.trim())}`);
  const picture = task.pictured ? [lastPicture(task)] : [];
  const servers = task.servers.length > 0 ? [STOP_SERVERS] : [];
  return `${[PREAMBLE, start, ...picture, verifier, ...checks, ...servers].join("\n\n")}\n`;
}

/** The most of a verifier's time limit that a page which is never drawn may use up. */
const SHARE_OF_LIMIT = 0.1;

/** The line of the verifier's script that takes the last screenshot. It cannot fail the verifier. */
function lastPicture({ config }: TaskBuilder): string {
  const steps = Array.isArray(config.steps) ? config.steps.filter(isTable) : [];
  const limits = [config, ...steps].flatMap(({ verifier }) =>
    isTable(verifier) && typeof verifier.timeout_sec === "number" ? verifier.timeout_sec : [],
  );
  const seconds = Math.min(PICTURE_SECONDS, ...limits.map((limit) => limit * SHARE_OF_LIMIT));
  return `bench-camera end ${seconds} >/dev/null 2>&1 || true`;
}
