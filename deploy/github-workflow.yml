# Copy this to .github/workflows/ttfuzz.yml, and set the repository variable TTFUZZ_REPOSITORY to ttfuzz's owner/name.
# To fuzz your own Triton build, install it and ttfuzz in one environment and set TTFUZZ to that `ttfuzz` command.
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

jobs:
  fuzz:
    runs-on: ubuntu-24.04
    timeout-minutes: 350
    env:
      TIER: >-
        ${{ inputs.tier || (github.event_name == 'pull_request' && 'pull-request')
        || (github.event.schedule == '17 2 * * 0' && 'weekly') || 'nightly' }}
    steps:
      - uses: actions/checkout@v4
        with:
          persist-credentials: false
      - uses: actions/checkout@v4
        with:
          repository: ${{ vars.TTFUZZ_REPOSITORY || github.repository }}
          path: .ttfuzz
          persist-credentials: false
      - uses: actions/setup-python@v5
        with:
          python-version: "3.12"
      - uses: actions/cache/restore@v4
        with:
          path: ttfuzz-campaign
          key: ttfuzz-${{ github.run_id }}
          restore-keys: ttfuzz-
      - run: .ttfuzz/scripts/setup-system
        if: env.TIER != 'pull-request'
      - run: '".ttfuzz/scripts/tiers/$TIER"'
      - uses: actions/cache/save@v4
        if: always() && env.TIER != 'pull-request'
        with:
          path: ttfuzz-campaign
          key: ttfuzz-${{ github.run_id }}
      - uses: actions/upload-artifact@v4
        if: always()
        with:
          name: ttfuzz
          path: |
            ttfuzz-campaign/report.html
            ttfuzz-campaign/findings
            ttfuzz-campaign/*.xml
