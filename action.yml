name: Design Gate
description: Reviews design documents and deploy previews on pull requests, and reports one check that you can require.
branding:
  icon: check-square
  color: purple

inputs:
  github-token:
    description: The token that reads the pull request and posts the review, the check and the status.
    default: ${{ github.token }}
  anthropic-api-key:
    description: The key for the reviewers' model. Without one, only the measured checks run.
  state-secret:
    description: Any long random text. It signs the records that the gate keeps on pull requests.
  dry-run:
    description: Review and write the job summary, but post nothing.
    default: "false"

outputs:
  state:
    description: The gate's state, such as approved or needs_revision. After a sweep, the worst of those swept.
  blocking-count:
    description: How many findings block.

runs:
  using: node24
  main: dist/action.js
