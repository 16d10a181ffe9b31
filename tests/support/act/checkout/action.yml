name: Checkout stand-in
description: Fetches from the local repositories named in BENCH_TEST_REPOSITORIES.
inputs:
  repository:
    description: As owner/name
    default: ${{ github.repository }}
  ref:
    description: Branch, tag or commit
  token:
    description: Must be the one in BENCH_TEST_TOKENS, for a repository that is named there
  path:
    description: Folder below the workspace
    default: .
  fetch-depth:
    description: Commits to fetch; 0 for all
    default: "1"
  persist-credentials:
    description: Has no effect, as there are none
runs:
  using: node24
  main: main.mjs
