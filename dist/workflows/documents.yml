name: Design review
on:
  pull_request:
    types: [opened, synchronize, reopened, ready_for_review, edited, labeled, closed]
  issue_comment:
    types: [created]
  schedule:
    - cron: "17,47 * * * *" # for forks, and events that were lost
  workflow_dispatch:
permissions:
  contents: read # write lets it resolve threads and commit /fix
  pull-requests: write
  issues: read # write lets it create epics
  checks: write
  statuses: write
concurrency:
  group: design-gate-${{ github.event.pull_request.number || github.event.issue.number || github.sha }}
jobs:
  review:
    if: github.event_name != 'issue_comment' || github.event.issue.pull_request
    runs-on: ubuntu-latest
    timeout-minutes: 20
    steps:
      - uses: OWNER/design-gate@main
        with:
          anthropic-api-key: ${{ secrets.ANTHROPIC_API_KEY }}
