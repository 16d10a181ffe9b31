# Runs one benchmark: a plan, a matrix of shards, a second wave for what is left, and the report.
# "npm run docs" writes the inputs from src/options/, and the lines after each mode that pass them on.
name: Run a benchmark

on:
  workflow_call:
    inputs:
      benchmark:
        description: Name of the benchmark
        type: string
        required: true
      arms:
        description: "Arms to run (default: the benchmark's)"
        type: string
      tasks:
        description: "Tasks to run, by id or by glob with * and ? (default: all)"
        type: string
      split:
        description: "Runs only the tasks of these splits, or of all (default: the benchmark's)"
        type: string
      sample:
        description: "Runs N of the tasks: a seeded sample, spread over sites"
        type: string
      failed:
        description: Runs only the tasks that an arm failed in this run (an id, latest or a folder; in a workflow, an id, a folder or a workflow run's address)
        type: string
      attempts:
        description: "Attempts per task and arm (default: the benchmark's, or 1)"
        type: string
      vary:
        description: "Runs each arm once per value of an arm key (default: the benchmark's); one KEY=A,B per line"
        type: string
      toolset-ref:
        description: Git ref of the browser MCP server, in every arm that builds one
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
      screenshots:
        description: "Takes a screenshot after each browser tool call (default: the benchmark's, or true)"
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
      registry:
        description: "Image repository: task images are built once and pulled by trials"
        type: string
      allow-local-agents:
        description: Lets a model-driven agent run in the local environment, where nothing isolates it
        type: boolean
      judge:
        description: Has the judge grade every trial, and not only those that it decides
        type: boolean
      judge-model:
        description: "The judge, as provider/name (default: the benchmark's, or one of the arms' provider)"
        type: string
      history-branch:
        description: "Branch that keeps an entry per run, for the trend; needs contents: write"
        type: string
      tracking-issue:
        description: "Keeps one issue up to date with what the trend flags; needs issues: write"
        type: boolean
      notify:
        description: Whom the tracking issue mentions in the comment on each new finding
        type: string
      fail-on:
        description: With regression, fails the run while the history flags a fall
        type: string
      min-success:
        description: Fails the run when an arm's rate of success is below this, from 0 to 1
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
        description: Bash that each job runs in working-directory after the checkout, such as npm ci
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
        description: For agents, configurators and judges that use Anthropic's models
      OPENAI_API_KEY:
        description: For agents, configurators and judges that use OpenAI's models
      PURELY_MAIL_API_KEY:
        description: For ClawBench's mailboxes
      PURELY_MAIL_DOMAIN:
        description: The domain of ClawBench's mailboxes
      CLAWBENCH_JUDGE_API_KEY:
        description: For ClawBench's judge
      BENCH_REGISTRY_AUTH:
        description: USER:PASSWORD for a private image registry
      BRAINTRUST_API_KEY:
        description: Publishes the run, to the project in the variable BRAINTRUST_PROJECT
      BENCH_CHECKOUT_TOKEN:
        description: Reads a private or internal copy of Kernel Benchmarks; only the checkout gets it
      EXTRA_SECRETS:
        description: Any others, such as a toolset's own; one NAME=VALUE per line
    outputs:
      run-id:
        description: The run's id
        value: ${{ jobs.plan.outputs.run-id }}
      verdict:
        description: The report's opening sentences, a line per pair of arms
        value: ${{ jobs.aggregate.outputs.verdict }}
      complete:
        description: Whether every planned trial was graded, as true or false
        value: ${{ jobs.aggregate.outputs.complete || 'false' }}
      regressed:
        description: Whether the history flags a fall or an arm is below min-success, as true or false
        value: ${{ jobs.aggregate.outputs.regressed || 'false' }}
      report:
        description: The JSON report; its field omitted names any lists left out to fit an output
        value: ${{ jobs.aggregate.outputs.report }}
      report-url:
        description: Link to the HTML report
        value: ${{ jobs.aggregate.outputs.report-url }}
      run-url:
        description: Link to the run's folder, which bench report, judge and publish read
        value: ${{ jobs.aggregate.outputs.run-url }}
      braintrust-url:
        description: Link to the Braintrust experiment, when one was published
        value: ${{ jobs.aggregate.outputs.braintrust-url }}

jobs:
  # Like the last job, it takes the caller's permissions: the input failed needs actions: read.
  plan: # zizmor: ignore[excessive-permissions]
    name: Plan
    runs-on: &runners ${{ fromJSON((startsWith(inputs.runs-on, '[') || startsWith(inputs.runs-on, '{')) && inputs.runs-on || toJSON(inputs.runs-on)) }}
    environment: ${{ inputs.environment }}
    outputs:
      run-id: ${{ steps.bench.outputs.run-id }}
      shards: ${{ steps.bench.outputs.shards }}
      max-parallel: ${{ steps.bench.outputs.max-parallel }}
      timeout-minutes: ${{ steps.bench.outputs.timeout-minutes }}
    steps:
      - &checkout-caller
        name: Check out the caller's catalog
        uses: actions/checkout@de0fac2e4500dabe0009e67214ff5f5447ce83dd # v6.0.2
        with:
          persist-credentials: false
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
      - name: Plan
        id: bench
        uses: ./.kernel-benchmarks
        env: &credentials
          KERNEL_API_KEY: ${{ secrets.KERNEL_API_KEY }}
          ANTHROPIC_API_KEY: ${{ secrets.ANTHROPIC_API_KEY }}
          OPENAI_API_KEY: ${{ secrets.OPENAI_API_KEY }}
          PURELY_MAIL_API_KEY: ${{ secrets.PURELY_MAIL_API_KEY }}
          PURELY_MAIL_DOMAIN: ${{ secrets.PURELY_MAIL_DOMAIN }}
          CLAWBENCH_JUDGE_API_KEY: ${{ secrets.CLAWBENCH_JUDGE_API_KEY }}
          BENCH_REGISTRY_AUTH: ${{ secrets.BENCH_REGISTRY_AUTH }}
          # Settings are variables: GitHub drops any output that holds the value of a secret.
          CLAWBENCH_JUDGE_BASE_URL: ${{ vars.CLAWBENCH_JUDGE_BASE_URL }}
          CLAWBENCH_JUDGE_MODEL: ${{ vars.CLAWBENCH_JUDGE_MODEL }}
          CLAWBENCH_JUDGE_API_TYPE: ${{ vars.CLAWBENCH_JUDGE_API_TYPE }}
          BRAINTRUST_PROJECT: ${{ vars.BRAINTRUST_PROJECT }}
        with:
          mode: plan
          benchmark: ${{ inputs.benchmark }}
          arms: ${{ inputs.arms }}
          tasks: ${{ inputs.tasks }}
          split: ${{ inputs.split }}
          sample: ${{ inputs.sample }}
          failed: ${{ inputs.failed }}
          attempts: ${{ inputs.attempts }}
          vary: ${{ inputs.vary }}
          toolset-ref: ${{ inputs.toolset-ref }}
          suite-arg: ${{ inputs.suite-arg }}
          toolset-arg: ${{ inputs.toolset-arg }}
          env: ${{ inputs.env }}
          browser: ${{ inputs.browser }}
          screenshots: ${{ inputs.screenshots }}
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
          registry: ${{ inputs.registry }}
          allow-local-agents: ${{ inputs.allow-local-agents }}
          judge: ${{ inputs.judge }}
          judge-model: ${{ inputs.judge-model }}
          history-branch: ${{ inputs.history-branch }}
          tracking-issue: ${{ inputs.tracking-issue }}
          notify: ${{ inputs.notify }}
          fail-on: ${{ inputs.fail-on }}
          min-success: ${{ inputs.min-success }}
          variables: ${{ inputs.variables }}
          working-directory: ${{ inputs.working-directory }}
          retention-days: ${{ inputs.retention-days }}
          secrets: ${{ secrets.EXTRA_SECRETS }}

  first-wave:
    name: Shard ${{ matrix.shard }}
    needs: plan
    runs-on: *runners
    environment: ${{ inputs.environment }}
    timeout-minutes: ${{ fromJSON(needs.plan.outputs.timeout-minutes) }}
    # The second wave makes up for a lost runner, so the last job alone decides the result.
    continue-on-error: true
    permissions:
      contents: read
    strategy:
      fail-fast: false
      max-parallel: ${{ fromJSON(needs.plan.outputs.max-parallel) }}
      matrix:
        wave: [1]
        shard: ${{ fromJSON(needs.plan.outputs.shards) }}
    steps: &shard-steps
      - *checkout-caller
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

  replan:
    name: Plan the second wave
    needs: [plan, first-wave]
    if: ${{ !cancelled() && needs.plan.result == 'success' }}
    runs-on: *runners
    environment: ${{ inputs.environment }}
    permissions:
      contents: read
    outputs:
      shards: ${{ steps.bench.outputs.shards }}
      max-parallel: ${{ steps.bench.outputs.max-parallel }}
    steps:
      - *checkout-caller
      - *setup
      - *checkout-action
      - name: Plan what is left
        id: bench
        uses: ./.kernel-benchmarks
        env: *credentials
        with:
          mode: replan
          variables: ${{ inputs.variables }}
          working-directory: ${{ inputs.working-directory }}
          retention-days: ${{ inputs.retention-days }}
          run-id: ${{ needs.plan.outputs.run-id }}
          secrets: ${{ secrets.EXTRA_SECRETS }}

  second-wave:
    name: Second wave, shard ${{ matrix.shard }}
    needs: [plan, replan]
    if: ${{ !cancelled() && needs.replan.result == 'success' && needs.replan.outputs.shards != '[]' }}
    runs-on: *runners
    environment: ${{ inputs.environment }}
    timeout-minutes: ${{ fromJSON(needs.plan.outputs.timeout-minutes) }}
    permissions:
      contents: read
    strategy:
      fail-fast: false
      max-parallel: ${{ fromJSON(needs.replan.result == 'success' && needs.replan.outputs.max-parallel || '1') }}
      matrix:
        wave: [2]
        shard: ${{ fromJSON(needs.replan.result == 'success' && needs.replan.outputs.shards || '[]') }}
    steps: *shard-steps

  # It takes the caller's permissions. Asking here for those of history-branch and tracking-issue
  # would make GitHub refuse every caller that grants less.
  aggregate: # zizmor: ignore[excessive-permissions]
    name: Report
    needs: [plan, first-wave, replan, second-wave]
    # A run that died while it was planned is a finding too, where a history is kept.
    if: ${{ always() && (needs.plan.outputs.run-id != '' || (!cancelled() && inputs.history-branch != '')) }}
    runs-on: *runners
    environment: ${{ inputs.environment }}
    outputs:
      verdict: ${{ steps.bench.outputs.verdict }}
      complete: ${{ steps.bench.outputs.complete }}
      regressed: ${{ steps.bench.outputs.regressed }}
      report: ${{ steps.bench.outputs.report }}
      report-url: ${{ steps.bench.outputs.report-url }}
      run-url: ${{ steps.bench.outputs.run-url }}
      braintrust-url: ${{ steps.bench.outputs.braintrust-url }}
    steps:
      - *checkout-caller
      # Finished trials are reported even if it fails.
      - name: Set up
        if: ${{ inputs.setup != '' }}
        continue-on-error: true
        working-directory: ${{ inputs.working-directory || '.' }}
        env:
          SETUP: ${{ inputs.setup }}
        run: bash -eo pipefail -c "$SETUP"
      - *checkout-action
      - name: Sweep and report
        id: bench
        uses: ./.kernel-benchmarks
        env: *credentials
        with:
          mode: aggregate
          benchmark: ${{ inputs.benchmark }}
          score: ${{ inputs.score }}
          judge: ${{ inputs.judge }}
          judge-model: ${{ inputs.judge-model }}
          history-branch: ${{ inputs.history-branch }}
          tracking-issue: ${{ inputs.tracking-issue }}
          notify: ${{ inputs.notify }}
          fail-on: ${{ inputs.fail-on }}
          min-success: ${{ inputs.min-success }}
          variables: ${{ inputs.variables }}
          working-directory: ${{ inputs.working-directory }}
          retention-days: ${{ inputs.retention-days }}
          run-id: ${{ needs.plan.outputs.run-id }}
          secrets: |
            ${{ secrets.EXTRA_SECRETS }}
            BRAINTRUST_API_KEY=${{ secrets.BRAINTRUST_API_KEY }}
