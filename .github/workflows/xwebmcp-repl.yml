name: Browser REPL with and without xwebmcp

on:
  workflow_dispatch:
    inputs:
      split:
        description: Tasks to run
        type: choice
        options: [test, validation, train, all]
        default: test
      attempts:
        description: "Attempts per task and arm (default: 3)"
      xwebmcp_ref:
        description: "Git ref of the site tools (default: the arms')"
      kernel_mcp_server_ref:
        description: "Git ref of the Kernel MCP server (default: the arms')"
      arms:
        description: "Arms to run (default: all five)"
      concurrency:
        description: "Trials at once per arm, in each shard (default: 1)"
      max-browsers:
        description: "Browsers at once over the whole run (default: concurrency × arms)"
      max-cost:
        description: "Cost cap in USD, or none (default: the benchmark's max_cost)"
      judge:
        description: Have a model check the agents' answers
        type: boolean
        default: false

permissions: {}

jobs:
  benchmark:
    permissions:
      contents: read
    uses: ./.github/workflows/_run.yml
    with:
      benchmark: xwebmcp-repl
      suite-arg: split=${{ inputs.split }}
      attempts: ${{ inputs.attempts }}
      toolset-arg: ${{ inputs.xwebmcp_ref && format('xwebmcp_ref={0}', inputs.xwebmcp_ref) || '' }}
      toolset-ref: ${{ inputs.kernel_mcp_server_ref }}
      arms: ${{ inputs.arms }}
      concurrency: ${{ inputs.concurrency }}
      max-browsers: ${{ inputs.max-browsers }}
      max-cost: ${{ inputs.max-cost }}
      judge: ${{ inputs.judge }}
      registry: ${{ vars.BENCH_REGISTRY }}
      creates-per-minute: ${{ vars.KERNEL_CREATES_PER_MINUTE }}
    secrets:
      KERNEL_API_KEY: ${{ secrets.KERNEL_API_KEY }}
      ANTHROPIC_API_KEY: ${{ secrets.ANTHROPIC_API_KEY }}
      OPENAI_API_KEY: ${{ secrets.OPENAI_API_KEY }}
      BENCH_REGISTRY_AUTH: ${{ secrets.BENCH_REGISTRY_AUTH }}
      BRAINTRUST_API_KEY: ${{ secrets.BRAINTRUST_API_KEY }}
