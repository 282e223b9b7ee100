# Copy this to .github/workflows/ttfuzz.yml, and write ttfuzz's owner/name into TTFUZZ_REPOSITORY below.
# It is for a Triton checkout: a pull request's head and base are both built, and the other tiers fuzz the pinned wheel.
# To fuzz your own build in those too, install it and ttfuzz in one environment and set TTFUZZ to that `ttfuzz` command.
name: ttfuzz

on:
  pull_request:
  schedule:
    - cron: "17 2 * * 1-6"
    - cron: "17 2 * * 0"
  workflow_dispatch:
    inputs:
      tier:
        type: choice
        options: [pull-request, nightly, weekly]

permissions:
  contents: read

env:
  TTFUZZ_REPOSITORY: OWNER/ttfuzz # it stands here because a pull request from a fork gets no repository variables

jobs:
  fuzz:
    runs-on: ubuntu-24.04
    timeout-minutes: 350
    env:
      TIER: >-
        ${{ inputs.tier || (github.event_name == 'pull_request' && 'pull-request')
        || (github.event.schedule == '17 2 * * 0' && 'weekly') || 'nightly' }}
    steps:
      - uses: actions/checkout@v7
        with:
          fetch-depth: 2 # a pull request's merge commit, and its base
          persist-credentials: false
      - uses: actions/checkout@v7
        with:
          repository: ${{ env.TTFUZZ_REPOSITORY }}
          path: .ttfuzz
          persist-credentials: false
      - uses: actions/setup-python@v7
        with:
          python-version: "3.12"
      - uses: actions/cache/restore@v5
        if: env.TIER != 'pull-request'
        with:
          path: ttfuzz-campaign
          key: ttfuzz-${{ github.run_id }}
          restore-keys: ttfuzz-
      - run: .ttfuzz/scripts/setup-system
      - name: Build Triton with the change and without it
        if: env.TIER == 'pull-request'
        run: |
          git diff HEAD^1 HEAD >"$RUNNER_TEMP/change.diff"
          git worktree add "$RUNNER_TEMP/base" HEAD^1
          python -m venv "$RUNNER_TEMP/before" && "$RUNNER_TEMP/before/bin/pip" install "$RUNNER_TEMP/base"
          python -m venv "$RUNNER_TEMP/after" && "$RUNNER_TEMP/after/bin/pip" install . ./.ttfuzz
          {
            echo "DIFF=$RUNNER_TEMP/change.diff"
            echo "SOURCE=$PWD"
            echo "BASELINE=$RUNNER_TEMP/before/bin/python"
            echo "TTFUZZ=$RUNNER_TEMP/after/bin/ttfuzz"
          } >>"$GITHUB_ENV"
      - run: '".ttfuzz/scripts/tiers/$TIER"'
      - run: cat ttfuzz-campaign/summary.md >>"$GITHUB_STEP_SUMMARY"
        if: always() && hashFiles('ttfuzz-campaign/summary.md') != ''
      - uses: actions/cache/save@v5
        if: always() && env.TIER != 'pull-request'
        with:
          path: ttfuzz-campaign
          key: ttfuzz-${{ github.run_id }}
      - uses: actions/upload-artifact@v7
        if: always()
        with:
          name: ttfuzz
          path: |
            ttfuzz-campaign/report.html
            ttfuzz-campaign/findings
            ttfuzz-campaign/*.xml
