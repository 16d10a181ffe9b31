# shellcheck shell=bash disable=SC2154
# A set-up step. `agents` names the executables that ClawBench's stop signal must end.

if [ -n "$BENCH_ROOT" ]; then
  echo "ClawBench uses fixed paths and ports, so it needs a container of its own." >&2
  exit 1
fi
: "${CLAWBENCH_EMAIL:?is not set. Start this task with bench run, which makes its mailbox.}"

home=$BENCH_TOOLS/clawbench
python=("$home/venv/bin/python" -B "$home/start.py")

mkdir -p /data
"${python[@]}" persona /my-info
if [ -d "$BENCH_TASK/extra_info" ]; then cp -R "$BENCH_TASK/extra_info/." /my-info/; fi
clawbench-share /my-info

(
  # Harbor starts an agent that it installed through nvm from there, not by its link on PATH.
  set +eu
  # shellcheck disable=SC1090
  if [ -s ~/.nvm/nvm.sh ]; then . ~/.nvm/nvm.sh; fi
  bash "$home/wrap-harbor-agent.sh" "${agents[@]}"
)

cp "$BENCH_TASK/eval-schema.json" /eval-schema.json
clawbench-guard run "${python[@]}" intercept </dev/null >/data/interceptor.log 2>&1 &
if ! clawbench-guard wait; then
  # A record keeps only the start of an error, and a traceback ends with its cause.
  grep . /data/interceptor.log | tail -n 4 >&2
  exit 1
fi
