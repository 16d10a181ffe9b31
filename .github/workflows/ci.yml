name: CI

on:
  push:
    branches: [main]
  pull_request:

permissions: {}

concurrency:
  group: ci-${{ github.ref }}
  cancel-in-progress: ${{ github.event_name == 'pull_request' }}

jobs:
  check:
    # Later images have no conda.
    runs-on: ubuntu-24.04
    timeout-minutes: 60
    permissions:
      contents: read
    steps:
      - uses: actions/checkout@de0fac2e4500dabe0009e67214ff5f5447ce83dd # v6.0.2
        with:
          persist-credentials: false
      - uses: actions/setup-node@48b55a011bda9f5d6aeb4c2d9c7362e8dae4041e # v6.4.0
        with:
          # The oldest that the CLI supports. The workflow tests bring Node 24 for the Action.
          node-version: "20"
      - name: Install micromamba, for the tools of the workflow tests
        run: |
          "$CONDA/bin/conda" create -yq -p "$RUNNER_TEMP/mamba" --override-channels -c conda-forge micromamba
          sudo ln -s "$RUNNER_TEMP/mamba/bin/micromamba" /usr/local/bin/micromamba
      - name: Check everything
        # As root, for the drills that run in a mount namespace.
        run: |
          sudo chown -R root: .
          sudo env "PATH=$PATH" CI=true GITHUB_ACTIONS=true .ci/run
