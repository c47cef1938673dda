name: Design review sweep
on:
  schedule:
    - cron: "17 */2 * * *" # about 360 billed minutes a month in a private repository
  workflow_dispatch:
permissions:
  contents: write
  pull-requests: write
  issues: read
  checks: write
  statuses: write
  deployments: read
concurrency:
  group: design-gate-sweep
  queue: max
jobs:
  sweep:
    runs-on: ubuntu-latest
    timeout-minutes: 20
    steps:
      # The gate that judges a pull request is the default branch's, never the pull request's own.
      - uses: actions/checkout@v6
        with:
          ref: ${{ github.event.repository.default_branch }}
          persist-credentials: false
      - uses: ./
        with:
          anthropic-api-key: ${{ secrets.ANTHROPIC_API_KEY }}
          state-secret: ${{ secrets.DESIGN_GATE_STATE_SECRET }}
