# The GitHub App's manifest, read once by `design-gate serve --register`. Later changes are made on GitHub.
name: Design Gate
description: A merge gate for design. It reviews design documents and deploy previews on pull requests.
public: false

default_events:
  - pull_request
  - issue_comment # commands, and hosts that announce a preview in a comment
  - pull_request_review # approvals, and commands in a review
  - pull_request_review_comment # replies and commands in a finding's thread
  - push # a change to the config on the default branch
  - check_run # buttons, re-runs, and hosts that announce a preview in a check
  - check_suite # "Re-run all checks"
  - deployment_status
  - status
  - merge_group

default_permissions:
  metadata: read # who may give commands
  pull_requests: write # reviews, the summary and replies
  checks: write
  contents: write # /fix, /draft, screenshots and resolving threads; `read` is enough to review
  issues: write # the epic; `read` is enough to hear comments
  statuses: read # previews
  deployments: read # previews
  merge_queues: read
  members: read # teams in `approvers`
