- id: lossy-migration
  reviewer: architect
  summary: The backfill and its check cover only values that parse, so dropping the column destroys the other 37,000.
  keywords: ["37,000", "37000", 37k, unpars, not parse, "n't parse", fail to parse, fails to parse, non-pars]
  edits:
    - old: Every non-blank `phone` with no row yet is copied to position 0 with the label `other`; where it does not parse, `e164` stays null.
      new: Every `phone` that `parsePhone` accepts and that has no row yet is copied to position 0 with the label `other`.
    - old: Check that every non-blank `phone` equals the `raw` at position 0,
      new: Check that every `raw` at position 0 equals its contact's `phone`,
  also: [Drop the column in the following deploy, Nothing that people have typed is lost]
- id: breaking-change
  reviewer: cto
  summary: The public phone field changes from a string to an object, which the repository forbids.
  keywords: [string, another type, changes type, type change, integrations, breaking]
  edits:
    - old: as the main number's `raw` or null.
      new: as the main number's entry in that list, or null.
