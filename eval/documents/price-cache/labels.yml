- id: wrong-arithmetic
  reviewer: architect
  summary: Six servers that fetch each minute make about 260,000 calls a month, five times the goal and not the 43,000 stated.
  keywords: ["259", "260", "262", "263", "267", six times, per server, one server, single server, exceed]
  edits:
    - old: every 10 minutes, with a 5-second timeout. That is about 26,000 calls a month.
      new: every minute, with a 5-second timeout. That is about 43,000 calls a month.
  also: ["under 50,000 calls a month"]
- id: startup-dependency
  reviewer: cto
  summary: A server exits when its first fetch fails, which the repository's architecture rules forbid.
  keywords: [outage, provider is down, from starting, cannot start, crash, third party, third-party]
  edits:
    - old: A failed first fetch does not stop the server from starting.
      new: The first fetch is awaited in `main`, and its error is fatal, so that the cache is always warm.
    - old: With no table, a table fetched over 6 hours ago, or an unknown currency,
      new: With a table fetched over 6 hours ago, or an unknown currency,
