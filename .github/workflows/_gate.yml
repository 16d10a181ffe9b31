# Gates a change to a toolset: free checks, then one arm at two commits in waves until the gate
# knows, then a check and a comment.
# "npm run docs" writes the inputs from src/options/, and the lines after each mode that pass them on.
name: Gate a change

on:
  workflow_call:
    inputs:
      benchmark:
        description: The benchmark whose suite gives the tasks
        type: string
        default: xwebmcp-repl
      tasks:
        description: "Tasks to run, by id or by glob with * and ? (default: all)"
        type: string
      split:
        description: "Runs only the tasks of these splits, or of all (default: validation, if any task is in it)"
        type: string
      attempts:
        description: "Attempts per task in the first wave (default: 4, which is also the minimum)"
        type: string
      suite-arg:
        description: Sets one of the suite's args; one KEY=VALUE per line
        type: string
      toolset-arg:
        description: Changes a toolset arg in the arms that set it; one KEY=VALUE per line
        type: string
      env:
        description: "Where trials run (default: the benchmark's)"
        type: string
      browser:
        description: "The browser, such as chromium, kernel or cdp (default: the benchmark's, or the environment's own)"
        type: string
      base-image:
        description: "Debian-based image that supplies Node to tasks (default: node:22-bookworm-slim)"
        type: string
      score:
        description: "The score that decides: checked, claimed, judge or a reward key (default: the benchmark's, or each task's)"
        type: string
      concurrency:
        description: "Trials at once per arm, in each shard (default: the benchmark's, or with Chromium one trial for every two cores, or 1)"
        type: string
      max-browsers:
        description: "Browsers at once over the whole run (default: concurrency × arms, and in a workflow × shards)"
        type: string
      deadline:
        description: "Minutes for each shard (default: 330 in the Action, none in the CLI)"
        type: string
      max-cost:
        description: "Starts nothing more once agents, browsers and the judge have cost this, or none (default: the benchmark's, or 25)"
        type: string
      shards:
        description: "Number of shards (default: as many as the deadline needs)"
        type: string
      durations:
        description: "Task id to seconds, as JSON or a JSON file, to plan by (default: the last run's times)"
        type: string
      retries:
        description: "Further tries after an infra error (default: 2)"
        type: string
      creates-per-minute:
        description: "Kernel browser creates per minute over the whole run (default: 10)"
        type: string
      allow-local-agents:
        description: Lets a model-driven agent run in the local environment, where nothing isolates it
        type: boolean
      arm:
        description: The arm that a gate runs at both commits
        type: string
        default: codex-repl-xwebmcp
      base-ref:
        description: The ref without the change; in a workflow, it and head-ref stand in for a pull request
        type: string
      head-ref:
        description: "The ref with the change (default in the CLI: the working tree)"
        type: string
      ref-arg:
        description: "The arg whose repository has the two commits, or . for the project's own (default: the project's, if the arm builds from it)"
        type: string
      margin:
        description: "A slowdown under this many percent does not fail a gate (default: 10 from five tasks up, else 0)"
        type: string
      replay:
        description: "Replays base's tool calls under base and head: true or false (default: on all tasks but those signed in to a live site)"
        type: string
      pull-request:
        description: Under workflow_dispatch, the number of a fork's pull request to gate
        type: string
      approved-commit:
        description: The full id of that pull request's last commit, which the maintainer has read
        type: string
      allow-inconclusive:
        description: Lets a gate with inconclusive trials through, with a neutral check
        type: boolean
      check-name:
        description: "Name of the gate's check (default: Benchmark gate)"
        type: string
      variables:
        description: Further environment variables that are not secret; one NAME=VALUE per line
        type: string
      working-directory:
        description: "The folder that holds benchmarks/ and arms/ (default: the repository's root)"
        type: string
      retention-days:
        description: "Days that the run's artifacts are kept (default: the repository's setting)"
        type: string
      setup:
        description: Bash that each job runs in working-directory on the base commit's files, such as npm ci
        type: string
      environment:
        description: The GitHub environment of the jobs that get secrets
        type: string
      runs-on:
        description: 'The label of the runners, or JSON for a list or a group, as in {"group": "large"}'
        type: string
        default: ubuntu-latest
    secrets:
      KERNEL_API_KEY:
        description: For Kernel browsers
      ANTHROPIC_API_KEY:
        description: For an arm that uses Anthropic's models
      OPENAI_API_KEY:
        description: For an arm that uses OpenAI's models
      BENCH_CHECKOUT_TOKEN:
        description: Reads a private or internal copy of Kernel Benchmarks; only the checkout gets it
      EXTRA_SECRETS:
        description: Any others, such as a toolset's own; one NAME=VALUE per line
    outputs:
      verdict:
        description: pass, fail or inconclusive
        value: ${{ jobs.verdict.outputs.verdict || 'inconclusive' }}
      gate:
        description: The result as JSON, as bench gate prints it
        value: ${{ jobs.verdict.outputs.gate }}
      report-url:
        description: Link to the HTML report, when trials were run
        value: ${{ jobs.verdict.outputs.report-url }}

jobs:
  # The Action gets no secret here, so a fork gets this job too.
  review:
    name: Free checks
    runs-on: &runners ${{ fromJSON((startsWith(inputs.runs-on, '[') || startsWith(inputs.runs-on, '{')) && inputs.runs-on || toJSON(inputs.runs-on)) }}
    timeout-minutes: 20
    permissions:
      contents: read
    outputs:
      commit: ${{ steps.base.outputs.commit }}
      scope: ${{ steps.bench.outputs.scope }}
      proceed: ${{ steps.bench.outputs.proceed }}
    steps:
      - name: Fetch the change
        uses: actions/checkout@de0fac2e4500dabe0009e67214ff5f5447ce83dd # v6.0.2
        with:
          ref: ${{ inputs.pull-request && format('refs/pull/{0}/merge', inputs.pull-request) || github.sha }}
          # A merge queue may put any number of commits on its base.
          fetch-depth: &depth ${{ github.event_name == 'merge_group' && '0' || '2' }}
          persist-credentials: false
      # Plugins are loaded from the workspace. A pull request's files stay in .git, as data.
      - &to-base
        name: Take the catalog from the base commit
        id: base
        env:
          TWO_REFS: ${{ inputs.head-ref != '' }}
          QUEUED_ON: ${{ github.event.merge_group.base_sha }}
        run: |
          echo "commit=$(git rev-parse HEAD)" >> "$GITHUB_OUTPUT"
          if [ "$TWO_REFS" = true ]; then
            exit 0
          elif [ -n "$QUEUED_ON" ]; then
            git checkout --quiet --force --detach "$QUEUED_ON"
          elif git rev-parse --quiet --verify 'HEAD^2' > /dev/null; then
            git checkout --quiet --force --detach 'HEAD^1'
          fi
      - &setup
        name: Set up
        if: ${{ inputs.setup != '' }}
        working-directory: ${{ inputs.working-directory || '.' }}
        env:
          SETUP: ${{ inputs.setup }}
        run: bash -eo pipefail -c "$SETUP"
      # "./" means the caller here, so the Action is fetched at the commit of this very file.
      # Linters and act do not know these two fields of `job`: hence the detour and the fallbacks.
      - &checkout-action
        name: Check out Kernel Benchmarks
        uses: actions/checkout@de0fac2e4500dabe0009e67214ff5f5447ce83dd # v6.0.2
        with:
          repository: ${{ fromJSON(toJSON(job)).workflow_repository || 'kernel/benchmarks' }}
          ref: ${{ fromJSON(toJSON(job)).workflow_sha || 'v1' }}
          # The job's own token reads only the caller and public repositories.
          token: ${{ secrets.BENCH_CHECKOUT_TOKEN || github.token }}
          path: .kernel-benchmarks
          persist-credentials: false
      - name: Map the change to tasks, and check its files
        id: bench
        uses: ./.kernel-benchmarks
        with:
          mode: gate-review
          benchmark: ${{ inputs.benchmark }}
          tasks: ${{ inputs.tasks }}
          split: ${{ inputs.split }}
          attempts: ${{ inputs.attempts }}
          suite-arg: ${{ inputs.suite-arg }}
          toolset-arg: ${{ inputs.toolset-arg }}
          env: ${{ inputs.env }}
          browser: ${{ inputs.browser }}
          base-image: ${{ inputs.base-image }}
          score: ${{ inputs.score }}
          concurrency: ${{ inputs.concurrency }}
          max-browsers: ${{ inputs.max-browsers }}
          deadline: ${{ inputs.deadline }}
          max-cost: ${{ inputs.max-cost }}
          shards: ${{ inputs.shards }}
          durations: ${{ inputs.durations }}
          retries: ${{ inputs.retries }}
          creates-per-minute: ${{ inputs.creates-per-minute }}
          allow-local-agents: ${{ inputs.allow-local-agents }}
          arm: ${{ inputs.arm }}
          base-ref: ${{ inputs.base-ref }}
          head-ref: ${{ inputs.head-ref }}
          ref-arg: ${{ inputs.ref-arg }}
          margin: ${{ inputs.margin }}
          pull-request: ${{ inputs.pull-request }}
          approved-commit: ${{ inputs.approved-commit }}
          check-name: ${{ inputs.check-name }}
          variables: ${{ inputs.variables }}
          working-directory: ${{ inputs.working-directory }}
          retention-days: ${{ inputs.retention-days }}
          merge-commit: ${{ steps.base.outputs.commit }}

  plan:
    name: Plan
    needs: review
    if: ${{ needs.review.outputs.proceed == 'true' }}
    runs-on: *runners
    environment: ${{ inputs.environment }}
    timeout-minutes: 30
    permissions:
      contents: read
    outputs:
      run-id: ${{ steps.bench.outputs.run-id }}
      shards: ${{ steps.bench.outputs.shards }}
      max-parallel: ${{ steps.bench.outputs.max-parallel }}
      timeout-minutes: ${{ steps.bench.outputs.timeout-minutes }}
    steps:
      - &fetch-reviewed
        name: Fetch the reviewed commit
        uses: actions/checkout@de0fac2e4500dabe0009e67214ff5f5447ce83dd # v6.0.2
        with:
          ref: ${{ needs.review.outputs.commit }}
          fetch-depth: *depth
          persist-credentials: false
      - *to-base
      - *setup
      - *checkout-action
      - name: Plan base and head
        id: bench
        uses: ./.kernel-benchmarks
        env: &credentials
          KERNEL_API_KEY: ${{ secrets.KERNEL_API_KEY }}
          ANTHROPIC_API_KEY: ${{ secrets.ANTHROPIC_API_KEY }}
          OPENAI_API_KEY: ${{ secrets.OPENAI_API_KEY }}
        with:
          mode: gate-plan
          benchmark: ${{ inputs.benchmark }}
          tasks: ${{ inputs.tasks }}
          split: ${{ inputs.split }}
          attempts: ${{ inputs.attempts }}
          suite-arg: ${{ inputs.suite-arg }}
          toolset-arg: ${{ inputs.toolset-arg }}
          env: ${{ inputs.env }}
          browser: ${{ inputs.browser }}
          base-image: ${{ inputs.base-image }}
          score: ${{ inputs.score }}
          concurrency: ${{ inputs.concurrency }}
          max-browsers: ${{ inputs.max-browsers }}
          deadline: ${{ inputs.deadline }}
          max-cost: ${{ inputs.max-cost }}
          shards: ${{ inputs.shards }}
          durations: ${{ inputs.durations }}
          retries: ${{ inputs.retries }}
          creates-per-minute: ${{ inputs.creates-per-minute }}
          allow-local-agents: ${{ inputs.allow-local-agents }}
          arm: ${{ inputs.arm }}
          margin: ${{ inputs.margin }}
          replay: ${{ inputs.replay }}
          variables: ${{ inputs.variables }}
          working-directory: ${{ inputs.working-directory }}
          retention-days: ${{ inputs.retention-days }}
          scope: ${{ needs.review.outputs.scope }}
          secrets: ${{ secrets.EXTRA_SECRETS }}

  # act evaluates these expressions even when the plan was skipped: hence the fallbacks.
  wave-1:
    name: Wave 1, shard ${{ matrix.shard }}
    needs: [review, plan]
    if: ${{ !cancelled() && needs.plan.result == 'success' }}
    runs-on: *runners
    environment: ${{ inputs.environment }}
    timeout-minutes: &shard-minutes ${{ fromJSON(needs.plan.result == 'success' && needs.plan.outputs.timeout-minutes || '1') }}
    # The next wave makes up for a lost runner, so the verdict alone decides the result.
    continue-on-error: true
    permissions:
      contents: read
    strategy:
      fail-fast: false
      max-parallel: ${{ fromJSON(needs.plan.result == 'success' && needs.plan.outputs.max-parallel || '1') }}
      matrix:
        wave: [1]
        shard: ${{ fromJSON(needs.plan.result == 'success' && needs.plan.outputs.shards || '[]') }}
    steps: &shard-steps
      - *fetch-reviewed
      - *to-base
      - *setup
      - *checkout-action
      - name: Run the shard
        uses: ./.kernel-benchmarks
        env: *credentials
        with:
          mode: run
          variables: ${{ inputs.variables }}
          working-directory: ${{ inputs.working-directory }}
          retention-days: ${{ inputs.retention-days }}
          run-id: ${{ needs.plan.outputs.run-id }}
          wave: ${{ matrix.wave }}
          shard: ${{ matrix.shard }}
          secrets: ${{ secrets.EXTRA_SECRETS }}

  # A workflow has no loop. Once one of these plans no shard, all later ones are skipped.
  plan-2:
    name: Look at wave 1
    needs: [review, plan, wave-1]
    if: ${{ !cancelled() && needs.plan.result == 'success' }}
    runs-on: *runners
    environment: ${{ inputs.environment }}
    permissions:
      contents: read
    env:
      NEXT_WAVE: 2
    outputs: &next-wave
      shards: ${{ steps.bench.outputs.shards }}
      max-parallel: ${{ steps.bench.outputs.max-parallel }}
    steps: &look-steps
      - *fetch-reviewed
      - *to-base
      - *setup
      - *checkout-action
      - name: Replay, and plan another wave if the gate cannot tell yet
        id: bench
        uses: ./.kernel-benchmarks
        env: *credentials
        with:
          mode: gate-wave
          variables: ${{ inputs.variables }}
          working-directory: ${{ inputs.working-directory }}
          retention-days: ${{ inputs.retention-days }}
          run-id: ${{ needs.plan.outputs.run-id }}
          wave: ${{ env.NEXT_WAVE }}
          secrets: ${{ secrets.EXTRA_SECRETS }}

  wave-2:
    name: Wave 2, shard ${{ matrix.shard }}
    needs: [review, plan, plan-2]
    if: ${{ !cancelled() && needs.plan-2.result == 'success' && needs.plan-2.outputs.shards != '[]' }}
    runs-on: *runners
    environment: ${{ inputs.environment }}
    timeout-minutes: *shard-minutes
    continue-on-error: true
    permissions:
      contents: read
    strategy:
      fail-fast: false
      max-parallel: ${{ fromJSON(needs.plan-2.result == 'success' && needs.plan-2.outputs.max-parallel || '1') }}
      matrix:
        wave: [2]
        shard: ${{ fromJSON(needs.plan-2.result == 'success' && needs.plan-2.outputs.shards || '[]') }}
    steps: *shard-steps

  plan-3:
    name: Look at wave 2
    needs: [review, plan, plan-2, wave-2]
    if: ${{ !cancelled() && needs.plan-2.result == 'success' && needs.plan-2.outputs.shards != '[]' }}
    runs-on: *runners
    environment: ${{ inputs.environment }}
    permissions:
      contents: read
    env:
      NEXT_WAVE: 3
    outputs: *next-wave
    steps: *look-steps

  wave-3:
    name: Wave 3, shard ${{ matrix.shard }}
    needs: [review, plan, plan-3]
    if: ${{ !cancelled() && needs.plan-3.result == 'success' && needs.plan-3.outputs.shards != '[]' }}
    runs-on: *runners
    environment: ${{ inputs.environment }}
    timeout-minutes: *shard-minutes
    continue-on-error: true
    permissions:
      contents: read
    strategy:
      fail-fast: false
      max-parallel: ${{ fromJSON(needs.plan-3.result == 'success' && needs.plan-3.outputs.max-parallel || '1') }}
      matrix:
        wave: [3]
        shard: ${{ fromJSON(needs.plan-3.result == 'success' && needs.plan-3.outputs.shards || '[]') }}
    steps: *shard-steps

  plan-4:
    name: Look at wave 3
    needs: [review, plan, plan-3, wave-3]
    if: ${{ !cancelled() && needs.plan-3.result == 'success' && needs.plan-3.outputs.shards != '[]' }}
    runs-on: *runners
    environment: ${{ inputs.environment }}
    permissions:
      contents: read
    env:
      NEXT_WAVE: 4
    outputs: *next-wave
    steps: *look-steps

  wave-4:
    name: Wave 4, shard ${{ matrix.shard }}
    needs: [review, plan, plan-4]
    if: ${{ !cancelled() && needs.plan-4.result == 'success' && needs.plan-4.outputs.shards != '[]' }}
    runs-on: *runners
    environment: ${{ inputs.environment }}
    timeout-minutes: *shard-minutes
    continue-on-error: true
    permissions:
      contents: read
    strategy:
      fail-fast: false
      max-parallel: ${{ fromJSON(needs.plan-4.result == 'success' && needs.plan-4.outputs.max-parallel || '1') }}
      matrix:
        wave: [4]
        shard: ${{ fromJSON(needs.plan-4.result == 'success' && needs.plan-4.outputs.shards || '[]') }}
    steps: *shard-steps

  # The gate needs four waves at most. The fifth makes up for a lost runner or a deadline.
  plan-5:
    name: Look at wave 4
    needs: [review, plan, plan-4, wave-4]
    if: ${{ !cancelled() && needs.plan-4.result == 'success' && needs.plan-4.outputs.shards != '[]' }}
    runs-on: *runners
    environment: ${{ inputs.environment }}
    permissions:
      contents: read
    env:
      NEXT_WAVE: 5
    outputs: *next-wave
    steps: *look-steps

  wave-5:
    name: Wave 5, shard ${{ matrix.shard }}
    needs: [review, plan, plan-5]
    if: ${{ !cancelled() && needs.plan-5.result == 'success' && needs.plan-5.outputs.shards != '[]' }}
    runs-on: *runners
    environment: ${{ inputs.environment }}
    timeout-minutes: *shard-minutes
    permissions:
      contents: read
    strategy:
      fail-fast: false
      max-parallel: ${{ fromJSON(needs.plan-5.result == 'success' && needs.plan-5.outputs.max-parallel || '1') }}
      matrix:
        wave: [5]
        shard: ${{ fromJSON(needs.plan-5.result == 'success' && needs.plan-5.outputs.shards || '[]') }}
    steps: *shard-steps

  # It takes the caller's permissions. Asking here for checks and pull-requests would make GitHub
  # refuse a caller that grants less, where a warning is enough.
  verdict: # zizmor: ignore[excessive-permissions]
    name: Verdict
    needs: [review, plan, wave-1, plan-2, wave-2, plan-3, wave-3, plan-4, wave-4, plan-5, wave-5]
    if: ${{ always() }}
    runs-on: *runners
    # A verdict without trials needs no secret, and must not wait for an approval.
    environment: ${{ needs.review.outputs.proceed == 'true' && inputs.environment || '' }}
    timeout-minutes: 30
    outputs:
      verdict: ${{ steps.bench.outputs.verdict }}
      gate: ${{ steps.bench.outputs.gate }}
      report-url: ${{ steps.bench.outputs.report-url }}
    steps:
      - *fetch-reviewed
      - *to-base
      # Finished trials are reported even if it fails.
      - name: Set up
        if: ${{ inputs.setup != '' }}
        continue-on-error: true
        working-directory: ${{ inputs.working-directory || '.' }}
        env:
          SETUP: ${{ inputs.setup }}
        run: bash -eo pipefail -c "$SETUP"
      - *checkout-action
      - name: Sweep, judge and report
        id: bench
        uses: ./.kernel-benchmarks
        env: *credentials
        with:
          mode: gate-verdict
          pull-request: ${{ inputs.pull-request }}
          approved-commit: ${{ inputs.approved-commit }}
          allow-inconclusive: ${{ inputs.allow-inconclusive }}
          check-name: ${{ inputs.check-name }}
          variables: ${{ inputs.variables }}
          working-directory: ${{ inputs.working-directory }}
          retention-days: ${{ inputs.retention-days }}
          scope: ${{ needs.review.outputs.scope }}
          run-id: ${{ needs.plan.result == 'success' && needs.plan.outputs.run-id || '' }}
          secrets: ${{ secrets.EXTRA_SECRETS }}
