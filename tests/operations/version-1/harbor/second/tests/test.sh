#!/bin/bash
grep -c done answer.txt > "$BENCH_ROOT/logs/verifier/reward.txt"
