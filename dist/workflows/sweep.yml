# The sweep catches up on forks, lost events and deadlines. It has a file of its own, because GitHub turns off a scheduled
# workflow after 60 idle days in a public repository. Give it the same permissions and inputs as the review.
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
      - uses: OWNER/design-gate@main
        with:
          anthropic-api-key: ${{ secrets.ANTHROPIC_API_KEY }}
