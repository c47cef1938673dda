- id: missing-interface
  reviewer: architect
  summary: The design reads a retryable property that RemoteError does not have, so nothing would be retried.
  keywords:
    [
      not exist,
      no such,
      has no,
      only has,
      has only,
      undefined,
      nonexistent,
      non-existent,
      not have,
      not defined,
      "kind",
    ]
  edits:
    - old: Retry when the `RemoteError` has `kind` of `"network"` or `"server"`.
      new: Retry when the `RemoteError` has its existing `retryable` flag set.
- id: broken-standard
  reviewer: cto
  summary: Retry lines go to stdout, which the repository reserves for the result that scripts parse.
  keywords: [stderr]
  edits:
    - old: prints one line to stderr,
      new: prints one line to stdout,
