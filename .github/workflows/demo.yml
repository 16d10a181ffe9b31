# Needs no key and costs nothing: a scripted agent in a local shop.
name: Demo

on:
  workflow_dispatch:
    inputs:
      tasks:
        description: Task ids, or all
        default: all
      attempts:
        description: Attempts per task and arm
        default: "1"

permissions: {}

jobs:
  benchmark:
    permissions:
      contents: read
    uses: ./.github/workflows/_run.yml
    with:
      benchmark: demo
      tasks: ${{ inputs.tasks }}
      attempts: ${{ inputs.attempts }}
      shards: "2"
      max-browsers: "8"
