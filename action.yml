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
  anthropic-auth-token:
    description: A bearer token, in place of the key.
  anthropic-workspace-id:
    description: The workspace to use, for a key that is not bound to one and for keyless sign-in.
  anthropic-federation-rule-id:
    description: "The federation rule for keyless sign-in, which also needs `id-token: write`."
  anthropic-organization-id:
    description: The organisation that holds the federation rule.
  anthropic-service-account-id:
    description: The service account that keyless sign-in acts as.
  preview-name:
    description: The name of the preview in preview-url or preview-dir. It tells the jobs of a matrix apart.
  preview-url:
    description: The address of this commit's preview, where no host announces it.
  preview-dir:
    description: A built folder to serve and review, in place of a hosted preview.
  baseline-url:
    description: The site without this pull request. Only findings that it lacks can block.
  baseline-dir:
    description: A built folder of the base branch, in place of baseline-url.
  preview-headers:
    description: "Headers that open a protected preview, a `Name: value` per line."
  preview-hosts:
    description: The host patterns, besides that of preview-url, that may receive preview-headers, journey-secrets, preview-storage-state and a journey's writes.
  journey-secrets:
    description: The values that journeys type, a `NAME=value` per line. A fork's preview gets none.
  preview-storage-state:
    description: A Playwright storage state that is signed in to the preview, as a file's path or as JSON. A fork's preview does not get it.
  baseline-headers:
    description: Headers that open a protected baseline. They go to baseline-url, or to hosts in preview-hosts.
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
  report-dir:
    description: The folder with the preview's reports and evidence, to upload as an artifact. Empty when there is none.

runs:
  using: node24
  main: dist/action.js
