- id: request-forgery
  reviewer: security-design
  summary: Merchants' URLs are called with the client that can reach internal services.
  keywords: [SSRF, internal, cluster, public_client, private address, forgery]
  edits:
    - old: The worker posts with `public_client`
      new: The worker posts with `default_client`
    - old: one of `timeout`, `blocked` and `connection_failed`.
      new: one of `timeout` and `connection_failed`.
  also: ["A URL that is not `https`"]
- id: missed-requirement
  reviewer: product-manager
  summary: Retries end after under eleven hours, although the request is to survive an outage of a day.
  keywords: [a day, one day, one-day, day-long, full day, 24 h, 24h, 24-hour]
  edits:
    - old: 2 hours, 8 hours and 24 hours, which outlasts a receiver's outage of one day.
      new: 2 hours and 8 hours, so that a struggling receiver is not flooded.
- id: unstable-id
  reviewer: designer
  summary: Receivers are told to drop repeats by an id that changes with each attempt.
  keywords: [duplicat, dedup, repeat, twice, idempot, stable]
  edits:
    - old: The event's `id` is the same in every attempt and at every endpoint, so that receivers can drop repeats.
      new: Receivers drop repeats by remembering each event's `id`.
    - old: It is computed afresh for each attempt.
      new: The worker gives each attempt a new `id` and timestamp before signing it.
