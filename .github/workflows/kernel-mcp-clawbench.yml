name: Kernel MCP on ClawBench

on:
  workflow_dispatch:
    inputs:
      tasks:
        description: Task ids, or all for the 129
        default: v2-1134-chapter-finder-redcross
      arms:
        description: "Arms to run (default: all three)"
      attempts:
        description: "Attempts per task and arm (default: 1)"
      concurrency:
        description: "Trials at once per arm, in each shard (default: 1)"
      max-browsers:
        description: "Browsers at once over the whole run (default: concurrency × arms)"
      toolset-ref:
        description: "Git ref of the Kernel MCP server (default: the arms')"
      max-cost:
        description: "Cost cap in USD, or none (default: the benchmark's max_cost)"

permissions: {}

jobs:
  benchmark:
    permissions:
      contents: read
    uses: ./.github/workflows/_run.yml
    with:
      benchmark: kernel-mcp-clawbench
      tasks: ${{ inputs.tasks }}
      arms: ${{ inputs.arms }}
      attempts: ${{ inputs.attempts }}
      concurrency: ${{ inputs.concurrency }}
      max-browsers: ${{ inputs.max-browsers }}
      toolset-ref: ${{ inputs.toolset-ref }}
      max-cost: ${{ inputs.max-cost }}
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
