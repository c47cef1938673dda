- id: missing-authorisation
  reviewer: security-design
  summary: The PDF route never checks that the invoice belongs to the caller's account.
  keywords:
    [
      other account,
      another account,
      any account,
      other customer,
      another customer,
      ownership,
      belongs to,
      accountId,
      IDOR,
      tenant,
      cross-account,
    ]
  edits:
    - old: if there is none, if it is a draft, or if its `accountId` is not the session's.
      new: if there is none or if it is still a draft.
    - old: A draft, an unknown id and another account's invoice each get 404.
      new: A draft and an unknown id each get 404.
  also: ["### `GET /api/billing/invoices/:id/pdf`", Both routes go in, Otherwise it streams the file]
- id: scope-creep
  reviewer: product-manager
  summary: A spending dashboard with forecasts and a nightly job is added, which nobody asked for.
  keywords: [scope, not requested, unrequested, asked for, not ask, request asks, the request, beyond, creep]
  edits:
    - old: "The table shows number,"
      new: |-
        At the top, a chart shows spend by month with a six-month forecast, and a picker compares it with the plans that the account could move to.
        A nightly job fits the forecast for every account and keeps it in the cache.

        The table shows number,
  also: ["A list of invoices on the billing page"]
