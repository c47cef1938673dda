name: Design review
on:
  pull_request:
    types: [opened, synchronize, reopened, ready_for_review, edited, labeled, unlocked, closed]
  issue_comment:
    types: [created]
  pull_request_review:
    types: [submitted, dismissed]
  pull_request_review_comment:
    types: [created]
  push: # a changed config on the default branch can change every verdict
    branches: ["**"]
    paths: [".github/design-gate.*", ".github/design-gate/**"]
  merge_group:
permissions:
  contents: write # to resolve threads and commit /fix; read is enough without those
  pull-requests: write
  issues: read # write lets it create epics
  checks: write
  statuses: write
concurrency:
  group: design-gate-${{ github.event.pull_request.number || github.event.issue.number || github.sha }}
  queue: max
jobs:
  review:
    if: >-
      (github.event_name != 'issue_comment' || github.event.issue.pull_request) &&
      (github.event_name != 'pull_request_review' || github.event.review.state != 'commented' || contains(github.event.review.body, '/')) &&
      (github.event_name != 'pull_request_review_comment' || github.event.comment.in_reply_to_id || contains(github.event.comment.body, '/'))
    runs-on: ubuntu-latest
    timeout-minutes: 20
    steps:
      - uses: OWNER/design-gate@main
        with:
          anthropic-api-key: ${{ secrets.ANTHROPIC_API_KEY }}
