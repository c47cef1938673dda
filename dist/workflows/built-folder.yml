# Set `preview.required: true` in .github/design-gate.yml, so that a commit whose build fails cannot pass.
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
permissions: {}
concurrency:
  # By event too, so that a comment need not wait for a build.
  group: design-gate-${{ github.event_name }}-${{ github.event.pull_request.number || github.event.issue.number }}
  queue: max
jobs:
  # The pull request's code runs only here, with no secret and no write permission.
  build:
    if: github.event_name == 'pull_request' && github.event.action != 'closed'
    runs-on: ubuntu-latest
    permissions:
      contents: read
    strategy:
      matrix:
        side: [head, base]
    steps:
      - uses: actions/checkout@v6
        with:
          ref: ${{ github.event.pull_request[matrix.side].sha }}
          persist-credentials: false
      - run: npm ci && npm run build
      - uses: actions/upload-artifact@v6
        with:
          name: site-${{ matrix.side }}
          path: dist

  review:
    needs: build
    if: >-
      !cancelled() &&
      (github.event_name != 'issue_comment' || github.event.issue.pull_request) &&
      (github.event_name != 'pull_request_review' || github.event.review.state != 'commented' || contains(github.event.review.body, '/')) &&
      (github.event_name != 'pull_request_review_comment' || github.event.comment.in_reply_to_id || contains(github.event.comment.body, '/'))
    runs-on: ubuntu-latest
    timeout-minutes: 20
    permissions:
      contents: write # to keep screenshots, resolve threads and commit /fix; read is enough without those
      pull-requests: write
      issues: read
      checks: write
      statuses: write
    steps:
      - if: needs.build.result == 'success'
        uses: actions/download-artifact@v7
        with:
          pattern: site-*
      - id: gate
        uses: OWNER/design-gate@main
        with:
          anthropic-api-key: ${{ secrets.ANTHROPIC_API_KEY }}
          preview-dir: ${{ needs.build.result == 'success' && 'site-head' || '' }}
          baseline-dir: ${{ needs.build.result == 'success' && 'site-base' || '' }}
      - if: steps.gate.outputs.report-dir
        uses: actions/upload-artifact@v6
        with:
          name: design-gate-report
          path: ${{ steps.gate.outputs.report-dir }}
