# It spends money, so it is off until the repository variable WEEKLY_BENCHMARK names a benchmark.
name: Weekly comparison

on:
  schedule:
    - cron: "23 6 * * 1"
  workflow_dispatch:

permissions: {}

concurrency: weekly

jobs:
  benchmark:
    if: ${{ vars.WEEKLY_BENCHMARK != '' }}
    permissions:
      contents: write # the history branch
      issues: write # the tracking issue
    uses: ./.github/workflows/_run.yml
    with:
      benchmark: ${{ vars.WEEKLY_BENCHMARK }}
      arms: ${{ vars.WEEKLY_ARMS }}
      concurrency: ${{ vars.WEEKLY_CONCURRENCY }}
      max-cost: ${{ vars.WEEKLY_MAX_COST }}
      history-branch: bench-history
      tracking-issue: ${{ vars.WEEKLY_TRACKING_ISSUE == 'true' }}
      notify: ${{ vars.WEEKLY_TRACKING_ISSUE == 'true' && vars.WEEKLY_NOTIFY || '' }}
      fail-on: regression
      min-success: ${{ vars.WEEKLY_MIN_SUCCESS }}
      registry: ${{ vars.BENCH_REGISTRY }}
      creates-per-minute: ${{ vars.KERNEL_CREATES_PER_MINUTE }}
    secrets:
      KERNEL_API_KEY: ${{ secrets.KERNEL_API_KEY }}
      ANTHROPIC_API_KEY: ${{ secrets.ANTHROPIC_API_KEY }}
      OPENAI_API_KEY: ${{ secrets.OPENAI_API_KEY }}
      PURELY_MAIL_API_KEY: ${{ secrets.PURELY_MAIL_API_KEY }}
      PURELY_MAIL_DOMAIN: ${{ secrets.PURELY_MAIL_DOMAIN }}
      CLAWBENCH_JUDGE_API_KEY: ${{ secrets.CLAWBENCH_JUDGE_API_KEY }}
      BENCH_REGISTRY_AUTH: ${{ secrets.BENCH_REGISTRY_AUTH }}
      BRAINTRUST_API_KEY: ${{ secrets.BRAINTRUST_API_KEY }}
      EXTRA_SECRETS: ${{ secrets.EXTRA_SECRETS }}
