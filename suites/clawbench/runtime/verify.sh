# shellcheck shell=bash
# The verifier.

# The browser outlives the interceptor by a moment, in which a page could send its request again.
trap 'timeout 30 clawbench-guard close-tabs || true' EXIT

alive=0
if clawbench-guard check; then alive=1; fi
"$BENCH_TOOLS/clawbench/venv/bin/python" -IB /tests/judge.py score /tests/verify.py "$alive"

# For whoever opens the raw job directory. The interceptor may still be writing.
cp -R /data /logs/verifier/data || true
