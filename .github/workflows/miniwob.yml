# miniwob-scripted needs no key and costs nothing. miniwob runs Codex, and needs OPENAI_API_KEY.
name: MiniWoB++

on:
  workflow_dispatch:
    inputs:
      benchmark:
        description: Benchmark to run
        type: choice
        options: [miniwob-scripted, miniwob]
        default: miniwob-scripted
      tasks:
        description: Task ids, or all
        default: all
      seeds:
        description: Tasks per page
        default: "1"
      max-cost:
        description: "Cost cap in USD, or none (default: the benchmark's max_cost)"

permissions: {}

jobs:
  benchmark:
    permissions:
      contents: read
    uses: ./.github/workflows/_run.yml
    with:
      benchmark: ${{ inputs.benchmark }}
      tasks: ${{ inputs.tasks }}
      suite-arg: seeds=${{ inputs.seeds }}
      max-cost: ${{ inputs.max-cost }}
      shards: "2"
      max-browsers: "8"
    secrets:
      OPENAI_API_KEY: ${{ secrets.OPENAI_API_KEY }}
